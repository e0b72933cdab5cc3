"""A host's first hour: `setup`, `doctor --channel`, and a whole game.

GAMEMASTER_TEST_PYTHON may name the Python of a place where a wheel is installed, to try that.
"""

import os
import sys

from benchmarks.requests import play_game
from bot.catalogue import all_presenters, games_of
from bot.referee import Referee
from bot.store.store import open_store
from tests.support.loopback import Discord, until
from tests.support.terminal import at_terminal

PYTHON = os.getenv("GAMEMASTER_TEST_PYTHON") or sys.executable


async def test_from_no_token_to_the_end_of_a_game(tmp_path):
    async with Discord() as discord, at_terminal(discord, tmp_path, "setup", python=PYTHON) as host:
        await host.answer("Paste the token", discord.token)
        await host.expect("Waiting for you")
        channel, bot = discord.channel(), host.process
        await host.answer("Start the bot now?", "y")
        await until(lambda: "Ready in 1 servers" in host.screen)

        trial = ("doctor", "--channel", str(channel.id))
        async with at_terminal(discord, tmp_path, *trial, python=PYTHON) as doctor:
            await doctor.expect("Press that button")
            discord.user("Host").tap(channel.showing("doctor"), "doctor")
            await doctor.expect("deletion: ok")
            assert await doctor.process.exit_code() == 0

        async with open_store(bot.settings["DATABASE_URL"]) as store:
            referee = Referee(store, games_of(all_presenters()))
            await play_game(bot, referee, "immune", 2, (0.05, 0.05))
        [(played_in,)] = bot.sql("SELECT channel_id FROM tables")
        assert discord.channels[played_in].showing("rematch").pictures
        assert not discord.violations and "ERROR" not in host.screen
        assert await bot.stop() == 0
