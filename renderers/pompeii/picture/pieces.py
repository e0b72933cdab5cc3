"""The pieces on a square, laid out so that they can be counted at a glance."""

from collections import Counter

from PIL import Image

from engines.core.moves import Seat
from engines.pompeii.board import Square
from renderers.art.collage import Collage
from renderers.art.lettering import lettering
from renderers.art.seats import SEAT_COLOURS, SEAT_INK
from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import Sprite, sprites
from renderers.pompeii.picture.layout import GLOW, INK, PANEL, PAPER, beside
from renderers.pompeii.picture.symbols import mirrored

_SPOTS: dict[int, tuple[int, list[Point]]] = {
    1: (56, [(0, 5)]),
    2: (50, [(-25, 6), (25, 6)]),
    3: (42, [(0, -6), (-24, 30), (24, 30)]),
    4: (40, [(-22, -5), (22, -5), (-22, 32), (22, 32)]),
    5: (36, [(-18, -4), (18, -4), (-35, 31), (0, 31), (35, 31)]),
    6: (36, [(-35, -4), (0, -4), (35, -4), (-35, 31), (0, 31), (35, 31)]),
}
"""For each number of pieces, their size and their offsets from the square's centre."""
MOST_DRAWN = max(_SPOTS)
"""A larger crowd is shown as counts."""

_HOLLOW = "#00000040"
_MEEPLE = mirrored(
    [
        *[(50, 4), (60, 7), (66, 16), (66, 29), (84, 34), (96, 44), (93, 53), (76, 57)],
        *[(92, 88), (90, 96), (62, 96), (50, 84)],
    ]
)


@sprites(64)
def piece(seat: Seat, size: int, meeple: bool) -> Image.Image:
    sketch, colour = Sketch((100, 100), scale=2), SEAT_COLOURS[seat - 1]
    if meeple:
        sketch.polygon(_MEEPLE, colour, SEAT_INK, 6)
        sketch.text((50, 54), str(seat), 48, SEAT_INK)
    else:
        sketch.ellipse((3, 12, 97, 99), SEAT_INK)
        sketch.ellipse((3, 1, 97, 90), colour, SEAT_INK, 5)
        sketch.text((50, 45), str(seat), 58, SEAT_INK)
    return sketch.finish().resize((size, size), Image.Resampling.LANCZOS)


@sprites(4)
def free_place(size: int) -> Image.Image:
    sketch = Sketch((size, size))
    sketch.circle((size / 2, size / 2), size * 0.36, _HOLLOW, PAPER, 2.5)
    return sketch.finish()


def headcount(count: int) -> Sprite:
    return lettering(str(count), 30, PAPER, INK)


def laurel() -> Sprite:
    """What a winner's piece wears."""
    return lettering("★", 34, GLOW, PANEL)


def draw_crowd(
    picture: Collage, square: Square, seats: tuple[Seat, ...], places: int, meeples: bool
) -> None:
    """Those of `places` that no piece fills are drawn empty."""
    if len(seats) > MOST_DRAWN:
        _draw_tally(picture, square, Counter(seats), meeples)
        return
    size, spots = _SPOTS[max(len(seats), places)]
    for index, spot in enumerate(spots):
        sprite = piece(seats[index], size, meeples) if index < len(seats) else free_place(size)
        picture.stamp(sprite, beside(square, *spot))


def _draw_tally(picture: Collage, square: Square, counts: Counter[Seat], meeples: bool) -> None:
    roomy = len(counts) <= 2
    spots = [(-24, -4), (-24, 33)] if roomy else [(-39, -4), (15, -4), (-39, 31), (15, 31)]
    size = 38 if roomy else 30
    for (seat, count), (x, y) in zip(counts.items(), spots, strict=False):
        picture.stamp(piece(seat, size, meeples), beside(square, x, y))
        number = lettering(f"×{count}", 30 if roomy else 22, INK, width=56 if roomy else 27)
        picture.stamp(number, beside(square, x + size / 2 - 3, y), "lm")
    # Show the total too, since it is how far each of these pieces can run.
    picture.stamp(headcount(counts.total()), beside(square, -52, -38), "lm")
