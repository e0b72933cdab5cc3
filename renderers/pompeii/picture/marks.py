"""What is drawn over the city: the last moves, and the squares on offer."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, degrees, dist, radians, sin

from PIL import Image

from engines.core.events import Event
from engines.core.moves import Seat
from engines.pompeii.board import SQUARES, Square
from engines.pompeii.events import (
    Died,
    Escaped,
    LavaLaid,
    Ran,
    RelativeSettled,
    Sacrificed,
    Settled,
)
from renderers.art.collage import Collage
from renderers.art.lettering import lettering
from renderers.art.seats import SEAT_COLOURS
from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import sprites, stamp
from renderers.pompeii.picture.layout import CELL, CHOICE, INK, PAPER, beside, centre, gateway
from renderers.pompeii.picture.pieces import piece
from renderers.pompeii.picture.sprites import gate_sprite
from renderers.pompeii.picture.trails import GATE_SQUARES, Trail

_STRIDE = CELL / 6


def draw_frames(picture: Collage, recent: Sequence[Event]) -> None:
    for square in framed(recent):
        picture.stamp(frame(PAPER, INK, 4), centre(square))


def draw_footprints(picture: Collage, runs: Sequence[Trail]) -> None:
    """Call it before drawing the lava, which may have covered them since."""
    for seat, squares, gate in runs:
        points = [*map(centre, squares), *([gateway(gate)] if gate else ())]
        for start, end in pairwise(points):
            short = 40 if end == points[-1] else 0
            for count in range(round((dist(start, end) - short) / _STRIDE)):
                picture.stamp(_footprint(seat), _along(start, end, count * _STRIDE))


def draw_outcomes(
    picture: Collage, recent: Sequence[Event], runs: Sequence[Trail], meeples: bool
) -> None:
    """Draw the last moves' arrowheads, escapes and deaths. Call it after drawing the pieces."""
    for seat, squares, gate in reversed(runs):
        if gate:
            picture.stamp(piece(seat, 42, meeples), gateway(gate))
        else:
            start, end = map(centre, squares[-2:])
            heading = round(degrees(atan2(end[1] - start[1], end[0] - start[0])))
            picture.stamp(_arrowhead(seat, heading), _along(end, start, CELL / 2))
    for square, count in deaths(recent).items():
        picture.stamp(toll(count), beside(square, 28, 39))


def draw_candidates(picture: Collage, candidates: Sequence[str]) -> None:
    squares = [square for square in SQUARES if square in candidates]
    for square in squares:
        picture.stamp(frame(CHOICE, PAPER, 6), centre(square))
    draw_name_tags(picture, squares)


def draw_name_tags(picture: Collage, squares: Sequence[Square]) -> None:
    for square in squares:
        picture.stamp(_name_tag(square), beside(square, CELL / 2 - 2, -2 - CELL / 2), "rt")


def framed(recent: Sequence[Event]) -> list[Square]:
    return [e.square for e in recent if isinstance(e, Settled | RelativeSettled | LavaLaid | Ran)]


def escapes(recent: Sequence[Event]) -> list[Square]:
    return [GATE_SQUARES[event.gate] for event in recent if isinstance(event, Escaped)]


def deaths(recent: Sequence[Event]) -> Counter[Square]:
    fatal = (event for event in recent if isinstance(event, Died | Sacrificed))
    return Counter(square for event in fatal for square in touched(event))


def touched(event: Event) -> Sequence[Square]:
    """The squares on which an event leaves a mark."""
    match event:
        case Settled() | RelativeSettled() | LavaLaid() | Sacrificed():
            return (event.square,)
        case Ran():
            return event.origin, event.square
        case Escaped():
            return event.origin, GATE_SQUARES[event.gate]
        case Died() if event.cause != "left-behind":
            return event.squares
    return ()


def _along(start: Point, end: Point, far: float) -> Point:
    share = far / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@sprites(4)
def frame(colour: str, edge: str, width: int, size: int = CELL + 8) -> Image.Image:
    sketch = Sketch((size, size))
    sketch.rectangle((0, 0, size, size), None, edge, width + 4, radius=12)
    sketch.rectangle((2, 2, size - 2, size - 2), None, colour, width, radius=10)
    return sketch.finish()


@sprites(80)
def _name_tag(square: Square) -> Image.Image:
    """Large enough to be read on a phone, even where the whole city is shown."""
    sketch = Sketch((60, 40))
    sketch.rectangle((0, 0, 60, 40), CHOICE, radius=8)
    sketch.text((30, 18), square, 36, PAPER, width=56)
    return sketch.finish()


@sprites(4)
def _footprint(seat: Seat) -> Image.Image:
    sketch = Sketch((14, 14))
    sketch.circle((7, 7), 6.5, SEAT_COLOURS[seat - 1], INK, 2)
    return sketch.finish()


@sprites(1)
def trail_sample() -> Image.Image:
    sprite = Image.new("RGBA", (76, 48))
    for x in (8, 8 + _STRIDE):
        stamp(sprite, _footprint(1), (x, 24))
    stamp(sprite, _arrowhead(1, 0), (52, 24))
    return sprite


@sprites(1)
def escape_sample() -> Image.Image:
    sprite = gate_sprite("north", closed=False, offered=False).image()
    stamp(sprite, piece(1, 42, False), (38, 38))
    return sprite


@sprites(16)
def _arrowhead(seat: Seat, heading: int) -> Image.Image:
    sketch = Sketch((48, 48))
    corners = [(0, 18), (130, 21), (180, 5), (230, 21)]
    points = [
        (24 + far * cos(radians(heading + turn)), 24 + far * sin(radians(heading + turn)))
        for turn, far in corners
    ]
    sketch.polygon(points, SEAT_COLOURS[seat - 1], INK, 3)
    return sketch.finish()


@sprites(16)
def toll(count: int) -> Image.Image:
    sketch = Sketch((56, 32))
    sketch.rectangle((0, 0, 56, 32), INK, PAPER, 2, radius=15)
    sprite = sketch.finish()
    stamp(sprite, lettering(f"-{count}", 24, PAPER, width=44), (28, 16))
    return sprite
