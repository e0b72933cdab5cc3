"""Answers, boards, processor time and memory: the real process under a steady load."""

import asyncio
import gc
import re
import sys
import time
from argparse import Namespace
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import fmean, linear_regression

import psutil

from benchmarks.crowd import Crowd, Figures
from benchmarks.neighbours import Neighbours
from benchmarks.population import SERVERS, Originals
from benchmarks.release import RELEASE, checkout
from benchmarks.report import ms, percentile, table, verdict
from bot.store.store import Store, open_store
from bot.store.transfer import transfer
from tests.support.databases import empty_postgres
from tests.support.loopback import Discord, Process, until

ACKNOWLEDGED = 0.150
BOARD = 2.0
MEMORY = 400
FLAT = 1.0
"""Megabytes a minute, over the second half of the run."""
PROCESSOR_SHARE = 1 / 3
NEIGHBOURS_COST = 1.5
REQUESTS_A_SECOND = 50
ORIGINALS = 200
FEWEST_TABLES = 1000
WARM_UP = 20
MEMORY_EVERY = 5
EASY_RATE = 5
"""The most moves a second at which the release draws every picture."""


@asynccontextmanager
async def crowded(
    options: Namespace, directory: Path
) -> AsyncIterator[tuple[Process, Store, Crowd]]:
    originals = await Originals.play(directory / "originals.db", ORIGINALS)
    async with AsyncExitStack() as stack:
        discord = await stack.enter_async_context(Discord(history=False, limit=REQUESTS_A_SECOND))
        url = options.postgres and await stack.enter_async_context(empty_postgres(options.postgres))
        bot = await stack.enter_async_context(Process(discord, directory))
        for _ in range(SERVERS):
            discord.guild()
        tables = await originals.copy(bot.database, options.tables, discord, shown=True)
        if url:
            await transfer(bot.database, url)
            bot.settings["DATABASE_URL"] = url
        gc.freeze()  # A pause of the loopback server's would be counted against the bot.
        await bot.start()
        await until(lambda: "Ready in" in bot.log)
        store = await stack.enter_async_context(open_store(bot.settings["DATABASE_URL"]))
        crowd = Crowd(discord, store, tables)
        await crowd.play(EASY_RATE, WARM_UP)
        yield bot, store, crowd
        assert not discord.violations, discord.violations
        assert "ERROR" not in bot.log, bot.log


async def measure(options: Namespace, directory: Path) -> None:
    async with crowded(options, directory) as (bot, _, crowd):
        for rate in options.rates:
            await run(bot, crowd, rate, options.seconds)


async def measure_neighbours(options: Namespace, directory: Path) -> None:
    """Alone and beside them by turns, so that the machine's moods fall on both."""
    async with crowded(options, directory) as (bot, store, crowd):
        neighbours = Neighbours(bot.discord, store)
        await neighbours.set_up()
        await until(lambda: not bot.undelivered(), 600)
        await crowd.play(options.rates[-1], WARM_UP)
        alone, beside = Figures(), Figures()
        for figures in (alone, beside) * 2:
            noise = asyncio.create_task(neighbours.run() if figures is beside else asyncio.sleep(0))
            await crowd.play(options.rates[-1], options.seconds / 2, figures)
            if noise.done():
                noise.result()
            noise.cancel()
            await until(lambda: not bot.undelivered() and len(family(bot)) <= 3, 600)
    print(", ".join(f"{count} {name}" for name, count in neighbours.done.items()), "\n")
    rows = []
    for (name, quiet), loud in zip(times(alone).items(), times(beside).values(), strict=True):
        pair = percentile(quiet, 99), percentile(loud, 99)
        ratio = pair[1] / pair[0]
        rows.append([name, *map(ms, pair), f"{ratio:.2f}: {verdict(ratio <= NEIGHBOURS_COST)}"])
    table(["99th percentile", "Alone", "Beside them", "Ratio"], rows)


