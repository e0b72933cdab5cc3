"""Where things are on the board's picture, and their colours."""

from functools import cache

from engines.pompeii.board import COLUMNS, ROWS, Gate, Square
from renderers.art.palette import Palette
from renderers.art.sketch import Box, Point

CELL = 112
LEFT, TOP = 80, 80
RIGHT, BOTTOM = LEFT + len(COLUMNS) * CELL, TOP + len(ROWS) * CELL
SCORES_TOP = BOTTOM + 58
LEGEND_TOP = SCORES_TOP + 122
SIZE = (RIGHT + 56, LEGEND_TOP + 38)

NIGHT = "#1f232b"
PANEL = "#323843"
INK = "#16181d"
PAPER = "#ffffff"
MUTED = "#b4bcc9"
STREET = "#e9e1cf"
ASH = "#d6cdb9"
LAVA = "#b5200f"
GLOW = "#ffd45e"
SAFE = "#1d8a4a"
CHOICE = "#0a6cff"
BUILDING_COLOURS = {
    "grey": "#6f7885",
    "purple": "#6d3f96",
    "turquoise": "#148a93",
    "brown": "#85522c",
    None: "#cdb27c",
}
PALETTE = Palette.load("renderers.pompeii.picture")

OUTWARDS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@cache
def centre(square: Square) -> Point:
    column, row = COLUMNS.index(square[0]), ROWS.index(square[1])
    return LEFT + (column + 0.5) * CELL, TOP + (row + 0.5) * CELL


def beside(square: Square, right: float, down: float) -> Point:
    """A point at this offset from a square's centre."""
    x, y = centre(square)
    return x + right, y + down


def box(first: Square, last: Square, inset: float = 0) -> Box:
    """From the top left of one square to the bottom right of another."""
    half = CELL / 2 - inset
    return (*beside(first, -half, -half), *beside(last, half, half))


def gateway(gate: Gate) -> Point:
    """The point just outside the wall at a gate."""
    x, y = OUTWARDS[gate.side]
    return beside(gate.square, x * (CELL / 2 + 22), y * (CELL / 2 + 22))
