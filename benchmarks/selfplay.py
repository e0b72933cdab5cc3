"""Random Pandemic self-play on one core, choosing included, as `gamemaster simulate` times it."""

import json
import subprocess
import sys
from argparse import Namespace
from pathlib import Path
from statistics import median

from benchmarks.report import table, verdict

TARGET = 35_000
GAMES = 1000
RUNS = 5


def speed(players: int, seed: int) -> float:
    command = f"-m bot simulate pandemic --players {players} --games {GAMES} --seed {seed} --json"
    result = json.loads(subprocess.check_output([sys.executable, *command.split()]))
    return result["moves"] / result["seconds"]


async def measure(options: Namespace, directory: Path) -> None:
    rows = []
    for players in (2, 3, 4):
        speeds = [speed(players, seed) for seed in range(RUNS)]
        spread = f"{min(speeds):,.0f}–{max(speeds):,.0f}"
        rows.append([players, f"{median(speeds):,.0f}", spread, verdict(median(speeds) >= TARGET)])
    table(["Players", "Moves a second", f"Range of {RUNS} runs", "Target"], rows)
