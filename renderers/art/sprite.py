"""Small pictures that are drawn once and stamped many times."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from isal import isal_zlib
from PIL import Image

from renderers.art.cache import drawn_once

P = ParamSpec("P")

_ANCHORS = {h + v: (x / 2, y / 2) for x, h in enumerate("lmr") for y, v in enumerate("tmb")}


class Sprite:
    """It never changes. Its true colours are seldom needed, so they are kept compressed."""

    __slots__ = ("_packed", "height", "size", "width")

    def __init__(self, image: Image.Image) -> None:
        rgba = image.convert("RGBA")
        self.size = self.width, self.height = rgba.size
        self._packed = isal_zlib.compress(rgba.tobytes())

    def image(self) -> Image.Image:
        """A fresh RGBA copy."""
        return Image.frombuffer("RGBA", self.size, isal_zlib.decompress(self._packed))


def sprites(kept: int) -> Callable[[Callable[P, Image.Image]], Callable[P, Sprite]]:
    """Turn what a function draws into a sprite, and keep the last `kept` of them."""

    def decorate(draw: Callable[P, Image.Image]) -> Callable[P, Sprite]:
        @wraps(draw)
        def make(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            return Sprite(draw(*args, **kwargs))

        return drawn_once(kept)(make)

    return decorate


@sprites(256)
def scaled(sprite: Sprite, factor: float) -> Image.Image:
    size = round(sprite.width * factor), round(sprite.height * factor)
    return sprite.image().resize(size, Image.Resampling.LANCZOS)


def corner_of(size: tuple[int, int], at: tuple[float, float], anchor: str) -> tuple[int, int]:
    """Where a sprite's top left corner goes.

    `anchor` is the sprite's point that goes at `at`: left, middle or right (`l`, `m`, `r`), then
    top, middle or bottom (`t`, `m`, `b`).
    """
    across, down = _ANCHORS[anchor]
    return round(at[0] - size[0] * across), round(at[1] - size[1] * down)


def stamp(
    picture: Image.Image, sprite: Sprite | Image.Image, at: tuple[float, float], anchor: str = "mm"
) -> None:
    """Lay a sprite, or an RGBA image, on an image in true colour."""
    image = sprite.image() if isinstance(sprite, Sprite) else sprite
    corner = corner_of(image.size, at, anchor)
    if picture.mode == "RGBA":
        picture.alpha_composite(image, corner)
    else:
        picture.paste(image, corner, image)
