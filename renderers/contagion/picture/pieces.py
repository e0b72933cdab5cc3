"""Cities, cubes and pawns."""

from PIL.Image import Image

from engines.contagion.board import CUBES_A_CITY
from engines.core.moves import Seat
from renderers.art.seats import SEAT_COLOURS, SEAT_INK
from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import sprites
from renderers.contagion.picture.inks import Stencil
from renderers.contagion.picture.shapes import emblem
from renderers.contagion.picture.theme import DISEASE, INK, MUTED, ON_DISEASE, WHITE, Theme

FOOTPRINTS = ((28, 28), (30, 30), (56, 30), (66, 66))
"""What a city takes up, by the number of its own cubes."""


@sprites(32)
def city(theme: Theme, colour: str, cubes: int) -> Image:
    """A city: a faint ring if it has no cubes, or else its cubes, so that infected cities stand
    out.
    """
    sketch = Stencil((76, 76))
    if not cubes:
        tint = MUTED[colour]
        sketch.circle((38, 38), 13, theme.panel, tint, 3)
        emblem(sketch, (38, 38), 5, colour, tint)
    elif cubes < CUBES_A_CITY:
        for index in range(cubes):
            cube(sketch, (38 + 27 * index - 13.5 * (cubes - 1), 38), 28, colour, theme.edge)
    else:
        sketch.circle((38, 38), 35, WHITE, theme.alarm, 5)
        for at in ((38, 23), (26.5, 46), (49.5, 46)):
            cube(sketch, at, 24, colour, WHITE)
    return sketch.finish()


@sprites(8)
def ring(theme: Theme, cubes: int) -> Image:
    """The ring round a city that may be chosen."""
    width, height = (side + 28 for side in FOOTPRINTS[cubes])
    sketch = Stencil((width, height))
    sketch.rectangle((0, 0, width, height), None, theme.choice, 8, height / 2)
    return sketch.finish()


@sprites(8)
def frame(theme: Theme, size: tuple[int, int]) -> Image:
    """The square-cornered frame round the city that a page of the rules is about."""
    sketch = Stencil(size)
    sketch.rectangle((0, 0, *size), None, theme.choice, 6)
    return sketch.finish()


def cube(sketch: Sketch, at: Point, side: float, colour: str, edge: str) -> None:
    x, y, half = *at, side / 2
    box = (x - half, y - half, x + half, y + half)
    sketch.rectangle(box, DISEASE[colour], edge, 2, side / 6)
    emblem(sketch, at, side / 4.4, colour, ON_DISEASE[colour])


@sprites(24)
def strays(theme: Theme, colour: str, count: int) -> Image:
    """Cubes in a city of another colour."""
    rim = 5 * (count == CUBES_A_CITY)
    width, height = 22 + 19 * (count - 1) + 2 * rim, 22 + 2 * rim
    sketch = Stencil((width + 1, height + 1))
    if rim:
        sketch.rectangle((0, 0, width, height), WHITE, theme.alarm, 4, 8)
    for index in range(count):
        cube(sketch, (rim + 11 + 19 * index, height / 2), 22, colour, theme.edge)
    return sketch.finish()


@sprites(10)
def pawn(seat: Seat, active: bool) -> Image:
    """The active pawn is larger, and doubly outlined."""
    zoom, rim = (1.35, 4.5) if active else (1.15, 0)
    width, height = round(32 * zoom + 2 * rim), round(45 * zoom + 2 * rim)
    sketch = Sketch((width, height))
    head = (width / 2, rim + 16 * zoom)
    corners = ((-5, 9), (5, 9), (12, 25), (-12, 25))
    body = [(head[0] + x * zoom, head[1] + y * zoom) for x, y in corners]
    outlines = [(INK, 6.5), (WHITE, 5.5)] * active + [(INK, 2.5), (SEAT_COLOURS[seat - 1], 0.5)]
    for fill, grown in outlines:
        sketch.polygon(body, fill, fill, 2 * grown + 1)
        sketch.circle(head, 13 * zoom + grown, fill)
    sketch.text(head, str(seat), round(21 * zoom), SEAT_INK)
    return sketch.finish()
