"""Arrows for the last moves and for plans. A curve is a row of stamped discs, which is quick."""

from cmath import phase
from math import ceil, dist, tau

from PIL import Image

from renderers.art.cache import drawn_once
from renderers.art.collage import Collage
from renderers.art.sketch import Point
from renderers.art.sprite import sprites, stamp
from renderers.contagion.picture.free_space import middle
from renderers.contagion.picture.inks import Stencil
from renderers.contagion.picture.shapes import around, disc
from renderers.contagion.picture.theme import INK

_HEADINGS = 48
_WIDEST_BOW = 50
_CLEARANCE = 34
"""How far short of a city's middle an arrow stops."""


def arrow(picture: Collage, start: Point, end: Point, fill: str, *, dotted: bool) -> Point:
    """Draw a curved arrow, which hides neither the route nor an arrow going back.

    Returns its head.
    """
    beads = _beads(start, end, 15 if dotted else 3, _CLEARANCE)
    # The beads of a solid arrow overlap, so all their rims go down first.
    for sprite in (_dot(fill),) if dotted else (disc(11, INK), disc(8, fill)):
        left, top = sprite.width / 2, sprite.height / 2
        picture.add([(sprite, round(x - left), round(y - top)) for x, y in beads])
    _dart(picture, beads[-1], end, fill)
    return beads[-1]


def trail(picture: Collage, start: Point, edge: Point, fill: str) -> None:
    """A dotted arrow's way to the map's edge. Its head is beyond, where it comes back."""
    for bead in _beads(start, edge, 15, 0):
        picture.stamp(_dot(fill), bead)


@drawn_once(256)
def _beads(start: Point, end: Point, spacing: int, clearance: int) -> list[Point]:
    count = ceil(dist(start, end) / spacing) or 1
    path = (along(start, end, index / count) for index in range(count))
    return [bead for bead in path if dist(bead, end) >= clearance] or [start]


def along(start: Point, end: Point, share: float) -> Point:
    """A point of an arrow's curve."""
    chord = complex(*end) - complex(*start)
    bow = min(0.14, _WIDEST_BOW / max(abs(chord), 1))
    point = complex(*start) + chord * share * (1 - 4j * bow * (1 - share))
    return point.real, point.imag


def ray(picture: Collage, start: Point, end: Point, fill: str) -> None:
    """A straight arrow, along a route."""
    picture.line(start, end, fill, 5)
    _dart(picture, middle((*start, *end)), end, fill)


@sprites(16)
def sample(fill: str, *, dotted: bool) -> Image.Image:
    """A short arrow, for the legend."""
    sketch = Stencil((60, 32))
    if not dotted:
        sketch.line([(4, 16), (40, 16)], fill, 6)
    sprite = sketch.finish()
    for x in (7, 22) * dotted:
        stamp(sprite, _dot(fill), (x, 16))
    stamp(sprite, _head(0, fill), (42, 16))
    return sprite


def _dart(picture: Collage, at: Point, towards: Point, fill: str) -> None:
    heading = round(phase(complex(*towards) - complex(*at)) / tau * _HEADINGS) % _HEADINGS
    picture.stamp(_head(heading, fill), at)


@sprites(5)
def _dot(fill: str) -> Image.Image:
    sketch = Stencil((13, 13))
    sketch.circle((6.5, 6.5), 5.5, fill, INK, 1.5)
    return sketch.finish()


@sprites(336)
def _head(heading: int, fill: str) -> Image.Image:
    sketch = Stencil((36, 36))
    corners = ((16, 0), (15, 0.36), (4, 0.5), (15, 0.64))
    turn = heading / _HEADINGS + 0.25
    sketch.polygon([around((18, 18), reach, turn + t) for reach, t in corners], fill, INK, 1.5)
    return sketch.finish()
