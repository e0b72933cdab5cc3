"""Drawing and encoding a picture, against the release's time for the same one in the same run."""

import json
import os
import shutil
import subprocess
import sys
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks.positions import Position
from benchmarks.release import RELEASE, checkout
from benchmarks.released_pictures import costs
from benchmarks.report import ms, table, verdict
from bot.catalogue import all_presenters
from bot.pools.render import render
from bot.screens.drawings import BoardDrawing, HandDrawing
from engines import load_game
from renderers import Overlay

SPEED_UP = 5
LARGEST = 150_000
RELEASED_FORMAT = 1
OTHER_KINDS = {"new": "a new board", "panel": "its panel's close-up", "hand": "a hand"}


class Sample(NamedTuple):
    seconds: float
    size: int
    released_seconds: float
    released_size: int


def released(directory: Path) -> Iterator[Any]:
    """What `released_pictures` prints. It stands still until the next line is asked for."""
    root = checkout(directory)
    for name in ("positions.py", "released_pictures.py"):
        shutil.copy(Path(__file__).with_name(name), root / "benchmarks")
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks.released_pictures"],
        cwd=root,
        env=os.environ | {"PYTHONPATH": str(root)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        for line in process.stdout or ():
            yield json.loads(line)
            print(file=process.stdin, flush=True)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)


def restore(stored: dict[str, Any]) -> Position:
    game, players = load_game(stored["game"]), stored["players"]
    options = game.restore_options(stored["options"], players, RELEASED_FORMAT)
    state = game.restore(players, options, 0, stored["position"], RELEASED_FORMAT)
    recent = tuple(game.read_event(event, RELEASED_FORMAT) for event in stored["recent"])
    # The release had no close-ups, so its time is for a panel with the whole board.
    panel = Overlay(recent, (*stored["candidates"],), focus=stored["seat"])
    overlays = Overlay(recent), panel, Overlay()
    return Position(game.id, stored["language"], state, stored["seat"], *overlays)


def speed_up(samples: Sequence[Sample]) -> float:
    return fmean(s.released_seconds for s in samples) / fmean(s.seconds for s in samples)


def figures(samples: Sequence[Sample]) -> list[object]:
    seconds, sizes, released_seconds, released_sizes = zip(*samples, strict=True)
    times = ms(fmean(seconds), 1), ms(fmean(released_seconds), 1), f"1/{speed_up(samples):.1f}"
    weights = (
        f"{pick(sizes) / 1000:.0f} KB ({pick(released_sizes) / 1000:.0f})" for pick in (fmean, max)
    )
    return [len(samples), *times, *weights]


async def measure(options: Namespace, directory: Path) -> None:
    presenters = all_presenters()

    def board(*request: Any) -> bytes:
        return render(presenters, BoardDrawing(*request)) or b""

    def hand(*request: Any) -> bytes:
        return render(presenters, HandDrawing(*request)) or b""

    samples = defaultdict[tuple[str, str], list[Sample]](list)
    for stored, before in released(directory):
        for kind, cost in costs(restore(stored), board, hand).items():
            samples[stored["game"], kind].append(Sample(*cost, *before[kind]))

    heads = ["Drawn", "Today", RELEASE, "Share", f"Mean size ({RELEASE})", f"Largest ({RELEASE})"]
    warm_rows, other_rows = [], []
    for game in presenters:
        warm = samples[game, "warm"]
        met = speed_up(warm) >= SPEED_UP and max(sample.size for sample in warm) <= LARGEST
        warm_rows.append([game, *figures(warm), verdict(met)])
        for kind, label in OTHER_KINDS.items():
            # The first half of the tables only fill the caches.
            later = samples[game, kind][len(warm) // 2 :]
            other_rows.append([f"{game}, {label}", *figures(later)])
    table(["Warm board", *heads, "Target"], warm_rows)
    table(["First drawing", *heads], other_rows)
