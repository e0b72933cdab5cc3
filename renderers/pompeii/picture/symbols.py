"""The six lava symbols, each drawn in a square of 100 units."""

from collections.abc import Callable, Sequence

from PIL import Image

from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import sprites


@sprites(32)
def symbol_sprite(symbol: str, size: int, ink: str, ground: str) -> Image.Image:
    """Its details are cut out in the colour of the `ground` that it will lie on."""
    sketch = Sketch((100, 100))
    _SYMBOLS[symbol](sketch, ink, ground)
    return sketch.finish().resize((size, size), Image.Resampling.LANCZOS)


def mirrored(right_half: Sequence[Point]) -> list[Point]:
    return [*right_half, *((100 - x, y) for x, y in reversed(right_half))]


def _scroll(sketch: Sketch, ink: str, ground: str) -> None:
    sketch.rectangle((22, 14, 78, 86), ink)
    sketch.rectangle((4, 3, 82, 26), ink, ground, 3, radius=11)
    sketch.rectangle((18, 74, 96, 97), ink, ground, 3, radius=11)
    for y in (37, 50, 63):
        sketch.line([(33, y), (67, y)], ground, 5)


def _coin(sketch: Sketch, ink: str, ground: str) -> None:
    sketch.circle((50, 50), 45, ink)
    sketch.circle((50, 50), 36, None, ground, 4)
    rays = [(50, 25), (56, 42), (74, 42), (60, 54), (65, 71), (50, 61)]
    sketch.polygon(mirrored(rays), ground)


def _vase(sketch: Sketch, ink: str, ground: str) -> None:
    for left in (12, 58):
        sketch.ellipse((left, 16, left + 30, 52), None, ink, 6)
    neck = [(68, 4), (68, 11), (60, 15), (59, 27), (70, 36)]
    belly = [(77, 47), (77, 58), (71, 72), (57, 86), (67, 92), (67, 97)]
    sketch.polygon(mirrored(neck + belly), ink)
    sketch.line([(25, 54), (75, 54)], ground, 5)


def _column(sketch: Sketch, ink: str, ground: str) -> None:
    sketch.rectangle((30, 18, 70, 86), ink)
    sketch.rectangle((22, 6, 78, 22), ink)
    sketch.rectangle((18, 84, 82, 96), ink, radius=2)
    for x in (22, 78):
        sketch.circle((x, 19), 13, ink)
        sketch.circle((x, 19), 4.5, ground)
    for x in (39, 50, 61):
        sketch.line([(x, 31), (x, 77)], ground, 4)


def _mask(sketch: Sketch, ink: str, ground: str) -> None:
    sketch.ellipse((12, 8, 88, 96), ink)
    sketch.polygon(mirrored([(50, 11), (70, 9), (90, 3), (88, 52)]), ink)
    for left in (23, 56):
        sketch.ellipse((left, 31, left + 21, 45), ground)
    smile = [(50, 66), (62, 64), (73, 58), (68, 73), (59, 81), (50, 83)]
    sketch.polygon(mirrored(smile), ground)


def _helmet(sketch: Sketch, ink: str, ground: str) -> None:
    sketch.polygon(mirrored([(50, 0), (62, 2), (73, 8), (55, 30)]), ink)
    sketch.ellipse((16, 20, 84, 88), ink, ground, 3)
    sketch.polygon(mirrored([(81, 54), (80, 72), (85, 86), (58, 99)]), ink)
    visor = [(50, 67), (54, 62), (54, 52), (72, 49), (72, 59), (60, 67), (58, 100), (50, 100)]
    sketch.polygon(mirrored(visor), ground)


_SYMBOLS: dict[str, Callable[[Sketch, str, str], None]] = {
    "scroll": _scroll,
    "coin": _coin,
    "vase": _vase,
    "column": _column,
    "mask": _mask,
    "helmet": _helmet,
}
