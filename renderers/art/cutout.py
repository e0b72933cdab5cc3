"""A sprite made ready for one palette and one width of picture.

A sprite with hard edges is mapped to the palette once. Soft edges must be blended with what lies
under them, which indexes can't be. So they are blended in RGB, and the mapped patch is kept for the
next time that they land on the same colours, in whatever place and at whatever table.

This works on Pillow's core images. `Image.paste` and its like take several times longer over their
arguments than over a sprite's pixels, and a board has hundreds of sprites.
"""

import re
from struct import Struct
from threading import Lock
from typing import TYPE_CHECKING, TypeAlias

from cachetools import LRUCache
from PIL import Image

from renderers.art.cache import drawn_once
from renderers.art.palette import Palette
from renderers.art.sprite import Sprite

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore

Rectangle: TypeAlias = tuple[int, int, int, int]

_FAINT = 6
"""An alpha this near to clear or to solid counts as such. Scaling down leaves many of them."""
_SHOWN = bytes(255 * (alpha > _FAINT) for alpha in range(256))
_BLENDED = bytes(255 * (_FAINT < alpha < 255 - _FAINT) for alpha in range(256))
_NOT_SOLID = bytes(255 * (alpha < 255 - _FAINT) for alpha in range(256))
_NEARLY_FULL = 0.9
_LARGE = 4_000
_RUN = re.compile(rb"\xff+(?:\x00{1,12}\xff+)*")
"""Set pixels in a row. Reading a short gap is quicker than skipping it."""

_PATCH_BYTES = 10_000_000
_PATCH_OVERHEAD = 2_000
"""About what a kept patch takes besides its pixels."""


class Cutout:
    def __init__(self, sprite: Sprite, palette: Palette, stride: int) -> None:
        """`stride` is how many bytes apart the picture's rows lie."""
        self._sprite, self._palette = sprite, palette
        image = sprite.image()
        self._bounds = _shown(image.getchannel("A")).getbbox() or (0, 0, 1, 1)
        image = image.crop(self._bounds)
        alpha = image.getchannel("A")
        counts = alpha.histogram()
        area, shown = sum(counts), sum(counts[_FAINT + 1 :])
        soft = any(counts[_FAINT + 1 : 255 - _FAINT])
        # Masks are slow, so a large sprite with few clear pixels is pasted whole, ground and all.
        whole = shown == area or (shown >= _NEARLY_FULL * area and area >= _LARGE)
        fixed = not soft and (shown == area or not whole)
        self._mask = () if whole else (_shown(alpha).im,)
        self._fixed = palette.map(image).im if fixed else None
        """Its pixels, if they are the same on any ground."""
        seen_through = _NOT_SOLID if whole else _BLENDED
        self._ground = Struct("") if fixed else _reader(alpha, seen_through, stride)
        self._stride = stride

    def paste(self, picture: "ImagingCore", pixels: memoryview, x: int, y: int) -> None:
        """Lay it with the sprite's top left corner at a point. `pixels` is the picture's memory."""
        left, top, right, bottom = self._bounds
        box = left, top, right, bottom = left + x, top + y, right + x, bottom + y
        if (patch := self._fixed) is None:
            width, height = picture.size
            if left < 0 or top < 0 or right > width or bottom > height:
                patch = self._blend(picture, box)
            else:
                ground = self._ground.unpack_from(pixels, top * self._stride + left)
                key = self, hash(b"".join(ground))
                with _patches_lock:
                    if (patch := _patches.get(key)) is None:
                        patch = _patches[key] = self._blend(picture, box)
        picture.paste(patch, box, *self._mask)

    def _blend(self, picture: "ImagingCore", box: Rectangle) -> "ImagingCore":
        patch, sprite = picture.crop(box).convert("RGB"), self._sprite.image().im.crop(self._bounds)
        patch.paste(sprite, (0, 0, *patch.size), sprite)
        return self._palette.map_core(patch)


cutout = drawn_once(4096)(Cutout)

_patches = LRUCache[tuple[Cutout, int], "ImagingCore"](
    _PATCH_BYTES, lambda patch: patch.size[0] * patch.size[1] + _PATCH_OVERHEAD
)
_patches_lock = Lock()


def _shown(alpha: Image.Image) -> Image.Image:
    return Image.frombytes("L", alpha.size, alpha.tobytes().translate(_SHOWN))


def _reader(alpha: Image.Image, wanted: bytes, stride: int) -> Struct:
    """Reads, in one call, the bytes of a picture that lie under the `wanted` levels of alpha."""
    flags, width = alpha.tobytes().translate(wanted), alpha.width
    fields, read_to = [], 0
    for row in range(alpha.height):
        for run in _RUN.finditer(flags[row * width : (row + 1) * width]):
            fields.append(f"{row * stride + run.start() - read_to}x{len(run[0])}s")
            read_to = row * stride + run.end()
    return Struct("".join(fields))
