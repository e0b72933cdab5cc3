"""The figures around the city: each seat's score, the stage of the game and the volcano's dead."""

from PIL import Image

from engines.core.moves import Seat
from engines.pompeii.view import PompeiiView
from renderers.art.collage import Collage
from renderers.art.lettering import lettering
from renderers.art.seats import SEAT_COLOURS
from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import sprites
from renderers.core.voice import Voice
from renderers.pompeii.picture.layout import (
    BOTTOM,
    CELL,
    GLOW,
    MUTED,
    PANEL,
    PAPER,
    SCORES_TOP,
    SIZE,
    beside,
)
from renderers.pompeii.picture.pieces import laurel, piece
from renderers.pompeii.picture.sprites import tile_sprite

_GAP = 12
_SCORE_HEIGHT = 116


def scores(view: PompeiiView, seat: Seat) -> dict[str, int]:
    """A seat's numbers, the chief one first. Their labels are `picture-<key>`."""
    shown, inside = view.seats[seat], view.city.population(seat)
    if view.phase.erupted:
        return {"saved": shown.saved, "inside": inside, "dead": shown.dead}
    return {"inside": inside, "supply": shown.supply, "dead": shown.dead}


def stage(voice: Voice, view: PompeiiView) -> tuple[str, str]:
    """What is going on, and how many cards or tiles are left."""
    title = "tile" if view.tile else "over" if view.result else view.phase
    key, count = ("tiles", view.tiles_left) if view.phase.erupted else ("cards", view.cards_left)
    return voice(f"picture-{title}"), voice(f"picture-{key}", count=count)


def draw_scores(picture: Collage, voice: Voice, view: PompeiiView) -> None:
    width = (SIZE[0] - _GAP) // len(view.seats) - _GAP
    for seat in view.seats:
        left, middle = _GAP + (seat - 1) * (width + _GAP), SCORES_TOP + _SCORE_HEIGHT / 2
        picture.stamp(_panel((width, _SCORE_HEIGHT), _edge(view, seat)), (left, middle), "lm")
        picture.stamp(piece(seat, 58, view.meeples), (left + 44, middle))
        if view.result and seat in view.result.winners:
            picture.stamp(laurel(), (left + 44, middle - 36))
        figures = scores(view, seat)
        step = (width - 86) / len(figures)
        for index, (key, count) in enumerate(figures.items()):
            at = (left + 78 + step * (index + 0.5), middle)
            _figure(picture, at, voice(f"picture-{key}"), count, step - 10, main=index == 0)


def draw_stage(picture: Collage, voice: Voice, view: PompeiiView) -> None:
    """Draw the phase and the tile in hand, in the south-west corner that the wall leaves free."""
    middle = BOTTOM - CELL / 2 + 38
    picture.stamp(_panel((348, 132), GLOW if view.tile else None), (44, middle), "lm")
    centre, width, ink = 218, 320, PAPER
    title, left = stage(voice, view)
    if view.tile:
        centre, width, ink = 280, 196, GLOW
        picture.stamp(tile_sprite(view.tile), (114, middle))
    picture.stamp(lettering(title, 34, ink, width=width), (centre, middle - 24))
    picture.stamp(lettering(left, 28, MUTED, width=width), (centre, middle + 24))


def draw_dead(picture: Collage, voice: Voice, view: PompeiiView) -> None:
    dead = sum(shown.dead for shown in view.seats.values())
    _figure(picture, beside("k2", 34, -14), voice("picture-dead"), dead, 120, main=False)


def _figure(
    picture: Collage, at: Point, label: str, count: int, width: float, *, main: bool
) -> None:
    x, y = at
    picture.stamp(lettering(label, 20, MUTED, width=width), (x, y - 30))
    number = lettering(str(count), 56 if main else 38, GLOW if main else PAPER, width=width)
    picture.stamp(number, (x, y + 16))


def _edge(view: PompeiiView, seat: Seat) -> str | None:
    if view.result:
        return GLOW if seat in view.result.winners else None
    return SEAT_COLOURS[seat - 1] if seat == view.turn else None


@sprites(24)
def _panel(size: tuple[int, int], edge: str | None) -> Image.Image:
    sketch = Sketch(size, scale=2)
    sketch.rectangle((0, 0, *size), PANEL, edge, 5, radius=16)
    return sketch.finish()
