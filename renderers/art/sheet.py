"""A picture in a palette, laid out in memory as a PNG holds it."""

from typing import Self

from PIL import Image

from renderers.art.cutout import cutout
from renderers.art.palette import Palette
from renderers.art.sprite import Sprite


class Sheet:
    def __init__(self, size: tuple[int, int], palette: Palette, buffer: bytearray) -> None:
        """`buffer` has a 0 before each row, which is PNG for "not filtered", and one at its end."""
        self.size, self.palette, self._buffer = size, palette, buffer
        self._stride = size[0] + 1
        self._pixels = memoryview(buffer)[1:]
        layout = ("raw", "P", self._stride, 1)
        self.image = Image.frombuffer("P", size, self._pixels, *layout)  # type: ignore[arg-type]
        """The same memory, as Pillow sees it."""
        self.image.putpalette(palette.rgb)
        self.image.readonly = 0  # Or Pillow would draw on a copy.
        self._core = self.image.im

    @classmethod
    def blank(cls, size: tuple[int, int], palette: Palette, colour: str) -> Self:
        row = bytearray([0]) + bytes([palette.index(colour)]) * size[0]
        buffer = row * (size[1] + 1)
        del buffer[-size[0] :]
        return cls(size, palette, buffer)

    @classmethod
    def of(cls, image: Image.Image, palette: Palette) -> Self:
        rows = palette.map(image).tobytes("raw", "P", image.width + 1)  # Each padded with a 0.
        return cls(image.size, palette, bytearray(1) + rows)

    @property
    def rows(self) -> memoryview:
        """What a PNG compresses."""
        return memoryview(self._buffer)[:-1]

    def copy(self) -> "Sheet":
        return Sheet(self.size, self.palette, self._buffer.copy())

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        """Lay a sprite with its top left corner at a point. It may overhang the edges."""
        cutout(sprite, self.palette, self._stride).paste(self._core, self._pixels, x, y)
