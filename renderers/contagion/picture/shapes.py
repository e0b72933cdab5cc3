"""Small figures that many sprites use."""

from math import cos, pi, sin

from PIL.Image import Image

from renderers.art.collage import Collage
from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import sprites
from renderers.contagion.picture.inks import Stencil


def around(at: Point, radius: float, turn: float) -> Point:
    """The point at a fraction of a turn, clockwise from the top."""
    return at[0] + radius * sin(2 * pi * turn), at[1] - radius * cos(2 * pi * turn)


def star(at: Point, outer: float, inner: float, rays: int) -> list[Point]:
    return [around(at, inner if i % 2 else outer, i / (2 * rays)) for i in range(2 * rays)]


def emblem(sketch: Sketch, at: Point, radius: float, colour: str, fill: str) -> None:
    """A disease's shape, which tells it apart without its colour."""
    x, y = at
    match colour:
        case "blue":
            sketch.circle(at, radius * 0.85, fill)
        case "yellow":
            centre = (x, y + radius * 0.25)
            sketch.polygon([around(centre, radius * 1.2, i / 3) for i in range(3)], fill)
        case "black":
            for turn in (1 / 8, 3 / 8):
                ends = [around(at, radius * 0.9, turn + half) for half in (0, 0.5)]
                sketch.line(ends, fill, radius * 0.5)
        case "red":
            sketch.polygon([around(at, radius * 1.1, i / 4) for i in range(4)], fill)


def cross(sketch: Sketch, at: Point, arm: float, fill: str) -> None:
    x, y = at
    for across, down in ((arm, arm / 3), (arm / 3, arm)):
        sketch.rectangle((x - across, y - down, x + across, y + down), fill)


@sprites(320)
def plate(
    size: tuple[int, int], fill: str, outline: str | None = None, width: int = 2, radius: int = 8
) -> Image:
    sketch = Sketch(size, scale=1)
    sketch.rectangle((0, 0, size[0] - 1, size[1] - 1), fill, outline, width, radius)
    return sketch.finish()


def lay_plate(
    picture: Collage,
    corner: Point,
    size: tuple[int, int],
    fill: str,
    outline: str | None = None,
    width: int = 2,
    radius: int = 8,
) -> None:
    """Lay a `plate` as two rounded ends and a plain middle, which is quicker than one sprite."""
    left, top = map(round, corner)
    right, bottom, rim = left + size[0] - 1, top + size[1] - 1, width if outline else 0
    end = plate((size[0], 2 * radius + 4), fill, outline, width, radius)
    picture.stamp(end, (left, top), "lt")
    picture.stamp(end, (left, bottom + 1), "lb")
    top, bottom = top + radius + 2, bottom - radius - 2
    picture.rectangle((left, top, right, bottom), outline or fill)
    picture.rectangle((left + rim, top, right - rim, bottom), fill)


@sprites(96)
def disc(diameter: int, fill: str | None, outline: str | None = None) -> Image:
    sketch = Stencil((diameter + 2, diameter + 2))
    sketch.circle((diameter / 2 + 1, diameter / 2 + 1), diameter / 2, fill, outline, 2)
    return sketch.finish()
