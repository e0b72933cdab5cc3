"""A part of the map, with the tracks that end the game above it, and below it where it lies."""

from collections.abc import Mapping

from PIL.Image import Image

from engines.contagion.board import CUBES_A_CITY
from engines.contagion.view import ContagionView
from engines.core.moves import Seat, Words
from renderers.art.collage import Blank, Collage
from renderers.art.palette import Palette
from renderers.art.sketch import Point
from renderers.art.sprite import scaled, sprites
from renderers.art.window import Format, Window
from renderers.contagion.picture import pieces
from renderers.contagion.picture.badges import verdict
from renderers.contagion.picture.inks import Stencil
from renderers.contagion.picture.key import Key
from renderers.contagion.picture.layout import Layout
from renderers.contagion.picture.theme import WHITE, Theme
from renderers.contagion.picture.tracks import FEW_TRACKS_HEIGHT, draw_few_tracks
from renderers.core.voice import Voice

FORMATS = (Format(640, 440, 640), Format(800, 520, 800), Format(960, 600, 840))
"""In the first, a city's name is 10 px high on a screen 360 px wide."""

_GAP = 8
_LOCATOR = (180, 116)
"""The most room that the small map takes."""


class CloseUp:
    """What surrounds the map grows with the window, so on a screen it is always the same size."""

    def __init__(
        self, layout: Layout, theme: Theme, voice: Voice, view: ContagionView, window: Window
    ) -> None:
        self._layout, self._theme, self._voice, self._view = layout, theme, voice, view
        self._window, self._parts = window, layout.parts(window)
        self._zoom = window.width / FORMATS[0].width
        left, top, right, bottom = layout.frame
        self._scale = self._zoom * min(_LOCATOR[0] / (right - left), _LOCATOR[1] / (bottom - top))

    def draw(
        self, board: Collage, palette: Palette, key: Key, pawns: Mapping[Seat, str], gone: Words
    ) -> Collage:
        """`board` has the whole map, and `gone` are the eradicated diseases."""
        theme, window, zoom = self._theme, self._window, self._zoom
        gap, locator = round(_GAP * zoom), _outline(self._layout, theme, self._scale)
        notch = (locator.width + gap, locator.height)
        legend = key.legend(key.kinds(self._parts), round(18 * zoom), window.width - 2 * gap, notch)
        result = self._view.result
        banner = verdict(self._voice, result) if result else None
        tracks = round(FEW_TRACKS_HEIGHT * zoom)
        top = tracks + (banner.height + gap if banner else 0)
        foot = top + window.height + gap
        height = foot + max(legend.height, locator.height) + gap

        picture = Collage(Blank((window.width, height), theme.panel, palette))
        draw_few_tracks(picture, theme, self._voice, self._view, gone, zoom)
        if banner:
            picture.stamp(banner, (window.width / 2, tracks), "mt")
        x = 0
        for part in self._parts:
            picture.inset(board, part, (x, top))
            x += part.width
        for y in (top, foot - gap):
            picture.line((0, y), (window.width, y), theme.rule, 2)
        legend.draw(picture, (gap, foot))
        corner = (window.width - gap - locator.width, foot)
        picture.stamp(locator, corner, "lt")
        self._locate(picture, corner, pawns)
        return picture

    def _locate(self, picture: Collage, corner: Point, pawns: Mapping[Seat, str]) -> None:
        """On the small map: the window, each city with three cubes, and the pawns."""
        layout, zoom = self._layout, self._zoom

        def small(x: float, y: float) -> Point:
            across, down = x - layout.frame[0], y - layout.frame[1]
            return corner[0] + across * self._scale, corner[1] + down * self._scale

        for left, top, right, bottom in self._parts:
            a, b, c, d = (small(x, y) for x in (left, right) for y in (top, bottom))
            for side in ((a, b), (c, d), (a, c), (b, d)):
                picture.line(*side, WHITE, 2)
        for city, counts in self._view.cubes.items():
            for colour in (colour for colour, count in counts.items() if count == CUBES_A_CITY):
                full = pieces.city(self._theme, colour, CUBES_A_CITY)
                picture.stamp(scaled(full, 0.18 * zoom), small(*layout.points[city]))
        for seat, city in pawns.items():
            x, y = small(*layout.points[city])
            beside = [other for other in pawns if pawns[other] == city]
            x += 7 * zoom * (beside.index(seat) - (len(beside) - 1) / 2)
            picture.stamp(scaled(pieces.pawn(seat, False), 0.36 * zoom), (x, y))


@sprites(2 * len(FORMATS))
def _outline(layout: Layout, theme: Theme, scale: float) -> Image:
    left, top, right, bottom = layout.frame
    sketch = Stencil((round((right - left) * scale), round((bottom - top) * scale)), theme.page)
    for coast in layout.coast.land:
        sketch.polygon([((x - left) * scale, (y - top) * scale) for x, y in coast], theme.rule)
    return sketch.finish()
