"""The still part of the board: streets, buildings and the wall."""

from functools import partial

from PIL import Image

from engines.pompeii.board import (
    BUILDING_AT,
    BUILDINGS,
    COLUMNS,
    LAVA_STARTS,
    ROWS,
    SQUARES,
    Building,
    Square,
)
from renderers.art.collage import Backdrop
from renderers.art.sketch import Sketch
from renderers.art.sprite import stamp
from renderers.pompeii.picture.layout import (
    ASH,
    BUILDING_COLOURS,
    CELL,
    LAVA,
    MUTED,
    NIGHT,
    OUTWARDS,
    PALETTE,
    PAPER,
    SIZE,
    STREET,
    beside,
    box,
    centre,
)
from renderers.pompeii.picture.symbols import symbol_sprite

_KERB = "#c9bea5"
_WALL = "#8d8371"
_ROCK = "#554644"
_FAINT_INK = "#5e5138"
_MOUNTAIN = [
    *[(-250, 130), (-160, 86), (-100, 50), (-62, 10), (-44, 16), (-22, 15), (-4, 8)],
    *[(36, 58), (112, 116), (112, 224), (-250, 224)],
]
"""The mountain's outline, measured from the middle of the top edge of where square k1 would be."""


def _draw_plan(*, erupted: bool) -> Image.Image:
    """Buildings mean nothing after the eruption, so they fade and leave the eye to the lava."""
    sketch = Sketch(SIZE, NIGHT)
    sketch.polygon([beside("k1", x, y - CELL / 2) for x, y in _MOUNTAIN], _ROCK)
    for square in SQUARES:
        _wall(sketch, square)
    for square in SQUARES:
        sketch.rectangle(box(square, square), STREET, _KERB, 1.5)
    for building in BUILDINGS:
        (_ruin if erupted else _building)(sketch, building)
    for square in SQUARES:
        on_colour = not erupted and square in BUILDING_AT and BUILDING_AT[square].number
        sketch.text(beside(square, 48, -39), square, 22, PAPER if on_colour else _FAINT_INK, "rm")
    for column in COLUMNS:
        sketch.text((centre(f"{column}1")[0], 15), column, 30, MUTED)
    for row in ROWS:
        sketch.text((17, centre(f"a{row}")[1]), row, 30, MUTED)
    plan = sketch.finish()
    for symbol, square in LAVA_STARTS.items():
        stamp(plan, symbol_sprite(symbol, 68, LAVA, STREET), beside(square, 0, 10))
    return plan


def _wall(sketch: Sketch, square: Square) -> None:
    """Draw a wall round every square.

    The streets, drawn next, hide all of it but the city's edge.
    """
    sketch.rectangle(box(square, square, -9), _WALL, radius=5)
    for x, y in OUTWARDS.values():
        for along in (-42, -14, 14, 42):
            mx, my = beside(square, x * 64 + y * along, y * 64 + x * along)
            sketch.rectangle((mx - 7, my - 7, mx + 7, my + 7), _WALL)


def _ruin(sketch: Sketch, building: Building) -> None:
    for square in building.squares:
        sketch.rectangle(box(square, square, 5), ASH, radius=10)


def _building(sketch: Sketch, building: Building) -> None:
    for part in building.parts:
        sketch.rectangle(box(part[0], part[-1], 3), BUILDING_COLOURS[building.colour], radius=10)
    for square in building.squares if building.number else ():
        sketch.text(beside(square, -46, -37), str(building.number), 29, PAPER, "lm")


CITY = Backdrop(partial(_draw_plan, erupted=False), PALETTE)
RUINS = Backdrop(partial(_draw_plan, erupted=True), PALETTE)
