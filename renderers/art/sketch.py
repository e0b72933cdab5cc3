"""Smooth shapes. Pillow draws them jagged, so they are drawn large and scaled down."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import TypeAlias

from PIL import Image, ImageDraw

from renderers.art.lettering import fitting_size, font

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]


class Sketch:
    """All measures are in pixels of the finished picture. Paint replaces; it doesn't blend."""

    def __init__(
        self, size: tuple[int, int], background: str | None = None, scale: int = 0
    ) -> None:
        """Without a background it makes a sprite, which is small and so can be drawn finer."""
        self._size = size
        self._scale = scale or (2 if background else 4)
        large = (size[0] * self._scale, size[1] * self._scale)
        self._image = Image.new("RGB" if background else "RGBA", large, background or 0)
        self._draw = ImageDraw.Draw(self._image)

    def polygon(
        self,
        points: Sequence[Point],
        fill: str | None,
        outline: str | None = None,
        width: float = 1,
    ) -> None:
        if fill:
            self._draw.polygon(self._points(points), fill)
        if outline:
            self.line([*points, points[0]], outline, width)

    def line(self, points: Sequence[Point], fill: str, width: float = 1) -> None:
        self._draw.line(self._points(points), fill, self._width(width), joint="curve")
        if width > 2:
            for end in (points[0], points[-1]):
                self.circle(end, width / 2 - 0.5 / self._scale, fill)

    def dashes(self, points: Sequence[Point], fill: str, width: float, dash: float) -> None:
        for (x0, y0), (x1, y1) in pairwise(points):
            parts = 2 * round(dist((x0, y0), (x1, y1)) / dash / 2) + 1
            marks = [
                (x0 + (x1 - x0) * i / parts, y0 + (y1 - y0) * i / parts) for i in range(parts + 1)
            ]
            for start in range(0, parts, 2):
                self.line(marks[start : start + 2], fill, width)

    def ellipse(
        self, box: Box, fill: str | None, outline: str | None = None, width: float = 1
    ) -> None:
        self._draw.ellipse(self._box(box), fill, outline, self._width(width))

    def circle(
        self,
        at: Point,
        radius: float,
        fill: str | None,
        outline: str | None = None,
        width: float = 1,
    ) -> None:
        x, y = at
        self.ellipse((x - radius, y - radius, x + radius, y + radius), fill, outline, width)

    def rectangle(
        self,
        box: Box,
        fill: str | None,
        outline: str | None = None,
        width: float = 1,
        radius: float = 0,
    ) -> None:
        corner = radius * self._scale
        self._draw.rounded_rectangle(self._box(box), corner, fill, outline, self._width(width))

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        fill: str,
        anchor: str = "mm",
        width: float | None = None,
    ) -> None:
        face = font((fitting_size(text, size, width) if width else size) * self._scale)
        self._draw.text(self._points([at])[0], text, fill, face, anchor)

    def finish(self) -> Image.Image:
        return self._image.resize(self._size, Image.Resampling.LANCZOS)

    def _points(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def _box(self, box: Box) -> list[Point]:
        return self._points([box[:2], box[2:]])

    def _width(self, width: float) -> int:
        return max(1, round(width * self._scale))
