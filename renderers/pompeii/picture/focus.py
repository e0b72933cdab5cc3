"""Which squares a close-up shows."""

from engines.core.moves import Seat
from engines.pompeii.areas import squares_in, ways_out
from engines.pompeii.board import COLUMNS, PLACES, ROWS, SQUARES, Square, faces
from engines.pompeii.view import PompeiiView
from renderers.art.sketch import Box
from renderers.art.window import Format, Window, choose_window
from renderers.core.presenter import Overlay
from renderers.pompeii.picture.marks import GATE_SQUARES, touched

FORMATS = (Format(5, 3, 5), Format(8, 4, len(ROWS)), Format(len(COLUMNS), 5, len(ROWS)))
"""In squares. The last holds the whole city."""

_WHOLE_CITY = Window(0, 0, len(COLUMNS), len(ROWS))


def window_for(view: PompeiiView, overlay: Overlay, seat: Seat) -> Window:
    """In columns and rows, from 0."""
    offered = [GATE_SQUARES.get(mark, mark) for mark in overlay.candidates]
    latest = [squares for event in reversed(overlay.recent) if (squares := touched(event))]
    needed = offered or [*_open_to(view, seat), *(latest[0] if latest else ())]
    needed += overlay.in_sight
    if not needed:
        return _WHOLE_CITY
    exits = ways_out(view.city.ground) if view.runs else {}
    wished = [
        *(exits[square].gate.square for square in needed if square in exits),
        *(square for squares in latest for square in squares),
    ]
    boxes = [*map(_box, needed)]
    return choose_window(boxes, map(_box, wished), FORMATS, _WHOLE_CITY) or _WHOLE_CITY


def in_sight(window: Window) -> set[Square]:
    """The window's squares, and those around it, whose edges show."""
    left, top, right, bottom = window
    columns, rows = COLUMNS[max(0, left - 1) : right + 1], ROWS[max(0, top - 1) : bottom + 1]
    return {square for square in SQUARES if square[0] in columns and square[1] in rows}


def _open_to(view: PompeiiView, seat: Seat) -> list[Square]:
    """Where a seat could act next, as far as a spectator can tell."""
    city, fated = view.city, view.tile or view.omen
    if view.result or seat != (view.god if fated and view.god else view.turn):
        return []
    if view.tile:
        return [at for face in faces(view.tile) for at in squares_in(city.lava_sites(face))]
    if view.omen:
        return [*city.pieces]
    return city.squares_of(seat) if view.phase.erupted else [*PLACES]


def _box(square: Square) -> Box:
    column, row = COLUMNS.index(square[0]), ROWS.index(square[1])
    return column, row, column + 1, row + 1
