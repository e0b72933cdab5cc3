"""Some columns and rows of the city, with their letters and numbers, the scores and a legend."""

from engines.pompeii.board import COLUMNS, ROWS
from engines.pompeii.view import PompeiiView
from renderers.art.collage import Blank, Collage
from renderers.art.lettering import lettering
from renderers.art.sketch import Point
from renderers.art.sprite import scaled
from renderers.art.window import Window
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.pompeii.picture.key import legend
from renderers.pompeii.picture.layout import (
    CELL,
    GLOW,
    LEFT,
    MUTED,
    NIGHT,
    PALETTE,
    PANEL,
    PAPER,
    TOP,
)
from renderers.pompeii.picture.panels import scores, stage
from renderers.pompeii.picture.pieces import laurel, piece
from renderers.pompeii.picture.sprites import tile_sprite

_RIM = 45
"""How much shows beyond the outer squares: enough for a gate."""
_WIDTH, _RULER, _SCORES, _GAP = 680, 30, 128, 8
"""At a zoom of 1."""
_STAGE = 236
_SMALL = 19


class CloseUp:
    """What surrounds the city grows with the window, so on a screen it is always the same size."""

    def __init__(self, voice: Voice, view: PompeiiView, overlay: Overlay, squares: Window) -> None:
        self._view, self._voice, self._squares = view, voice, squares
        left, top, right, bottom = (CELL * edge for edge in squares)
        self._window = Window(
            LEFT + left - _RIM, TOP + top - _RIM, LEFT + right + _RIM, TOP + bottom + _RIM
        )
        self._zoom = self._window.width / (_WIDTH - _RULER)
        self._ruler, gap = self._px(_RULER), self._px(_GAP)
        self._width = self._ruler + self._window.width
        size = self._px(_SMALL)
        self._legend = legend(voice, view, overlay, squares, size, self._width - 2 * gap)
        self._foot = self._ruler + self._window.height + gap
        height = self._foot + self._legend.height + gap + self._px(_SCORES)
        self._scores_top = height / self._zoom - _SCORES
        self._picture = Collage(Blank((self._width, height), NIGHT, PALETTE))

    def draw(self, city: Collage) -> Collage:
        picture = self._picture
        picture.inset(city, self._window, (self._ruler, self._ruler))
        self._draw_rulers()
        self._legend.draw(picture, (self._px(_GAP), self._foot))
        bottom = self._px(self._scores_top + _SCORES)
        picture.rectangle((0, self._px(self._scores_top), self._width, bottom), PANEL)
        self._draw_stage()
        self._draw_scores()
        return picture

    def _px(self, measure: float) -> int:
        return round(measure * self._zoom)

    def _at(self, x: float, y: float) -> Point:
        """A point of the scores' panel."""
        return x * self._zoom, (self._scores_top + y) * self._zoom

    def _write(
        self, text: object, at: Point, size: int, fill: str, anchor: str = "mm", width: int = 0
    ) -> None:
        words = lettering(str(text), self._px(size), fill, width=self._px(width))
        self._picture.stamp(words, at, anchor)

    def _draw_rulers(self) -> None:
        left, top, right, bottom = self._squares
        first, middle = self._ruler + _RIM + CELL / 2, self._ruler / 2
        for index, column in enumerate(COLUMNS[left:right]):
            self._write(column, (first + CELL * index, middle), 24, PAPER)
        for index, row in enumerate(ROWS[top:bottom]):
            self._write(row, (middle, first + CELL * index), 24, PAPER)

    def _draw_stage(self) -> None:
        title, left = stage(self._voice, self._view)
        x, ink = 12, PAPER
        if tile := self._view.tile:
            x, ink = 88, GLOW
            self._picture.stamp(scaled(tile_sprite(tile), 0.6 * self._zoom), self._at(12, 46), "lm")
        self._write(title, self._at(x, 46), 24, ink, "lm", _STAGE - x)
        self._write(left, self._at(12, 102), _SMALL, MUTED, "lm", _STAGE - 12)

    def _draw_scores(self) -> None:
        """A column for each seat."""
        view, start = self._view, _STAGE + 104
        pitch = (_WIDTH - start) / len(view.seats)
        for column, seat in enumerate(view.seats):
            x = start + pitch * (column + 0.5)
            self._picture.stamp(piece(seat, self._px(34), view.meeples), self._at(x, 22))
            if view.result and seat in view.result.winners:
                self._picture.stamp(scaled(laurel(), 0.6 * self._zoom), self._at(x + 28, 20))
            for row, (key, count) in enumerate(scores(view, seat).items()):
                y = 55 + 27 * row
                self._write(count, self._at(x, y), 24, PAPER if row else GLOW)
                if not column:
                    label = self._voice(f"picture-{key}")
                    self._write(label, self._at(start, y), _SMALL, MUTED, "rm", 100)
