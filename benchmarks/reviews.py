"""What a review costs, for games in which people make every choice and so each is judged."""

import time
from argparse import Namespace
from pathlib import Path
from statistics import fmean

from benchmarks.report import table, verdict
from bot.tables import computers, play
from bot.tables.review import Review
from bot.tables.reviewing import with_next_part
from engines import GAME_IDS, Move
from tests.support.tabletop import NAMES, Tabletop

TARGET = 20
PLAYERS = (2, 3, 4)


def finished(game: str, players: int) -> Tabletop:
    """With the easy computer's moves, which give a review more to compare than strong ones."""
    top = Tabletop(game, *[*NAMES][:players]).start(seed=players)
    while (match := top.read()).table.open:
        seat = next(iter(match.asked()))
        if advice := top.game.advise(*computers.question(match, seat, "easy", top.entries)):
            top.do(play.play, Move(seat, advice.words))
        else:
            top.do(play.pass_halt, seat)
    return top


def cost(top: Tabletop) -> tuple[float, int]:
    """Seconds of processor time, and bytes stored."""
    review, started = Review(format=top.game.format), time.process_time()
    while not review.ready:
        review = with_next_part(review, top.game, top.table, top.entries)
    return time.process_time() - started, len(review.model_dump_json(exclude_defaults=True))


async def measure(options: Namespace, directory: Path) -> None:
    rows = []
    for game in options.games or GAME_IDS:
        seconds, sizes = zip(*(cost(finished(game, each)) for each in PLAYERS), strict=True)
        longest = f"{max(seconds):.1f} s: {verdict(max(seconds) <= TARGET)}"
        rows.append([game, f"{fmean(seconds):.1f} s", longest, f"{max(sizes) / 1000:.0f} KB"])
    table(["Game", "Mean", "Longest", "Largest"], rows)
