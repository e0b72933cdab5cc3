"""Lava tiles, gates and the volcano."""

from PIL import Image

from engines.pompeii.board import faces
from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import sprites, stamp
from renderers.pompeii.picture.layout import (
    ASH,
    CELL,
    CHOICE,
    GLOW,
    LAVA,
    OUTWARDS,
    PAPER,
    SAFE,
    STREET,
)
from renderers.pompeii.picture.symbols import symbol_sprite

_CRUST = "#5e120a"
_SMOKE = "#626976"
_FLAME = "#f4620e"
_CRACKS: list[list[Point]] = [
    [(5, 30), (14, 24), (16, 13), (28, 5)],
    [(84, 5), (91, 15), (101, 17), (107, 28)],
    [(5, 84), (13, 90), (15, 100), (26, 107)],
    [(107, 78), (98, 87), (97, 98), (86, 107)],
]


@sprites(9)
def tile_sprite(tile: str) -> Image.Image:
    sketch = Sketch((CELL, CELL))
    sketch.rectangle((0, 0, CELL, CELL), _CRUST)
    sketch.rectangle((3, 3, CELL - 3, CELL - 3), LAVA, radius=12)
    for crack in _CRACKS:
        sketch.line(crack, _FLAME, 3)
    sprite = sketch.finish()
    symbols = faces(tile)
    size, spots = (66, [(56, 56)]) if len(symbols) == 1 else (48, [(35, 36), (77, 76)])
    for symbol, spot in zip(symbols, spots, strict=True):
        stamp(sprite, symbol_sprite(symbol, size, GLOW, LAVA), spot)
    return sprite


@sprites(1)
def source_sample() -> Image.Image:
    """A street where lava starts, for the legend."""
    sprite = Image.new("RGB", (80, 80), STREET)
    stamp(sprite, symbol_sprite("vase", 68, LAVA, STREET), (40, 40))
    return sprite


@sprites(1)
def ruin_sample() -> Image.Image:
    sketch = Sketch((40, 40), STREET)
    sketch.rectangle((5, 5, 35, 35), ASH, radius=6)
    return sketch.finish()


@sprites(12)
def gate_sprite(side: str, *, closed: bool, offered: bool) -> Image.Image:
    sketch = Sketch((76, 76))
    x, y = OUTWARDS[side]

    def turned(out: float, across: float) -> Point:
        return 38 + x * out + y * across, 38 + y * out + x * across

    (x0, x1), (y0, y1) = map(sorted, zip(turned(-23, -36), turned(21, 36), strict=True))
    fill = _CRUST if closed else CHOICE if offered else SAFE
    sketch.rectangle((x0, y0, x1, y1), fill, PAPER if offered else None, 3, radius=8)
    if closed:
        for slope in (-12, 12):
            sketch.line([turned(-13, -slope), turned(11, slope)], _FLAME, 7)
    else:
        arrow = [(16, 0), (-2, 20), (-2, 8), (-17, 8), (-17, -8), (-2, -8), (-2, -20)]
        sketch.polygon([turned(*point) for point in arrow], PAPER)
    return sketch.finish()


@sprites(14)
def gate_sign(name: str) -> Image.Image:
    sketch = Sketch((CELL - 2, 22))
    sketch.rectangle((0, 0, CELL - 2, 22), SAFE, radius=4)
    sketch.text((CELL / 2 - 1, 11), name, 16, PAPER, width=CELL - 6)
    return sketch.finish()


@sprites(2)
def plume(*, erupting: bool) -> Image.Image:
    """What comes out of the crater, which is at its middle."""
    sketch = Sketch((160, 140))
    for x, y, radius in [(80, 54, 13), (68, 36, 17), (46, 25, 20), (22, 30, 14)]:
        sketch.circle((x, y), radius, _SMOKE)
    if erupting:
        blaze = [(62, 72), (42, 34), (66, 48), (78, 4), (90, 46), (118, 26), (100, 72)]
        sketch.polygon(blaze, _FLAME)
        rim = [(51, 66), (69, 72), (91, 71), (109, 64)]
        for flow in [
            [(56, 72), (40, 96), (18, 114)],
            [(74, 76), (68, 100), (56, 126)],
            [(92, 76), (98, 94), (96, 112)],
            [(106, 72), (120, 96), (142, 118)],
        ]:
            sketch.line(flow, _FLAME, 9)
        sketch.line(rim, _FLAME, 10)
        sketch.polygon([(70, 72), (66, 54), (79, 32), (92, 54), (90, 72)], GLOW)
    return sketch.finish()
