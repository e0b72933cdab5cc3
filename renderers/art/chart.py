"""The course of a game: one small plot for each figure, or one of each side's chance."""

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
    _axis(sketch, range(turns + 1), _LEFT, height - 30, axis)
    return sketch.finish()


def draw_chances(
    lines: Mapping[Seat | None, Mapping[int, float]],
    marks: Mapping[str, tuple[Seat | None, int]],
    axis: str,
) -> Image.Image:
    """Each of the `marks` is a lettered flag above the plot, tied to its side's line."""
    left, top, floor = 110, 90, 490
    sketch = Sketch((_WIDTH, floor + _FOOT + 10), _PAPER)
    every = [turn for line in lines.values() for turn in line]
    turns = range(min(every), max(min(every) + 1, *every) + 1)

    def point(turn: int, chance: float) -> Point:
        across = (turn - turns[0]) / (len(turns) - 1)
        return left + (_RIGHT - left) * across, floor - (floor - top) * chance

    for chance in (0, 0.25, 0.5, 0.75, 1):
        sketch.line([point(turns[0], chance), point(turns[-1], chance)], _GRID, 2)
        sketch.text((left - 14, point(0, chance)[1]), f"{chance:.0%}", 28, _INK, "rm")
    paths = {side: [point(*each) for each in line.items()] for side, line in lines.items()}
    if path := paths.get(None):
        sketch.polygon([(left, floor), *path, (path[-1][0], floor)], _AREA)
    spots = [point(turn, lines[side][turn]) for side, turn in marks.values()]
    for letter, x, spot in zip(
        marks, _apart([x for x, _ in spots], _RIGHT + 60, 56), spots, strict=False
    ):
        sketch.dashes([(x, 60), (spot[0], top - 6), spot], _INK, 2, 7)
        sketch.rectangle((x - 24, 12, x + 24, 60), _INK, radius=8)
        sketch.text((x, 36), letter, 34, _PAPER)
    for side, path in paths.items():
        sketch.line([path[0], *path], _colour(side), _STROKE + 1)
    for spot in spots:
        sketch.circle(spot, 9, _INK, _PAPER, 2)
    seats = sorted(filter(None, paths), key=lambda seat: paths[seat][-1][1])
    for seat, y in zip(seats, _apart([paths[seat][-1][1] for seat in seats], floor), strict=True):
        _tag(sketch, seat, paths[seat][-1], y)
    _axis(sketch, turns, left, floor + 44, axis)
    return sketch.finish()


def _axis(sketch: Sketch, turns: range, left: int, y: int, name: str) -> None:
    last = len(turns) - 1
    step = next(step for step in (1, 2, 5, 10, 20, 50, 500) if last <= step * 10)
    for place, turn in enumerate(turns):
        if turn % step == 0:
            sketch.text((left + (_RIGHT - left) / last * place, y), str(turn), 26, _INK)
    sketch.text((_WIDTH - 12, y), name, 26, _INK, "rm", 100)


def _tag(sketch: Sketch, seat: Seat, end: Point, y: float) -> None:
    sketch.line([end, (_RIGHT + 44, y)], _colour(seat), 2)
    sketch.circle((_RIGHT + 44, y), _TAG / 2 - 1, _colour(seat))
    sketch.text((_RIGHT + 44, y), str(seat), 27, SEAT_INK)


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
            _tag(sketch, seat, ends[seat], y)
        sketch.text((_RIGHT + (72 if seat else 20), y), str(lines[seat][-1]), 34, _INK, "lm", 70)


def _colour(seat: Seat | None) -> str:
    return SEAT_COLOURS[seat - 1] if seat else _LINE


def _apart(heights: Sequence[float], floor: float, room: float = _TAG) -> list[float]:
    """Move tags down until none covers the one above, and then up until none is below the floor."""
    moved: list[float] = []
    for y in heights:
        moved.append(max(y, moved[-1] + room) if moved else y)
    return [min(y, floor - room * (len(moved) - 1 - index)) for index, y in enumerate(moved)]
