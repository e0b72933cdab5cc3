"""Many tables, careless players and a failing Discord, around a bot that keeps being killed."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass
from random import Random

from benchmarks.soak.fleet import Fleet
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.mishaps import Mishaps
from benchmarks.soak.party import Party
from benchmarks.soak.verdict import Verdict
from bot.store.store import open_store
from engines import GAME_IDS
from tests.support.loopback import Discord, until

SPARE_KILLS = 20
"""A bot that answers no moves must fail the soak, not keep it going for ever."""


@dataclass(frozen=True)
class Outcome:
    figures: Counter
    failures: dict[str, list[str]]
    """By check. All are empty after a good run."""


async def soak(
    directory,
    *,
    seed,
    tables,
    kills,
    moves=0,
    pictures=False,
    postgres=None,
    progress=lambda figures: None,
):
    """Runs for at least so many kills and answered moves.

    The seed fixes the players' and the faults' choices, but not the deals or the timing. With the
    URL of an empty `postgres` database, the bot is two processes, of which one at a time is killed.
    """
    began, figures = time.monotonic(), Counter()
    async with (
        Discord(history=False, shards=2 if postgres else 1) as discord,
        Fleet(discord, directory, Random(seed), pictures=pictures, postgres=postgres) as bot,
    ):
        for shard in range(discord.shards):
            discord.guild(shard=shard)
        ledger = Ledger(discord)
        parties = [
            Party(
                bot, ledger, GAME_IDS[n % len(GAME_IDS)], n // len(GAME_IDS), Random(f"{seed}/{n}")
            )
            for n in range(tables)
        ]
        mishaps = Mishaps(bot, ledger, parties, figures, Random(seed))
        await bot.start()
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.run()) for each in (*parties, mishaps)]
            for done in range(kills + SPARE_KILLS):
                if done >= kills and ledger.answered_moves >= moves:
                    break
                await mishaps.kill()
                await bot.start()
                progress(figures + Counter({"moves answered": ledger.answered_moves}))
            for task in tasks:
                task.cancel()
        mishaps.clear()
        # One more, so that no click is in hand and whatever is behind must catch up by itself.
        await bot.kill()
        figures["kills"] += 1
        await bot.start()

        async with open_store(bot.url) as store:
            verdict = Verdict(bot, store, ledger, figures)
            await _settle(bot)
            await verdict.check_messages()
            await bot.start()
            for party in parties:
                await party.reopen_dms()
            await _settle(bot)
            await verdict.check_messages(reopened=True)
            await verdict.check_history()
    if ledger.answered_moves < max(1, moves):
        verdict.failures["no errors"].append(f"only {ledger.answered_moves} moves were answered")
    figures["requests"], figures["seconds"] = discord.counts.total(), int(time.monotonic() - began)
    return Outcome(figures, verdict.failures)


async def _settle(bot):
    """Stop the bot with nothing left to deliver, so that no clock moves a table under a check."""

    def idle():
        return not bot.sql("SELECT 1 FROM jobs WHERE kind <> 'wake'")

    while True:
        await until(idle, patience=300)
        await bot.stop()
        if idle():
            return
        await bot.start()
