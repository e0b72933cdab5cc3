"""A picture as a list of layers, which can be flattened in true colour or in its game's palette."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from PIL import Image
from PIL.ImageDraw import ImageDraw

from renderers.art.cache import drawn_once
from renderers.art.memory import release_freed_memory
from renderers.art.palette import Palette
from renderers.art.sheet import Sheet
from renderers.art.sketch import Box, Point
from renderers.art.sprite import Sprite, corner_of, stamp
from renderers.art.window import Window

_Ink: TypeAlias = Callable[[str], str | int]
"""Turns a colour into what Pillow draws it with: itself, or its index in a palette."""
_Shape: TypeAlias = Callable[[ImageDraw, _Ink], None]
Placed: TypeAlias = tuple[Sprite, int, int]
"""A sprite, and its top left corner."""


def place(sprite: Sprite, at: Point, anchor: str = "mm") -> Placed:
    x, y = corner_of(sprite.size, at, anchor)
    return sprite, x, y


class Backdrop(NamedTuple):
    """The still part of a board. Each of its two forms is drawn when it is first wanted."""

    draw: Callable[[], Image.Image]
    palette: Palette

    @drawn_once(8)
    def in_rgb(self) -> Image.Image:
        return self.draw().convert("RGB")

    @drawn_once(8)
    def in_palette(self) -> Sheet:
        sheet = Sheet.of(self.draw(), self.palette)
        release_freed_memory()
        return sheet


class Blank(NamedTuple):
    """A ground of one colour."""

    size: tuple[int, int]
    colour: str
    palette: Palette


class _Inset(NamedTuple):
    source: "Collage"
    window: Window
    corner: tuple[int, int]


class Collage:
    """Later layers cover earlier ones. Shapes have hard edges; for smooth ones, stamp a sprite."""

    def __init__(self, ground: Backdrop | Blank) -> None:
        self._ground = ground
        self._layers: list[Placed | _Shape | _Inset] = []

    def stamp(self, sprite: Sprite, at: Point, anchor: str = "mm") -> None:
        """Lay a sprite, with its `anchor` at a point: see `corner_of`."""
        self._layers.append(place(sprite, at, anchor))

    def add(self, sprites: Iterable[Placed]) -> None:
        self._layers += sprites

    def line(self, start: Point, end: Point, fill: str, width: int) -> None:
        self._layers.append(lambda draw, ink: draw.line((start, end), ink(fill), width))

    def rectangle(self, box: Box, fill: str) -> None:
        """The box includes its right and bottom edges."""
        self._layers.append(lambda draw, ink: draw.rectangle(box, ink(fill)))

    def fill(self, mask: Image.Image, corner: tuple[int, int], colour: str) -> None:
        """Colour the pixels that are set in a mask of mode 1."""
        self._layers.append(lambda draw, ink: draw.bitmap(corner, mask, ink(colour)))

    def inset(self, source: "Collage", window: Window, corner: tuple[int, int]) -> None:
        """Lay a part of another collage, which must have the same palette.

        The part is drawn where it lies on its own ground and then copied, so that a close-up uses
        the sprites and patches that its whole board has already paid for.
        """
        self._layers.append(_Inset(source, window, corner))

    def in_rgb(self) -> Image.Image:
        ground = self._ground
        if isinstance(ground, Blank):
            picture = Image.new("RGB", ground.size, ground.colour)
        else:
            picture = ground.in_rgb().copy()
        draw = ImageDraw(picture)
        for layer in self._layers:
            if isinstance(layer, _Inset):
                picture.paste(layer.source.in_rgb().crop(layer.window), layer.corner)
            elif isinstance(layer, tuple):
                stamp(picture, layer[0], layer[1:], "lt")
            else:
                layer(draw, str)
        return picture

    def in_palette(self, within: Window | None = None) -> Sheet:
        """Sprites that lie wholly outside `within` are left out."""
        ground, palette = self._ground, self._ground.palette
        if isinstance(ground, Blank):
            sheet = Sheet.blank(ground.size, palette, ground.colour)
        else:
            sheet = ground.in_palette().copy()
        draw = ImageDraw(sheet.image)
        left, top, right, bottom = within or (0, 0, *sheet.size)
        for layer in self._layers:
            if isinstance(layer, _Inset):
                source, window, corner = layer
                sheet.image.paste(source.in_palette(window).image.crop(window), corner)
            elif isinstance(layer, tuple):
                sprite, x, y = layer
                if left - sprite.width < x < right and top - sprite.height < y < bottom:
                    sheet.stamp(sprite, x, y)
            else:
                layer(draw, palette.index)
        return sheet
