"""A hand of cards, each with a small map of where it can be played."""

from PIL import Image

from engines.pompeii.board import COLUMNS, HAND_SIZE, NUMBERED, ROWS, SQUARES
from engines.pompeii.view import PompeiiView
from renderers.art.collage import Blank, Collage
from renderers.art.sketch import Sketch
from renderers.art.sprite import sprites
from renderers.core.voice import Voice
from renderers.pompeii.picture.layout import (
    BUILDING_COLOURS,
    GLOW,
    INK,
    NIGHT,
    PALETTE,
    PAPER,
    STREET,
)

_WIDTH, _HEIGHT = 200, 290
_GAP = 14
_SIZE = (HAND_SIZE * (_WIDTH + _GAP) + _GAP, _HEIGHT + 2 * _GAP)
_MAP_CELL = 15
_MAP_CORNER = (17.5, 116)
_ELSEWHERE = "#cfc5ad"


def draw_hand(voice: Voice, view: PompeiiView) -> Collage:
    picture = Collage(Blank(_SIZE, NIGHT, PALETTE))
    for index, card in enumerate(view.hand):
        wild = voice("picture-wild") if view.city.is_wild(card) else None
        picture.stamp(_card(card, wild), (_GAP + index * (_WIDTH + _GAP), _GAP), "lt")
    return picture


@sprites(32)
def _card(number: int, wild: str | None) -> Image.Image:
    """A wild card says so in place of its squares."""
    building = NUMBERED[number]
    colour = BUILDING_COLOURS[building.colour]
    sketch = Sketch((_WIDTH, _HEIGHT), scale=3)
    sketch.rectangle((0, 0, _WIDTH, _HEIGHT), colour, GLOW if wild else None, 5, radius=16)
    sketch.text((_WIDTH / 2, 54), str(number), 80, PAPER)
    sketch.rectangle((9, 106, _WIDTH - 9, _HEIGHT - 9), GLOW if wild else STREET, radius=10)
    for square in SQUARES:
        x = _MAP_CORNER[0] + COLUMNS.index(square[0]) * _MAP_CELL
        y = _MAP_CORNER[1] + ROWS.index(square[1]) * _MAP_CELL
        fill = PAPER if wild else colour if square in building.squares else _ELSEWHERE
        sketch.rectangle((x + 1, y + 1, x + _MAP_CELL - 1, y + _MAP_CELL - 1), fill, radius=2)
    caption = wild or " ".join(building.squares)
    sketch.text((_WIDTH / 2, 251), caption, 32, INK, width=_WIDTH - 30)
    return sketch.finish()
