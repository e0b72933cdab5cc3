"""Choosing the part of a board that a close-up shows."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, inf
from typing import NamedTuple

from renderers.art.sketch import Box


class Window(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top


class Format(NamedTuple):
    """A size of window. It grows taller to hold more, since only width makes a picture small."""

    width: int
    least_height: int
    most_height: int

    def holds(self, box: Box) -> bool:
        return box[2] - box[0] <= self.width and box[3] - box[1] <= self.most_height


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def choose_window(
    needed: Sequence[Box],
    wished: Iterable[Box],
    formats: Iterable[Format],
    frame: Box,
    *,
    wraps: bool = False,
) -> Window | None:
    """The first format that holds all that is needed, placed to take in what wishes it can.

    Earlier wishes come first. If the frame `wraps`, its left and right edges meet, and the window
    may overhang either.
    """
    left, top, right, bottom = frame

    def placed(box: Box) -> Box:
        shift = round((needed[0][0] - box[0]) / (right - left)) * (right - left) * wraps
        x0, x1 = floor(max(box[0], left)) + shift, ceil(min(box[2], right)) + shift
        return x0, floor(max(box[1], top)), x1, ceil(min(box[3], bottom))

    core = union(map(placed, needed))
    chosen = next((each for each in formats if each.holds(core)), None)
    if chosen is None:
        return None
    for box in wished:
        if chosen.holds(more := union((core, placed(box)))):
            core = more
    x0, y0, x1, y1 = core
    if x0 < left or x1 > right:
        left, right = -inf, inf
    height = int(max(chosen.least_height, y1 - y0))
    x, y = _centred(x0, x1, chosen.width, left, right), _centred(y0, y1, height, top, bottom)
    return Window(x, y, x + chosen.width, y + height)


def _centred(start: float, end: float, length: int, least: float, most: float) -> int:
    """Where a stretch begins that is centred on another, as far as its bounds allow."""
    return int(min(max((start + end - length) // 2, least), most - length))
