"""The bar above the map: diseases, outbreaks, the infection rate, epidemics and cards."""

from PIL.Image import Image

from engines.contagion.board import COLOURS, FATAL_OUTBREAKS, INFECTION_RATES
from engines.contagion.view import ContagionView
from engines.core.moves import Words
from renderers.art.collage import Collage
from renderers.art.sketch import Sketch
from renderers.art.sprite import sprites, stamp
from renderers.contagion.picture.badges import badge
from renderers.contagion.picture.inks import print_line
from renderers.contagion.picture.pieces import cube
from renderers.contagion.picture.shapes import emblem, plate
from renderers.contagion.picture.theme import (
    DISEASE,
    INFECTION,
    INK,
    MUTED,
    ON_DISEASE,
    OUTBREAK,
    WHITE,
    Theme,
)
from renderers.core.voice import Voice

_PLATES = {
    "cures": (8, 272),
    "supply": (288, 366),
    "outbreaks": (662, 322),
    "rate": (992, 246),
    "epidemics": (1246, 174),
    "cards": (1428, 164),
}
"""Each track's left edge and width."""
_ROW = 72
_MIDDLE = 69
"""How far down the picture the tracks stand."""
_FEW_CUBES = 5
_FEW_CARDS = 7


def add_track_plates(backdrop: Image, theme: Theme) -> None:
    for left, width in _PLATES.values():
        stamp(backdrop, plate((width, 100), theme.panel, theme.rule), (left, 6), "lt")


def draw_tracks(
    picture: Collage, theme: Theme, voice: Voice, view: ContagionView, eradicated: Words
) -> None:
    """The picture's backdrop must have had `add_track_plates`."""
    tracks = {
        "cures": _cures(theme, frozenset(view.cured), frozenset(eradicated)),
        "supply": _supply_cubes(theme),
        "outbreaks": _outbreaks(theme, view.outbreaks),
        "rate": _rate(theme, view.epidemics),
        "epidemics": _epidemics(theme, view.epidemics, view.level),
        "cards": _cards(theme, view.player_cards_left),
    }
    for key, (left, width) in _PLATES.items():
        caption = print_line(voice(f"track-{key}"), 18, theme.faint, width=width - 16)
        picture.stamp(caption, (left + width / 2, 23))
        picture.stamp(tracks[key], (left + width / 2, _MIDDLE))
    left, width = _PLATES["supply"]
    _count_supply(picture, theme, view, left + (width - tracks["supply"].width) / 2)


@sprites(96)
def _cures(theme: Theme, cured: frozenset[str], eradicated: frozenset[str]) -> Image:
    """Each disease's flask: empty, full with a tick once cured, or with a star once eradicated."""
    sketch = Sketch((256, _ROW))
    for index, colour in enumerate(COLOURS):
        x = 31 + 64 * index
        corners = ((7, 7), (7, 24), (26, 60), (23, 65))
        flask = [(x + dx, y) for dx, y in corners] + [(x - dx, y) for dx, y in corners[::-1]]
        if colour in cured:
            sketch.polygon(flask, DISEASE[colour], theme.edge, 3)
            emblem(sketch, (x, 50), 9, colour, ON_DISEASE[colour])
            gone = colour in eradicated
            sketch.circle((x + 17, 20), 14, INFECTION if gone else WHITE, INK, 2)
            sketch.text((x + 17, 20), "★" if gone else "✓", 20, INK)
        else:
            sketch.polygon(flask, None, theme.rule, 3)
            emblem(sketch, (x, 50), 8, colour, MUTED[colour])
    return sketch.finish()


def _count_supply(picture: Collage, theme: Theme, view: ContagionView, left: float) -> None:
    for index, colour in enumerate(COLOURS):
        count = view.supply[colour]
        fill = theme.danger if count <= _FEW_CUBES else theme.text
        picture.stamp(print_line(str(count), 30, fill), (left + 33 + 88 * index, _MIDDLE), "lm")


@sprites(2)
def _supply_cubes(theme: Theme) -> Image:
    sketch = Sketch((352, _ROW))
    for index, colour in enumerate(COLOURS):
        cube(sketch, (17 + 88 * index, _ROW / 2), 28, colour, theme.edge)
    return sketch.finish()


@sprites(18)
def _outbreaks(theme: Theme, count: int) -> Image:
    sketch = Sketch((304, _ROW))
    for number in range(1, FATAL_OUTBREAKS + 1):
        x, reached, fatal = 38 * number - 19, number <= count, number == FATAL_OUTBREAKS
        outline = OUTBREAK if reached else theme.danger if fatal else theme.rule
        sketch.rectangle((x - 17, 11, x + 17, 61), OUTBREAK if reached else None, outline, 2, 6)
        ink = INK if reached else theme.danger if fatal else theme.faint
        sketch.text((x, 36), str(number), 36 if number == count else 19, ink)
    return sketch.finish()


@sprites(14)
def _rate(theme: Theme, epidemics: int) -> Image:
    sketch = Sketch((228, _ROW))
    now, left = min(epidemics, len(INFECTION_RATES) - 1), 0
    for index, rate in enumerate(INFECTION_RATES):
        width = 58 if index == now else 28
        at = (left + width / 2, _ROW / 2)
        if index == now:
            sketch.circle(at, 27, INFECTION, INK, 2)
            sketch.text(at, str(rate), 38, INK)
        else:
            sketch.text(at, str(rate), 21, theme.rule if index < now else theme.faint)
        left += width
    return sketch.finish()


@sprites(40)
def _epidemics(theme: Theme, count: int, level: int) -> Image:
    sprite = Sketch((156, _ROW), scale=1).finish()
    stamp(sprite, badge("epidemic"), (24, _ROW / 2))
    stamp(sprite, print_line(f"{count}/{level}", 40, theme.text, width=102), (102, _ROW / 2))
    return sprite


@sprites(112)
def _cards(theme: Theme, count: int) -> Image:
    sprite = Sketch((140, _ROW), scale=1).finish()
    for shift in (0, 6):
        stamp(sprite, plate((32, 44), theme.rule, theme.faint, 2, 5), (22 + shift, 33 + shift))
    fill = theme.danger if count <= _FEW_CARDS else theme.text
    stamp(sprite, print_line(str(count), 48, fill), (95, _ROW / 2))
    return sprite
