"""Washes of colour over regions."""

from PIL.Image import Image

from engines.iberia.board import REGIONS
from renderers.art.cache import drawn_once
from renderers.art.collage import Collage
from renderers.art.sketch import Sketch
from renderers.iberia.picture.background import LAYOUT

_CLEAR = "#00000000"


def wash(picture: Collage, region: str, fill: str) -> None:
    """Colour a region, and leave the routes around it showing."""
    corner, mask = _mask(region)
    picture.fill(mask, corner, fill)


@drawn_once(len(REGIONS))
def _mask(region: str) -> tuple[tuple[int, int], Image]:
    points = [LAYOUT.points[city] for city in REGIONS[region]]
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    sketch = Sketch((max(xs) - left, max(ys) - top), scale=1)
    sketch.polygon([(x - left, y - top) for x, y in points], "white", _CLEAR, 7)
    return (left, top), sketch.finish().getchannel("A").convert("1")
