"""The bar above the map: diseases, outbreaks, the infection rate, epidemics and cards."""

from PIL.Image import Image, new

from engines.contagion.board import COLOURS, FATAL_OUTBREAKS, INFECTION_RATES
from engines.contagion.view import ContagionView
from engines.core.moves import Words
from renderers.art.collage import Collage
from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import scaled, sprites, stamp
from renderers.contagion.picture.badges import badge
from renderers.contagion.picture.inks import print_line
from renderers.contagion.picture.layout import LEGEND_HEIGHT
from renderers.contagion.picture.pieces import city, cube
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
_FEW_OUTBREAKS = 2
FEW_TRACKS_HEIGHT = 72


def mounted(atlas: Image, theme: Theme) -> Image:
    """A map with the plates of its tracks on it, and that of its legend below."""
    backdrop = new("RGB", (atlas.width, atlas.height + LEGEND_HEIGHT + 6), theme.page)
    backdrop.paste(atlas)
    for left, width in _PLATES.values():
        stamp(backdrop, plate((width, 100), theme.panel, theme.rule), (left, 6), "lt")
    legend = plate((atlas.width - 16, LEGEND_HEIGHT), theme.panel, theme.rule)
    stamp(backdrop, legend, (8, atlas.height), "lt")
    return backdrop


def draw_few_tracks(
    picture: Collage, theme: Theme, voice: Voice, view: ContagionView, gone: Words, zoom: float
) -> None:
    """A close-up's bar, which has only the tracks that end the game. `gone` are eradicated."""

    def write(text: object, x: float, y: float, size: int, fill: str, anchor: str = "mm") -> None:
        picture.stamp(print_line(str(text), round(size * zoom), fill), (x * zoom, y * zoom), anchor)

    def count(text: object, x: float, *, alarming: bool, anchor: str = "mm") -> None:
        write(text, x, 48, 24, theme.danger if alarming else theme.text, anchor)

    picture.rectangle((0, 0, 640 * zoom, FEW_TRACKS_HEIGHT * zoom), theme.panel)
    for key, x in (("cures", 72), ("supply", 276), ("outbreaks", 456), ("cards", 580)):
        write(voice(f"track-{key}"), x, 16, 18, theme.faint)
    flasks = _cures(theme, frozenset(view.cured), frozenset(gone))
    picture.stamp(scaled(flasks, 0.52 * zoom), (72 * zoom, 47 * zoom))
    for index, colour in enumerate(COLOURS):
        x, left = 161 + 66 * index, view.supply[colour]
        picture.stamp(scaled(city(theme, colour, 1), 0.75 * zoom), (x * zoom, 48 * zoom))
        count(left, x + 11, alarming=left <= _FEW_CUBES, anchor="lm")
    outbreaks = f"{view.outbreaks}/{FATAL_OUTBREAKS}"
    count(outbreaks, 456, alarming=FATAL_OUTBREAKS - view.outbreaks <= _FEW_OUTBREAKS)
    count(view.player_cards_left, 580, alarming=view.player_cards_left <= _FEW_CARDS)


def draw_tracks(
    picture: Collage, theme: Theme, voice: Voice, view: ContagionView, eradicated: Words
) -> None:
    """The picture's backdrop must be `mounted`."""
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
            _seal(sketch, (x + 17, 20), eradicated=colour in eradicated)
        else:
            sketch.polygon(flask, None, theme.rule, 3)
            emblem(sketch, (x, 50), 8, colour, MUTED[colour])
    return sketch.finish()


@sprites(2)
def seal(*, eradicated: bool) -> Image:
    """What a full flask wears."""
    sketch = Sketch((30, 30))
    _seal(sketch, (15, 15), eradicated=eradicated)
    return sketch.finish()


def _seal(sketch: Sketch, at: Point, *, eradicated: bool) -> None:
    sketch.circle(at, 14, INFECTION if eradicated else WHITE, INK, 2)
    sketch.text(at, "★" if eradicated else "✓", 20, INK)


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
