"""The course of a game, as one small plot for each figure."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from PIL import Image

from engines.core.moves import Seat
from renderers.art.seats import SEAT_COLOURS, SEAT_INK
from renderers.art.sketch import Point, Sketch

Lines: TypeAlias = Mapping[Seat | None, Sequence[int]]
"""One figure, turn by turn: each seat's, or under None the whole table's."""

_WIDTH, _LEFT, _RIGHT = 900, 30, 750
_HEADING, _FOOT = 62, 64
_PLOT, _RACE = 84, 190
"""The height of a plot with one line, and of one with several."""
_TAG = 40
"""The height of what stands at a line's end."""
_STROKE = 5
_PAPER, _GRID, _INK = "#1d222b", "#39414f", "#e8ecf2"
_LINE, _AREA = "#6cc3ff", "#27455c"


def draw_chart(figures: Mapping[str, Lines], axis: str) -> Image.Image:
    """Each line ends in its last value and its seat's number, so no colour has to be told apart."""
    heights = [_RACE if len(lines) > 1 else _PLOT for lines in figures.values()]
    height = sum(heights) + _HEADING * len(heights) + _FOOT
    sketch = Sketch((_WIDTH, height), _PAPER)
    turns = max(2, *(len(line) for lines in figures.values() for line in lines.values())) - 1
    pitch, floor = (_RIGHT - _LEFT) / turns, 0
    for (label, lines), rise in zip(figures.items(), heights, strict=True):
        sketch.text((_LEFT, floor + 36), label, 28, _INK, "lm", _RIGHT - _LEFT)
        floor += _HEADING + rise
        _plot(sketch, lines, floor, rise, pitch)
    step = next(step for step in (1, 2, 5, 10, 20, 50, 500) if turns <= step * 10)
    for turn in range(0, turns + 1, step):
        sketch.text((_LEFT + pitch * turn, height - 30), str(turn), 26, _INK)
    sketch.text((_WIDTH - 12, height - 30), axis, 26, _INK, "rm", 100)
    return sketch.finish()


def _plot(sketch: Sketch, lines: Lines, floor: int, rise: int, pitch: float) -> None:
    peak = max(1, *map(max, lines.values()))
    sketch.line([(_LEFT, floor), (_RIGHT, floor)], _GRID, 2)
    ends: dict[Seat | None, Point] = {}
    for index, (seat, values) in enumerate(lines.items()):
        # Each line is shifted by its own width, or equal scores would hide each other.
        base = floor + _STROKE * (index - (len(lines) - 1) / 2)
        points = [(_LEFT + pitch * x, base - (rise - 10) * y / peak) for x, y in enumerate(values)]
        if seat is None:
            sketch.polygon([(_LEFT, floor), *points, (points[-1][0], floor)], _AREA)
        sketch.line([points[0], *points], _colour(seat), _STROKE)
        ends[seat] = points[-1]
    seats = sorted(ends, key=lambda seat: (-lines[seat][-1], seat))
    for seat, y in zip(seats, _apart([ends[seat][1] for seat in seats], floor), strict=True):
        if seat is None:
            sketch.circle(ends[seat], 8, _LINE)
        else:
            sketch.line([ends[seat], (_RIGHT + 44, y)], _colour(seat), 2)
            sketch.circle((_RIGHT + 44, y), _TAG / 2 - 1, _colour(seat))
            sketch.text((_RIGHT + 44, y), str(seat), 27, SEAT_INK)
        sketch.text((_RIGHT + (72 if seat else 20), y), str(lines[seat][-1]), 34, _INK, "lm", 70)


def _colour(seat: Seat | None) -> str:
    return SEAT_COLOURS[seat - 1] if seat else _LINE


def _apart(heights: Sequence[float], floor: float) -> list[float]:
    """Move tags down until none covers the one above, and then up until none is below the floor."""
    moved: list[float] = []
    for y in heights:
        moved.append(max(y, moved[-1] + _TAG) if moved else y)
    return [min(y, floor - _TAG * (len(moved) - 1 - index)) for index, y in enumerate(moved)]
