"""Drawing on a square that runs from -1 to 1, whatever its size in pixels."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import cos, sin, tau

from PIL import ImageColor
from PIL.Image import Image

from renderers.art.sketch import Box, Point, Sketch

INK = "#22252d"
WHITE = "#ffffff"
_EDGE = 0.055


class Pen:
    """Shapes get a dark edge unless `edged` is false."""

    def __init__(self, size: int) -> None:
        self._half = size / 2
        self._sketch = Sketch((size, size))

    def polygon(self, points: Sequence[Point], fill: str, edged: bool = True) -> None:
        self._sketch.polygon([*map(self._at, points)], fill, *self._edge(edged))

    def circle(self, at: Point, radius: float, fill: str, edged: bool = True) -> None:
        self._sketch.circle(self._at(at), radius * self._half, fill, *self._edge(edged))

    def rectangle(self, box: Box, fill: str, radius: float = 0.08, edged: bool = True) -> None:
        corners = (*self._at(box[:2]), *self._at(box[2:]))
        self._sketch.rectangle(corners, fill, *self._edge(edged), radius * self._half)

    def line(self, points: Sequence[Point], fill: str = INK, width: float = _EDGE) -> None:
        self._sketch.line([*map(self._at, points)], fill, width * self._half)

    def tube(self, points: Sequence[Point], fill: str, width: float) -> None:
        for paint, across in ((INK, width + 2 * _EDGE), (fill, width)):
            self.line(points, paint, across)
            # Pillow leaves slivers open at the joints of a wide line.
            for point in points:
                self.circle(point, across / 2 - 0.01, paint, edged=False)

    def face(self, at: Point, size: float, cross: bool) -> None:
        """Germs scowl, and cells smile."""
        x, y = at
        for side in (-1, 1):
            self.circle((x + side * size * 0.5, y), size * 0.36, WHITE, edged=False)
            self.circle((x + side * size * 0.46, y + size * 0.04), size * 0.19, INK, edged=False)
            if cross:
                self.line(
                    [
                        (x + side * size * 0.85, y - size * 0.5),
                        (x + side * size * 0.2, y - size * 0.25),
                    ]
                )
        if not cross:
            self.line(arc((x, y + size * 0.35), size * 0.45, 0.08, 0.42))

    def finish(self) -> Image:
        return self._sketch.finish()

    def _at(self, point: Point) -> Point:
        return (point[0] + 1) * self._half, (point[1] + 1) * self._half

    def _edge(self, edged: bool) -> tuple[str | None, float]:
        return INK if edged else None, _EDGE * self._half


def polar(radius: float, turn: float, at: Point = (0, 0)) -> Point:
    """A point by its distance and angle. The angle is in whole turns, clockwise from the right."""
    return at[0] + radius * cos(turn * tau), at[1] + radius * sin(turn * tau)


def ring(radius: float, count: int, start: float = -0.25) -> list[Point]:
    return [polar(radius, start + step / count) for step in range(count)]


def curve(point: Callable[[float], Point], steps: int = 48) -> list[Point]:
    """The points of a curve, from calling `point` with values from 0 to 1."""
    return [point(step / steps) for step in range(steps + 1)]


def arc(at: Point, radius: float, start: float, end: float) -> list[Point]:
    return curve(lambda t: polar(radius, start + t * (end - start), at), 24)


@lru_cache(256)
def mix(colour: str, other: str, share: float) -> str:
    channels = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)
