"""Drawing in few colours, since the many shades of smooth edges make up most of a PNG's size."""

from collections.abc import Iterable

from PIL import Image, ImageColor

from renderers.art.lettering import draw_lettering
from renderers.art.palette import Palette
from renderers.art.sketch import Sketch
from renderers.art.sprite import sprites

_THREE_SHADES = [0] * 72 + [140] * 108 + [255] * 76


class Stencil(Sketch):
    """A sprite with hard edges, for what a board repeats dozens of times."""

    def finish(self) -> Image.Image:
        return self._image.resize(self._size, Image.Resampling.NEAREST)


@sprites(2048)
def print_line(text: str, size: int, fill: str, width: float | None = None) -> Image.Image:
    """Lettering with a single shade between ink and paper."""
    sprite = draw_lettering(text, size, fill, width=width)
    sprite.putalpha(sprite.getchannel("A").point(_THREE_SHADES))
    return sprite


def blend(a: str, b: str) -> str:
    """Halfway between two colours."""
    pairs = zip(ImageColor.getrgb(a), ImageColor.getrgb(b), strict=True)
    return "#" + "".join(f"{(x + y) // 2:02x}" for x, y in pairs)


def reprint(picture: Image.Image, inks: Iterable[str]) -> Image.Image:
    """Give each pixel the nearest of the inks, and make a sprite's pixels either solid or clear."""
    flat = Palette.of(inks).map(picture).convert("RGB")
    if picture.mode == "RGBA":
        flat.putalpha(picture.getchannel("A").point([0] * 112 + [255] * 144))
    return flat
