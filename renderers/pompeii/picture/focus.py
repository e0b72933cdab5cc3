"""Which squares a close-up shows."""

from collections.abc import Sequence

from engines.core.events import Event
from engines.core.moves import Seat
from engines.pompeii.areas import squares_in, ways_out
from engines.pompeii.board import COLUMNS, GATES, PLACES, ROWS, SQUARES, Square, faces
from engines.pompeii.events import Died
from engines.pompeii.view import PompeiiView
from renderers.art.sketch import Box
from renderers.art.window import Format, Window, choose_window
from renderers.core.presenter import Overlay
from renderers.pompeii.picture.marks import touched
from renderers.pompeii.picture.trails import GATE_SQUARES

FORMATS = (Format(5, 3, 5), Format(8, 4, len(ROWS)), Format(len(COLUMNS), 5, len(ROWS)))
"""In squares. The last holds the whole city."""

WHOLE_WINDOW = Window(0, 0, len(COLUMNS), len(ROWS))


def window_for(view: PompeiiView, overlay: Overlay, seat: Seat) -> Window:
    """In columns and rows, from 0."""
    offered = [GATE_SQUARES.get(mark, mark) for mark in overlay.candidates]
    latest = [squares for event in reversed(overlay.recent) if (squares := touched(event))]
    needed = offered or [*_open_to(view, seat), *_last_move(overlay.recent)]
    needed += overlay.in_sight
    if not needed:
        return WHOLE_WINDOW
    exits = ways_out(view.city.ground) if view.runs else {}
    wished = [
        *(exits[square].gate.square for square in needed if square in exits),
        *(square for squares in latest for square in squares),
    ]
    boxes = [*map(_box, needed)]
    return choose_window(boxes, map(_box, wished), FORMATS, WHOLE_WINDOW) or WHOLE_WINDOW


def in_sight(window: Window) -> set[Square]:
    """The window's squares, and those around it, whose edges show."""
    left, top, right, bottom = window
    columns, rows = COLUMNS[max(0, left - 1) : right + 1], ROWS[max(0, top - 1) : bottom + 1]
    return {square for square in SQUARES if square[0] in columns and square[1] in rows}


def gates_in_sight(window: Window) -> set[Square]:
    """A gate is on its square's far side, so it doesn't show where only the near edge does."""
    left, top, right, bottom = window
    columns, rows = COLUMNS[left:right], ROWS[top:bottom]
    return {
        at
        for at in in_sight(window) & GATES.keys()
        if (at[1] in rows if GATES[at].side in ("north", "south") else at[0] in columns)
    }


def _last_move(recent: Sequence[Event]) -> list[Square]:
    """With the deaths that came of it."""
    squares: list[Square] = []
    for event in reversed(recent):
        squares += touched(event)
        if touched(event) and not isinstance(event, Died):
            break
    return squares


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