async def measure_processor(options: Namespace, directory: Path) -> None:
    """The release runs its own copy of this benchmark, which has the same crowd."""
    command = ["-m", "benchmarks", "load", "--rates", EASY_RATE, "--seconds", options.seconds]
    release = await asyncio.create_subprocess_exec(
        *map(str, [sys.executable, *command, "--tables", options.tables]),
        cwd=checkout(directory),
        stdout=asyncio.subprocess.PIPE,
    )
    report = (await release.communicate())[0].decode()
    rate, cores = re.search(r"(?s)\(([\d.]+) a second\).*bot used ([\d.]+) cores", report).groups()
    then = float(cores) / float(rate)
    async with crowded(options, directory) as (bot, _, crowd):
        now = await run(bot, crowd, EASY_RATE, options.seconds)
    share = f"{now / then:.2f}: {verdict(now / then <= PROCESSOR_SHARE)}"
    table(["Processor time a move", RELEASE, "Share"], [[ms(now, 1), ms(then), share]])


def family(bot: Process) -> list[psutil.Process]:
    process = psutil.Process(bot.pid)
    return [process, *process.children(recursive=True)]


def processor_seconds(processes: list[psutil.Process]) -> list[float]:
    return [sum(each.cpu_times()[:4]) for each in processes]


async def watch_memory(bot: Process, megabytes: list[float]) -> None:
    def size() -> float:
        return sum(each.memory_full_info().pss for each in family(bot)) / 1e6

    while True:
        megabytes.append(await asyncio.to_thread(size))
        await asyncio.sleep(MEMORY_EVERY)


async def run(bot: Process, crowd: Crowd, rate: int, length: int) -> float:
    """Returns the processor time of a move."""
    megabytes: list[float] = []
    watcher = asyncio.create_task(watch_memory(bot, megabytes))
    processes, discord, figures = [psutil.Process(), *family(bot)], bot.discord, Figures()
    spent, started, counted = processor_seconds(processes), time.monotonic(), discord.counted
    await crowd.play(rate, length, figures)
    seconds = time.monotonic() - started
    watcher.cancel()
    await until(lambda: not bot.undelivered(), 600)
    ours, main, *others = (b - a for a, b in zip(spent, processor_seconds(processes), strict=True))
    moves, requests = len(figures.moves), discord.counted - counted
    print(
        f"### {rate} moves a second\n\n"
        f"{moves:,} moves ({moves / seconds:.1f} a second) in {len(figures.answered):,} clicks."
        f" {figures.unillustrated:,} panels and boards had no picture, and"
        f" {sum(move.lag is None for move in figures.moves)} moves left the channel as it was.\n"
        f"{requests / moves:.2f} counted requests a move; {discord.over_limit} over the limit.\n"
        f"A move took {ms(main / moves, 1)} in the bot's own process and"
        f" {ms(sum(others) / moves, 1)} in its others: {(main + sum(others)) / seconds:.2f} cores."
        f" The players and the loopback used {ours / seconds:.2f}.\n"
    )
    report_times(figures)
    report_memory(megabytes)
    return (main + sum(others)) / moves


def times(figures: Figures) -> dict[str, list[float]]:
    moves = figures.moves
    return {
        "Acknowledged": figures.acknowledged,
        "Answered, with the picture": figures.answered,
        "A finished turn's board": [m.new_board_lag or float("inf") for m in moves if m.ended_turn],
        "The board in mid-turn": [m.lag for m in moves if m.lag and not m.ended_turn],
    }


def report_times(figures: Figures) -> None:
    targets = {"Acknowledged": ACKNOWLEDGED, "A finished turn's board": BOARD}
    rows = []
    for name, seconds in times(figures).items():
        target = targets.get(name)
        met = f"{ms(target)}: {verdict(percentile(seconds, 99) <= target)}" if target else ""
        rows.append([name, *(ms(percentile(seconds, rank)) for rank in (50, 90, 99, 100)), met])
    table(["From a click until", "Median", "90%", "99%", "Longest", "Target at 99%"], rows)


def report_memory(megabytes: list[float]) -> None:
    length, peak = len(megabytes), max(megabytes)
    quarters = (megabytes[n * length // 4 : (n + 1) * length // 4 + 1] for n in range(4))
    late = megabytes[length // 2 - 1 :]
    slope = linear_regression(range(len(late)), late).slope * 60 / MEMORY_EVERY
    row = [
        ", ".join(f"{fmean(quarter):.0f}" for quarter in quarters) + " MB",
        f"{peak:.0f} MB: {verdict(peak <= MEMORY)}",
        f"{slope:+.1f} MB a minute: {verdict(slope <= FLAT)}",
    ]
    table(["Proportional set size, by quarter", "Peak", "Trend in the second half"], [row])
