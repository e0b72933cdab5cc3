"""Start-up, `/games` and a timer tick, with ten times as many tables stored."""

import time
from argparse import Namespace
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.population import PRESENTERS, SERVERS, Originals
from benchmarks.report import ms, table, verdict
from bot.catalogue import games_of
from bot.jobs.wake import wake
from bot.jobs.worker import Worker
from bot.referee import Referee
from bot.screens.games import TABLES_A_PAGE
from bot.store.jobs import SHOWING, Job, JobKey, JobKind
from bot.store.store import open_store
from bot.tables.table import Table
from tests.support.loopback import Discord, Process, until

SLOWDOWN = 1.5
ORIGINALS = 40
ROUNDS = 5
REPEATS = 20
TIMERS_DUE = 10


async def start_and_list(bot: Process, tables: list[Table], times: dict[str, list[float]]) -> None:
    """Each `/games` is another player's, so that no cache holds its rows."""
    discord = bot.discord
    channel = discord.channel()
    users = [discord.user("Player", id=each.people[1].id) for each in tables]
    started = time.monotonic()
    await bot.start()
    await users.pop().slash(channel, "games").answer()
    times["Start-up"].append(time.monotonic() - started)
    await until(lambda: "Ready in" in bot.log)
    for user in users:
        asked = await user.slash(channel, "games").answer()
        assert "discord.com/channels" in asked.message.content, asked.message.content
        times["`/games`"].append(asked.answered_at - asked.sent_at)
    await bot.stop()


async def list_a_server(url: str, tables: list[Table], times: dict[str, list[float]]) -> None:
    """A page of a server's tables, found and read, for someone who can see 100 of its channels."""
    async with open_store(url) as store:
        referee = Referee(store, games_of(PRESENTERS))
        for guild in [*dict.fromkeys(each.place.guild for each in tables)][:REPEATS]:
            sql = "SELECT home FROM listings WHERE guild_id = ? LIMIT 100"
            channels = [home for (home,) in await store.database.read(sql, guild)]
            started = time.perf_counter()
            page = await store.listings.page(
                guild, channels, finished=False, skip=0, most=TABLES_A_PAGE + 1
            )
            assert len([await referee.read(each) for each in page]) > TABLES_A_PAGE
            times["A page of a server's tables"].append(time.perf_counter() - started)


async def tick(url: str, tables: list[Table], times: dict[str, list[float]]) -> None:
    async def deliver(job: Job) -> None:
        """Discord's part doesn't depend on how many tables there are."""

    async with open_store(url) as store:
        referee = Referee(store, games_of(PRESENTERS))
        handlers = dict.fromkeys(JobKind, deliver) | {JobKind.WAKE: partial(wake, None, referee)}
        worker = Worker(referee, handlers)
        for start in range(0, len(tables), TIMERS_DUE):
            started = time.perf_counter()
            await worker.tick([0], 1)
            times["A tick, no timer due"].append(time.perf_counter() - started)
            due = tables[start : start + TIMERS_DUE]
            for each in due:
                await store.database.write("UPDATE jobs SET due_at = 0 WHERE table_id = ?", each.id)
            started = time.perf_counter()
            await worker.tick([0], 1)
            for kind in (JobKind.WAKE, *SHOWING):
                for each in due:
                    await worker.done(JobKey(each.id, kind), 60)
            times[f"A tick, {TIMERS_DUE} timers due"].append(time.perf_counter() - started)
        await worker.stop(60)


async def measure(options: Namespace, directory: Path) -> None:
    originals = await Originals.play(directory / "originals.db", ORIGINALS)
    sizes = (options.tables, options.tables * 10)
    times = {size: defaultdict[str, list[float]](list) for size in sizes}
    async with Discord(history=False) as discord:
        for _ in range(SERVERS):
            discord.guild()
        paths = {size: directory / f"{size}.db" for size in sizes}
        tables = {n: await originals.copy(paths[n], n, discord, shown=False) for n in sizes}
        # In turns, so that a change in the machine's speed falls on both alike.
        for number in range(ROUNDS):
            for size in sizes:
                url, some = f"sqlite:///{paths[size]}", tables[size][number::ROUNDS]
                name = f"{size}-{number}"
                async with Process(discord, directory, name=name, DATABASE_URL=url) as bot:
                    await start_and_list(bot, some[: REPEATS + 1], times[size])
                await list_a_server(url, some, times[size])
                await tick(url, some[: REPEATS * TIMERS_DUE], times[size])
    rows = []
    for name in times[sizes[0]]:
        few, many = (median(times[size][name]) for size in sizes)
        ratio = many / few
        rows.append([name, ms(few, 2), ms(many, 2), f"{ratio:.2f}", verdict(ratio <= SLOWDOWN)])
    table(["Median", *(f"{size:,} tables" for size in sizes), "Ratio", "Target"], rows)
