"""Each game from its lobby to its end, by clicks on the real process."""

import asyncio

from benchmarks.requests import COMMAND, play_game
from bot.catalogue import all_presenters, games_of
from bot.referee import Referee
from bot.store.store import open_store
from engines import GAME_IDS
from tests.support.loopback import Discord, Process, until


async def test_every_game_is_played_from_lobby_to_end(tmp_path):
    async with Discord() as discord, Process(discord, tmp_path, command=COMMAND) as bot:
        discord.guild()
        await bot.start()
        async with open_store(bot.settings["DATABASE_URL"]) as store:
            referee = Referee(store, games_of(all_presenters()))
            pauses = (0.05, 0.05)  # Under the limit on one user's clicks.
            await asyncio.gather(*(play_game(bot, referee, game, 2, pauses) for game in GAME_IDS))
        [(table,)] = bot.sql("SELECT DISTINCT table_id FROM scores WHERE game = 'immune'")
        [(channel,)] = bot.sql("SELECT channel_id FROM tables WHERE id = ?", table)
        final = await until(lambda: discord.channels[channel].showing("review"))
        review = await discord.user("Carol").tap(final, "review").answer()
        await until(lambda: review.message.pictures)
        assert review.privately
    for (channel,) in bot.sql("SELECT channel_id FROM tables"):
        final = discord.channels[channel].showing("rematch")
        assert [name.partition("-")[0] for name in final.pictures] == ["board", "course"]
    scored = bot.sql("SELECT game, COUNT(*) FROM scores GROUP BY game")
    assert dict(scored) == dict.fromkeys(GAME_IDS, 2)
    assert not discord.violations
    assert "ERROR" not in bot.log
