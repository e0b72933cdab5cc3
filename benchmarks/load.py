"""Click to answer, the board's lag, and memory: the real process under a steady load."""

import asyncio
import gc
import time
from argparse import Namespace
from pathlib import Path
from statistics import fmean, linear_regression

import psutil

from benchmarks.crowd import Crowd
from benchmarks.population import SERVERS, Originals
from benchmarks.report import ms, percentile, table, verdict
from bot.store.store import open_store
from tests.support.loopback import Discord, Process, until

ANSWER = 0.150
BOARD = 1.0
MEMORY = 300
FLAT = 1.0
"""Megabytes a minute, over the second half of the run."""
ORIGINALS = 200
FEWEST_TABLES = 1000
WARM_UP = 20


def family(bot: Process) -> list[psutil.Process]:
    process = psutil.Process(bot.pid)
    return [process, *process.children(recursive=True)]


def processor_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


async def watch_memory(bot: Process, megabytes: list[float]) -> None:
    while True:
        megabytes.append(sum(each.memory_info().rss for each in family(bot)) / 1e6)
        await asyncio.sleep(1)


async def measure(options: Namespace, directory: Path) -> None:
    originals = await Originals.play(directory / "originals.db", ORIGINALS)
    async with Discord(history=False) as discord, Process(discord, directory) as bot:
        for _ in range(SERVERS):
            discord.guild()
        tables = await originals.copy(bot.database, options.tables, discord, shown=True)
        gc.freeze()  # A pause of the loopback server's would be counted against the bot.
        await bot.start()
        await until(lambda: "Ready in" in bot.log)
        async with open_store(bot.settings["DATABASE_URL"]) as store:
            crowd = Crowd(discord, store, tables)
            await crowd.play(options.rates[0], WARM_UP)
            for rate in options.rates:
                print(f"### {options.tables:,} tables, {rate} moves a second\n")
                await run(bot, crowd, rate, options.seconds)
        assert not discord.violations, discord.violations
        assert "ERROR" not in bot.log, bot.log


async def run(bot: Process, crowd: Crowd, rate: int, length: int) -> None:
    megabytes: list[float] = []
    watcher = asyncio.create_task(watch_memory(bot, megabytes))
    sides = (lambda: family(bot), lambda: [psutil.Process()])
    spent = [processor_seconds(side()) for side in sides]
    started, counted = time.monotonic(), bot.discord.counted
    await crowd.play(rate, length)
    seconds = time.monotonic() - started
    cores = [(processor_seconds(s()) - t) / seconds for s, t in zip(sides, spent, strict=True)]
    watcher.cancel()
    requests = (bot.discord.counted - counted) / seconds
    await until(lambda: not bot.sql("SELECT 1 FROM jobs WHERE kind = 'deliver'"), 600)

    moves = len(crowd.moves)
    print(
        f"{moves:,} moves ({moves / seconds:.1f} a second) in {len(crowd.clicks):,} clicks,"
        f" {crowd.unillustrated:,} of them answered without a picture; {requests:.0f} counted"
        f" requests a second; {crowd.unshown} moves left the channel as it was.\n"
        f"The bot used {cores[0]:.2f} cores, and the players and the loopback {cores[1]:.2f}.\n"
    )
    report_times(crowd)
    report_memory(megabytes)


def report_times(crowd: Crowd) -> None:
    def row(name: str, times: list[float], target: float) -> list[str]:
        figures = (ms(percentile(times, rank)) for rank in (50, 90, 99, 100))
        return [name, *figures, f"{ms(target)}: {verdict(percentile(times, 99) <= target)}"]

    acknowledged = [click.latency for click in crowd.clicks]
    answered = [click.answered_at - click.sent_at for click in crowd.clicks]
    rows = [
        row("Acknowledged", acknowledged, ANSWER),
        row("Answered", answered, ANSWER),
        row("The channel's board follows", crowd.board_lags, BOARD),
    ]
    table(["From a click until", "Median", "90%", "99%", "Longest", "Target at 99%"], rows)


def report_memory(megabytes: list[float]) -> None:
    length, peak = len(megabytes), max(megabytes)
    quarters = (megabytes[n * length // 4 : (n + 1) * length // 4 + 1] for n in range(4))
    late = megabytes[length // 2 - 1 :]
    slope = linear_regression(range(len(late)), late).slope * 60
    row = [
        ", ".join(f"{fmean(quarter):.0f}" for quarter in quarters) + " MB",
        f"{peak:.0f} MB: {verdict(peak <= MEMORY)}",
        f"{slope:+.1f} MB a minute: {verdict(slope <= FLAT)}",
    ]
    table(["Resident memory, by quarter", "Peak", "Trend in the second half"], [row])
