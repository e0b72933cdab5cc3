"""The empty map."""

from PIL.Image import Image

from engines.pandemic.board import BOARD
from renderers.art.collage import Backdrop
from renderers.art.palette import Palette
from renderers.art.sketch import Sketch
from renderers.contagion.picture.inks import blend, reprint
from renderers.contagion.picture.layout import SIZE, Layout
from renderers.contagion.picture.theme import CHOICE, Theme
from renderers.contagion.picture.tracks import mounted

LAYOUT = Layout("renderers.pandemic.picture", BOARD)
THEME = Theme(
    page="#08111f",
    panel="#142338",
    rule="#3a5272",
    text="#ffffff",
    faint="#a3b8d2",
    halo="#0a1828",
    edge="#ffffff",
    accent="#ffd98a",
    danger="#ff6482",
    alarm="#ff2d55",
    choice=CHOICE,
)

_SEA = "#0c2444"
_LAND = "#27506a"
_ROUTE = "#8fb4c8"


def _draw_map() -> Image:
    sketch = Sketch(SIZE, _SEA)
    for outline in LAYOUT.coast.land:
        sketch.polygon(outline, _LAND)
    for outline in LAYOUT.coast.lakes:
        sketch.polygon(outline, _SEA)
    for a, b in BOARD.routes:
        for leg in LAYOUT.legs(a, b):
            sketch.line(leg, _ROUTE, 3)
    _, top, _, bottom = LAYOUT.frame
    sketch.rectangle((0, 0, SIZE[0], top), THEME.page)
    sketch.rectangle((0, bottom, *SIZE), THEME.page)
    atlas = reprint(sketch.finish(), (THEME.page, _SEA, _LAND, blend(_LAND, _ROUTE), _ROUTE))
    return mounted(atlas, THEME)


MAP = Backdrop(_draw_map, Palette.load("renderers.pandemic.picture"))
