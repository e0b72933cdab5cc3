"""Names, on the map and on cards."""

import re
from collections.abc import Callable
from typing import TypeAlias

from PIL import Image

from renderers.art.cache import drawn_once
from renderers.art.collage import Collage
from renderers.art.lettering import draw_lettering, fitting_size, font
from renderers.art.sketch import Point
from renderers.art.sprite import Sprite, sprites, stamp
from renderers.contagion.picture.inks import blend, print_line, reprint
from renderers.contagion.picture.shapes import plate
from renderers.contagion.picture.theme import INK, Theme

Icon: TypeAlias = Callable[[], Sprite]
"""Draws what goes before a name."""

_SIZE = 18
_LEADING = 20
_LONGEST_LINE = 150
_LEAN = 16
"""A name set diagonally from its city overlaps the city's middle by this many pixels across."""

_ANY_HEIGHT = 999


@drawn_once(1024)
def _two_lines(name: str, size: int, width: float) -> list[str]:
    """A name that is too long, broken as evenly as its words allow."""
    length = font(size).getlength
    breaks = [gap.end() for gap in re.finditer(r"(?<!\.)[ ・-]", name)]
    if length(name) <= width or not breaks:
        return [name]
    splits = ([name[:at].rstrip(), name[at:]] for at in breaks)
    return min(splits, key=lambda lines: max(map(length, lines)))


def write_name(
    picture: Collage,
    name: str,
    size: int,
    fill: str,
    start: Point,
    width: int,
    height: int = _ANY_HEIGHT,
) -> None:
    """Write a name on one line if it need shrink only a little, and otherwise on two."""
    for sprite, down in _name_lines(name, size, fill, width, height):
        picture.stamp(sprite, (start[0], start[1] + down), "lm")


@drawn_once(2048)
def _name_lines(
    name: str, size: int, fill: str, width: int, height: int
) -> list[tuple[Sprite, float]]:
    """Each line, and how far its middle is below the name's."""
    small = min(round(size * 0.75), height // 2 - 1)
    lines = _two_lines(name, small + 1, width)
    size = min(fitting_size(line, small if lines[1:] else size, width) for line in lines)
    return [
        (print_line(line, size, fill), (row - (len(lines) - 1) / 2) * (size + 1))
        for row, line in enumerate(lines)
    ]


@sprites(800)
def nameplate(theme: Theme, name: str, highlight: str | None, icon: Icon | None) -> Image.Image:
    """A city's name as a sprite. A highlight doesn't change its size, so nothing moves for one."""
    lines = _two_lines(name, _SIZE, _LONGEST_LINE)
    width = max(round(font(_SIZE).getlength(line)) for line in lines) + 8
    indent = icon().width if icon else 0
    size = (indent + width, _LEADING * len(lines) + 4)
    sprite = plate(size, highlight, radius=6).image() if highlight else Image.new("RGBA", size)
    ink, paper = (INK, highlight) if highlight else (theme.text, theme.halo)
    for row, line in enumerate(lines):
        words = draw_lettering(line, _SIZE, ink, paper)
        stamp(sprite, words, (indent + width / 2, 12 + _LEADING * row))
    sprite = reprint(sprite, (paper, blend(paper, ink), ink))
    if icon:
        stamp(sprite, icon(), (1, size[1] / 2), "lm")
    return sprite


def beside(city: Point, footprint: tuple[int, int], side: str, size: tuple[int, int]) -> Point:
    """Where a name's middle goes: right beside its city, and further out as the cubes take more
    room.
    """
    east, south = ("e" in side) - ("w" in side), ("s" in side) - ("n" in side)
    across = size[0] / 2 + (-_LEAN if south else footprint[0] / 2)
    return city[0] + east * across, city[1] + south * (size[1] + footprint[1]) / 2
