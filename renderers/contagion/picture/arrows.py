"""Arrows for the last moves and for plans. A curve is a row of stamped discs, which is quick."""

from cmath import phase
from math import ceil, dist, tau

from PIL import ImageDraw
from PIL.Image import Image

from renderers.art.cache import drawn_once
from renderers.art.sketch import Point, stamp
from renderers.contagion.picture.free_space import middle
from renderers.contagion.picture.inks import Stencil
from renderers.contagion.picture.shapes import around, disc
from renderers.contagion.picture.theme import INK

_HEADINGS = 48
_WIDEST_BOW = 50
_CLEARANCE = 34
"""How far short of a city's middle an arrow stops."""


def stripe(picture: Image, start: Point, end: Point, fill: str, width: int) -> None:
    ImageDraw.Draw(picture).line((start, end), fill, width)


def arrow(picture: Image, start: Point, end: Point, fill: str, *, dotted: bool) -> Point:
    """Draw a curved arrow, which hides neither the route nor an arrow going back.

    Returns its head.
    """
    count = ceil(dist(start, end) / (15 if dotted else 3)) or 1
    path = [along(start, end, index / count) for index in range(count)]
    beads = [bead for bead in path if dist(bead, end) >= _CLEARANCE] or [start]
    for sprite in (disc(11, INK), disc(8, fill)):
        for bead in beads:
            stamp(picture, sprite, bead)
    _dart(picture, beads[-1], end, fill)
    return beads[-1]


def along(start: Point, end: Point, share: float) -> Point:
    """A point of an arrow's curve."""
    chord = complex(*end) - complex(*start)
    bow = min(0.14, _WIDEST_BOW / max(abs(chord), 1))
    point = complex(*start) + chord * share * (1 - 4j * bow * (1 - share))
    return point.real, point.imag


def ray(picture: Image, start: Point, end: Point, fill: str) -> None:
    """A straight arrow, along a route."""
    stripe(picture, start, end, fill, 5)
    _dart(picture, middle((*start, *end)), end, fill)


def _dart(picture: Image, at: Point, towards: Point, fill: str) -> None:
    heading = round(phase(complex(*towards) - complex(*at)) / tau * _HEADINGS) % _HEADINGS
    stamp(picture, _head(heading, fill), at)


@drawn_once(288)
def _head(heading: int, fill: str) -> Image:
    sketch = Stencil((36, 36))
    corners = ((16, 0), (15, 0.36), (4, 0.5), (15, 0.64))
    turn = heading / _HEADINGS + 0.25
    sketch.polygon([around((18, 18), reach, turn + t) for reach, t in corners], fill, INK, 1.5)
    return sketch.finish()
