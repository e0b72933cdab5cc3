"""A hand: the role, the city cards by colour, and what each event does."""

from PIL import Image

from engines.contagion.view import ContagionView
from renderers.art.lettering import lettering, wrap
from renderers.art.sketch import stamp
from renderers.contagion.picture import pieces
from renderers.contagion.picture.layout import Layout
from renderers.contagion.picture.names import write_name
from renderers.contagion.picture.panels import suit
from renderers.contagion.picture.shapes import disc, plate
from renderers.contagion.picture.theme import DISEASE, EVENT, INK, ON_DISEASE, WHITE, Theme
from renderers.core.voice import Voice

_WIDTH = 880
_GAP = 16
_CARD = (200, 196)
_WINDOW = (188, 124)
_REDUCTION = 5
_COLUMNS = 4
_LEADING = 35


def draw_cards(
    theme: Theme,
    layout: Layout,
    atlas: Image.Image,
    voice: Voice,
    view: ContagionView,
    stored: str | None = None,
) -> Image.Image:
    """Each city card shows its corner of `atlas`, the empty map."""
    if view.viewer is None:
        raise ValueError("a spectator has no hand")
    me, board = view.seats[view.viewer], layout.board
    hand = board.sorted(me.hand or ())
    role = voice.name(me.role or "no-role"), voice(f"role-{me.role}") if me.role else ""
    rows = [[_entry(pieces.pawn(view.viewer, False), *role, theme.panel, theme.text, theme.rule)]]
    cards = [
        _city_card(theme, _window(layout, atlas, city), voice.name(city), board.colour[city])
        for city in board.city_cards(hand)
    ]
    rows += [cards[start : start + _COLUMNS] for start in range(0, len(cards), _COLUMNS)]
    if not cards:
        rows.append([lettering(voice("no-city-cards"), 26, theme.faint)])
    events = [(voice.name(card), card) for card in hand if card not in board.cities]
    if stored:
        events.append((voice("card-stored", card=voice.name(stored)), stored))
    for title, card in events:
        rows.append([_entry(suit(None, 14), title, voice(f"help-{card}"), EVENT, INK, theme.faint)])
    return _stack(rows, theme.page)


def _stack(rows: list[list[Image.Image]], background: str) -> Image.Image:
    height = _GAP + sum(row[0].height + _GAP for row in rows)
    picture, top = Image.new("RGB", (_WIDTH, height), background), _GAP
    for row in rows:
        for column, sprite in enumerate(row):
            stamp(picture, sprite, (_GAP + column * (sprite.width + _GAP), top), "lt")
        top += row[0].height + _GAP
    return picture


def _entry(icon: Image.Image, title: str, text: str, fill: str, ink: str, rim: str) -> Image.Image:
    width = _WIDTH - 2 * _GAP
    lines = wrap(text, 25, width - 96) if text else []
    sprite = plate((width, 72 + _LEADING * len(lines)), fill, rim, 2, 12)
    stamp(sprite, icon, (38, 37))
    stamp(sprite, lettering(title, 34, ink, width=width - 96), (72, 35), "lm")
    for row, line in enumerate(lines):
        stamp(sprite, lettering(line, 25, ink), (72, 78 + _LEADING * row), "lm")
    return sprite


def _window(layout: Layout, atlas: Image.Image, city: str) -> Image.Image:
    """The city's surroundings, kept within the map, with the city marked."""
    (x, y), (width, height) = layout.points[city], (side * _REDUCTION for side in _WINDOW)
    left, top, right, bottom = layout.frame
    x0 = round(min(max(x - width / 2, left), right - width))
    y0 = round(min(max(y - height / 2, top), bottom - height))
    window = atlas.reduce(_REDUCTION, (x0, y0, x0 + width, y0 + height))
    for sprite in (disc(24, WHITE, INK), disc(15, DISEASE[layout.board.colour[city]])):
        stamp(window, sprite, ((x - x0) / _REDUCTION, (y - y0) / _REDUCTION))
    return window


def _city_card(theme: Theme, window: Image.Image, name: str, colour: str) -> Image.Image:
    rim = theme.faint if colour == "black" else DISEASE[colour]
    card = plate(_CARD, DISEASE[colour], rim, 2, 12)
    card.paste(window, (6, _CARD[1] - _WINDOW[1] - 8))
    stamp(card, suit(colour, 9), (20, 33))
    write_name(card, name, 28, ON_DISEASE[colour], (35, 33), 158)
    return card
