"""Anchors, hospitals, railways, and the tokens in regions."""

from PIL.Image import Image

from engines.iberia.board import region_number
from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import sprites, stamp
from renderers.contagion.picture.inks import Stencil, print_line
from renderers.contagion.picture.shapes import cross, emblem
from renderers.contagion.picture.theme import DISEASE, INK, WHITE
from renderers.iberia.picture.background import ROUTE, THEME

WATER = "#0a6fc2"
NURSE = "#c2185b"

_PARCHMENT = "#d4bc88"
_CHOSEN = "#06584c"
_NAVY = "#143c64"
_SLEEPERS = 15


@sprites(1)
def anchor() -> Image:
    sketch = Stencil((22, 24))
    flukes = [(2, 13), (3.5, 18), (7, 20.5), (11, 22), (15, 20.5), (18.5, 18), (20, 13)]
    sketch.circle((11, 12), 11.5, THEME.halo)
    for stroke in (flukes, [(11, 6), (11, 22)], [(6, 9.5), (16, 9.5)]):
        sketch.line(stroke, _NAVY, 2.8)
    sketch.circle((11, 3.8), 3.4, None, _NAVY, 2)
    return sketch.finish()


@sprites(4)
def hospital(colour: str) -> Image:
    """A white house, so that it is not counted as a cube. Its roof and door tell its disease."""
    sketch = Sketch((42, 48))
    sketch.circle((21, 8), 8, WHITE)  # Or a railway behind it would swallow the cross.
    cross(sketch, (21, 8), 6, INK)
    sketch.polygon([(7, 28), (35, 28), (35, 46), (7, 46)], WHITE, INK, 2.5)
    sketch.polygon([(13, 14), (29, 14), (40, 28), (2, 28)], DISEASE[colour], INK, 2.5)
    emblem(sketch, (21, 37), 5.5, colour, INK)
    return sketch.finish()


@sprites(128)
def railway(across: float, down: float) -> Image:
    """A railway in the style of old maps, angled to lie on the middle of its route."""
    size = (round(abs(across)) + 14, round(abs(down)) + 14)
    ends = [(size[0] / 2 + across * half, size[1] / 2 + down * half) for half in (-0.5, 0.5)]
    sketch = Stencil(size, scale=3)
    sketch.line(ends, INK, 11)
    sketch.dashes(ends, WHITE, 5, _SLEEPERS)
    return sketch.finish()


@sprites(1)
def dashed_route() -> Image:
    sketch = Stencil((44, 6))
    sketch.dashes([(2, 3), (42, 3)], ROUTE, 3, 8)
    return sketch.finish()


@sprites(256)
def medallion(region: str, tokens: int, candidate: bool) -> Image:
    """A region's number, and beside it its purification tokens."""
    side = 36 if candidate else 30
    sketch = Stencil((side + 38 * bool(tokens) + 1, 37 if tokens else side))
    y = 18 if tokens else side / 2
    if tokens:
        _drop(sketch, (side + 19, 22))
    fill, ink = (_CHOSEN, WHITE) if candidate else (_PARCHMENT, THEME.text)
    sketch.circle((side / 2, y), side / 2, fill)
    number = str(region_number(region))
    sprite = sketch.finish()
    stamp(sprite, print_line(number, 22 if candidate else 18, ink, side - 2), (side / 2, y))
    if tokens:
        stamp(sprite, print_line(str(tokens), 20, WHITE, 24), (side + 19, 22))
    return sprite


@sprites(1)
def drop() -> Image:
    sketch = Sketch((32, 38))
    _drop(sketch, (16, 22))
    return sketch.finish()


def _drop(sketch: Sketch, at: Point) -> None:
    x, y = at
    sketch.circle(at, 14.5, WATER)
    sketch.polygon([(x, y - 22), (x + 11, y - 9.5), (x - 11, y - 9.5)], WATER)


@sprites(1)
def nurse_token() -> Image:
    sketch = Sketch((36, 40))
    shield = [(18, 2), (34, 7), (32, 25), (18, 38), (4, 25), (2, 7)]
    sketch.polygon(shield, NURSE, WHITE, 2.5)
    cross(sketch, (18, 18), 9, WHITE)
    return sketch.finish()
