"""A hand: the role, the city cards by colour, and what each event does."""

from math import ceil
from typing import NamedTuple

from PIL import Image

from engines.contagion.view import ContagionView
from renderers.art.collage import Backdrop, Blank, Collage
from renderers.art.lettering import lettering, wrap
from renderers.art.sketch import Point
from renderers.art.sprite import Sprite, sprites, stamp
from renderers.contagion.picture import pieces
from renderers.contagion.picture.layout import Layout
from renderers.contagion.picture.names import write_name
from renderers.contagion.picture.panels import suit
from renderers.contagion.picture.shapes import disc, lay_plate
from renderers.contagion.picture.theme import DISEASE, EVENT, INK, ON_DISEASE, WHITE, Theme
from renderers.core.voice import Voice

_WIDTH = 880
_GAP = 16
_TEXT_WIDTH = _WIDTH - 2 * _GAP - 96
_CARD = (272, 184)
_WINDOW = (260, 112)
_REDUCTION = 4
_COLUMNS = 3
_LEADING = 35


class _Entry(NamedTuple):
    """A role or an event: a full-width card of text."""

    icon: Sprite
    title: str
    text: str
    fill: str
    ink: str
    rim: str

    @property
    def lines(self) -> tuple[str, ...]:
        return wrap(self.text, 25, _TEXT_WIDTH) if self.text else ()

    @property
    def height(self) -> int:
        return 72 + _LEADING * len(self.lines)

    def draw(self, picture: Collage, top: int) -> None:
        size, left = (_WIDTH - 2 * _GAP, self.height), _GAP + 72
        lay_plate(picture, (_GAP, top), size, self.fill, self.rim, 2, 12)
        picture.stamp(self.icon, (_GAP + 38, top + 37))
        title = lettering(self.title, 34, self.ink, width=_TEXT_WIDTH)
        picture.stamp(title, (left, top + 35), "lm")
        for row, line in enumerate(self.lines):
            picture.stamp(lettering(line, 25, self.ink), (left, top + 78 + _LEADING * row), "lm")


def draw_cards(
    theme: Theme,
    layout: Layout,
    atlas: Backdrop,
    voice: Voice,
    view: ContagionView,
    stored: str | None = None,
) -> Collage:
    """Each city card shows its corner of `atlas`, the empty map."""
    if view.viewer is None:
        raise ValueError("a spectator has no hand")
    me, board = view.seats[view.viewer], layout.board
    hand = board.sorted(me.hand or ())
    about = voice.name(me.role or "no-role"), voice(f"role-{me.role}") if me.role else ""
    role = _Entry(pieces.pawn(view.viewer, False), *about, theme.panel, theme.text, theme.rule)
    cities = board.city_cards(hand)
    titles = [(voice.name(card), card) for card in hand if card not in board.cities]
    if stored:
        titles.append((voice("card-stored", card=voice.name(stored)), stored))
    events = [
        _Entry(suit(None, 14), title, voice(f"help-{card}"), EVENT, INK, theme.faint)
        for title, card in titles
    ]

    notice = lettering(voice("no-city-cards"), 26, theme.faint)
    across, down = (side + _GAP for side in _CARD)
    cities_top = role.height + 2 * _GAP
    top = cities_top + (ceil(len(cities) / _COLUMNS) * down or notice.height + _GAP)
    height = top + sum(event.height + _GAP for event in events)
    picture = Collage(Blank((_WIDTH, height), theme.page, atlas.palette))
    role.draw(picture, _GAP)
    if not cities:
        picture.stamp(notice, (_GAP, cities_top), "lt")
    for index, city in enumerate(cities):
        corner = (_GAP + index % _COLUMNS * across, cities_top + index // _COLUMNS * down)
        window = _window(layout, atlas, city)
        _draw_city_card(picture, corner, theme, window, voice.name(city), board.colour[city])
    for event in events:
        event.draw(picture, top)
        top += event.height + _GAP
    return picture


@sprites(96)
def _window(layout: Layout, atlas: Backdrop, city: str) -> Image.Image:
    """The city's surroundings, kept within the map, with the city marked."""
    (x, y), (width, height) = layout.points[city], (side * _REDUCTION for side in _WINDOW)
    left, top, right, bottom = layout.frame
    x0 = round(min(max(x - width / 2, left), right - width))
    y0 = round(min(max(y - height / 2, top), bottom - height))
    surroundings = atlas.in_palette().image.crop((x0, y0, x0 + width, y0 + height))
    window = surroundings.convert("RGB").reduce(_REDUCTION)
    for sprite in (disc(24, WHITE, INK), disc(15, DISEASE[layout.board.colour[city]])):
        stamp(window, sprite, ((x - x0) / _REDUCTION, (y - y0) / _REDUCTION))
    return window


def _draw_city_card(
    picture: Collage, corner: Point, theme: Theme, window: Sprite, name: str, colour: str
) -> None:
    x, y = corner
    rim = theme.faint if colour == "black" else DISEASE[colour]
    lay_plate(picture, corner, _CARD, DISEASE[colour], rim, 2, 12)
    picture.stamp(window, (x + 6, y + _CARD[1] - 8), "lb")
    picture.stamp(suit(colour, 9), (x + 20, y + 33))
    write_name(picture, name, 33, ON_DISEASE[colour], (x + 35, y + 33), 231)
