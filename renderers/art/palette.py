"""A game's fixed set of colours. A picture drawn in them is ready to be compressed."""

from collections.abc import Iterable
from importlib.resources import files
from typing import TYPE_CHECKING

from PIL import Image, ImageColor

from renderers.art.cache import drawn_once

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore


class Palette:
    def __init__(self, rgb: bytes) -> None:
        """Three bytes for each of at most 256 colours."""
        self.rgb = rgb
        self._swatch = Image.new("P", (1, 1))
        self._swatch.putpalette(rgb)

    @classmethod
    def of(cls, colours: Iterable[str]) -> "Palette":
        return cls(bytes(part for colour in colours for part in ImageColor.getrgb(colour)))

    @classmethod
    def load(cls, package: str) -> "Palette":
        """A package's `palette.txt`, which `python -m benchmarks.palettes` writes."""
        return cls.of(files(package).joinpath("palette.txt").read_text("utf-8").split())

    def map(self, image: Image.Image) -> Image.Image:
        """Give each pixel the nearest colour. Transparency is dropped."""
        rgb = image if image.mode == "RGB" else image.convert("RGB")
        return rgb.quantize(palette=self._swatch, dither=Image.Dither.NONE)

    def map_core(self, rgb: "ImagingCore") -> "ImagingCore":
        """`map`, for one of Pillow's core images."""
        mapped: ImagingCore = rgb.convert("P", Image.Dither.NONE, self._swatch.im)
        return mapped

    @drawn_once(512)
    def index(self, colour: str) -> int:
        return self.map(Image.new("RGB", (1, 1), colour)).tobytes()[0]
