"""The course of a game, as one small plot for each figure."""

from collections.abc import Mapping, Sequence

from PIL import Image

from renderers.art.sketch import Sketch

_WIDTH, _ROW, _LEFT, _RIGHT = 900, 130, 30, 800
_PAPER, _GRID, _INK = "#1d222b", "#39414f", "#e8ecf2"
_LINE, _AREA = "#6cc3ff", "#27455c"


def draw_chart(series: Mapping[str, Sequence[int]], axis: str) -> Image.Image:
    """Each figure has a row and a label of its own, so no colour has to be told from another."""
    height = _ROW * len(series) + 60
    sketch = Sketch((_WIDTH, height), _PAPER)
    turns = max(1, max(map(len, series.values())) - 1)
    ticks = range(
        0, turns + 1, next(step for step in (1, 2, 5, 10, 20, 50, 500) if turns <= step * 12)
    )

    def x(turn: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * turn / turns

    for row, (label, values) in enumerate(series.items()):
        floor, peak = _ROW * (row + 1), max(1, *values)
        points = [
            (x(turn), floor - (_ROW - 56) * value / peak) for turn, value in enumerate(values)
        ]
        sketch.polygon([(x(0), floor), *points, (points[-1][0], floor)], _AREA)
        sketch.line([(x(0), floor), (x(turns), floor)], _GRID, 2)
        sketch.line([points[0], *points], _LINE, 4)
        sketch.circle(points[-1], 7, _LINE)
        sketch.text((_LEFT, floor - _ROW + 32), label, 26, _INK, "lm", _RIGHT - _LEFT)
        sketch.text((_RIGHT + 18, points[-1][1] - 4), str(values[-1]), 32, _INK, "lm")
    for turn in ticks:
        sketch.text((x(turn), height - 32), str(turn), 20, _INK)
    sketch.text((_WIDTH - 8, height - 32), axis, 20, _INK, "rm", 70)
    return sketch.finish()
