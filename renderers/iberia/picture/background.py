"""The empty map."""

from PIL.Image import Image

from engines.iberia.board import BOARD, SOLID, route
from renderers.art.collage import Backdrop
from renderers.art.palette import Palette
from renderers.art.sketch import Point, Sketch
from renderers.contagion.picture.inks import blend, reprint
from renderers.contagion.picture.layout import SIZE, Layout
from renderers.contagion.picture.shapes import around
from renderers.contagion.picture.theme import Theme
from renderers.contagion.picture.tracks import mounted

LAYOUT = Layout("renderers.iberia.picture", BOARD)
THEME = Theme(
    page="#4a3222",
    panel="#f6ecd2",
    rule="#bca37a",
    text="#2e1d10",
    faint="#6e5436",
    halo="#f6ecd2",
    edge="#2e1d10",
    accent="#8a2c1c",
    danger="#d0102c",
    alarm="#c00c24",
    choice="#00a896",
)

_LAND = "#ecdcb0"
_SEA = "#b4ccc0"
_SHALLOWS = "#9cbab2"
_SHORE = "#6c8c88"
ROUTE = "#7c5a38"
_ROSE = (1170, 196)
_TITLE = (140, 1122)
_BORDER = 9
_DEGREE = 52


def _draw_map() -> Image:
    sketch = Sketch(SIZE, _SEA)
    for outline in LAYOUT.coast.land:
        sketch.polygon(outline, None, _SHALLOWS, 22)
    for outline in LAYOUT.coast.land:
        sketch.polygon(outline, _LAND, _SHORE, 1.5)
    for a, b in BOARD.routes:
        ends = LAYOUT.points[a], LAYOUT.points[b]
        if route(a, b) in SOLID:
            sketch.line(ends, ROUTE, 3)
        else:
            sketch.dashes(ends, ROUTE, 3, 8)
    _compass_rose(sketch, _ROSE)
    sketch.text(_TITLE, "I B E R I A", 30, ROUTE)
    sketch.text((_TITLE[0], _TITLE[1] + 30), "— 1848 —", 16, ROUTE)
    _border(sketch)
    inks = (THEME.page, _SEA, _SHALLOWS, _SHORE, _LAND, ROUTE, blend(ROUTE, _LAND))
    atlas = reprint(sketch.finish(), inks)
    return mounted(atlas, THEME)


def _compass_rose(sketch: Sketch, at: Point) -> None:
    for radius in (44, 38):
        sketch.circle(at, radius, None, ROUTE, 1.5)
    for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
        tip = around(at, 40 if eighth % 2 else 62, eighth / 8)
        for side, fill in ((1, ROUTE), (-1, _LAND)):
            sketch.polygon([at, tip, around(at, 13, (eighth + side) / 8)], fill, ROUTE, 1)


def _border(sketch: Sketch) -> None:
    """The chequered scale that engravers ruled round a map."""
    left, top, right, bottom = LAYOUT.frame
    sketch.rectangle((0, 0, SIZE[0], top), THEME.page)
    sketch.rectangle((right, 0, *SIZE), THEME.page)
    sketch.rectangle(LAYOUT.frame, None, THEME.page, _BORDER)
    for x in range(int(left) + _BORDER, int(right) - _DEGREE, 2 * _DEGREE):
        for edge in (top + 2, bottom - 7):
            sketch.rectangle((x, edge, x + _DEGREE, edge + 4.5), _LAND)
    for y in range(int(top) + _BORDER, int(bottom) - _DEGREE, 2 * _DEGREE):
        for edge in (left + 2, right - 7):
            sketch.rectangle((edge, y, edge + 4.5, y + _DEGREE), _LAND)


MAP = Backdrop(_draw_map, Palette.load("renderers.iberia.picture"))
