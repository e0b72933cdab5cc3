"""A board picture, warm, against the baseline: all redrawn at 2×, Lanczos, an RGB PNG."""

import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from PIL.Image import Image

from benchmarks.report import ms, table, verdict
from bot.catalogue import all_presenters
from engines import TurnBegan, play_out, seen
from renderers import LANGUAGES, Overlay, Presenter
from renderers.art.cache import forget_drawings
from renderers.art.sketch import encode

SPEED_UP = 6
LARGEST = 150_000
BOARDS_A_GAME = 10
BASELINE_EVERY = 6


def boards(presenter: Presenter[Any]) -> Iterator[Callable[[], Image]]:
    """From the first move to the last, of a game for each player count and language."""
    game = presenter.game
    options = game.read_options({})
    for players, language in product(game.player_counts(options), LANGUAGES):
        random = Random(f"{players}/{language}")
        opening = game.begin(players, options, random.getrandbits(128))
        steps = [step for _, step in play_out(game, opening, ["easy"] * players, random)]
        for number in range(BOARDS_A_GAME):
            last = number * (len(steps) - 1) // (BOARDS_A_GAME - 1)
            events = seen([e for step in (opening, *steps[: last + 1]) for e in step.events], None)
            turns = [0, 0, *(i for i, event in enumerate(events) if isinstance(event, TurnBegan))]
            view, overlay = steps[last].state.view(None), Overlay((*events[turns[-2] :],))
            yield partial(presenter.draw_board, presenter.voice(language, view), view, overlay)


def warm(draw: Callable[[], Image]) -> tuple[float, int]:
    started = time.process_time()
    size = len(encode(draw()))
    return time.process_time() - started, size


def baseline(draw: Callable[[], Image]) -> tuple[float, int]:
    forget_drawings()
    started, output = time.process_time(), BytesIO()
    draw().save(output, "PNG")
    return time.process_time() - started, output.tell()


async def measure(options: Namespace, directory: Path) -> None:
    rows = []
    for game, presenter in all_presenters().items():
        drawings = list(boards(presenter))
        for draw in drawings:
            draw()
        times, sizes = zip(*map(warm, drawings), strict=True)
        slow = fmean(seconds for seconds, _ in map(baseline, drawings[::BASELINE_EVERY]))
        ratio = slow / fmean(times)
        speeds = (ms(fmean(times)), ms(slow), f"1/{ratio:.1f}")
        weights = (f"{size / 1000:.0f} KB" for size in (fmean(sizes), max(sizes)))
        met = ratio >= SPEED_UP and max(sizes) <= LARGEST
        rows.append([game, len(drawings), *speeds, *weights, verdict(met)])
    table(["Game", "Boards", "Warm", "Baseline", "Share", "Mean size", "Largest", "Target"], rows)
