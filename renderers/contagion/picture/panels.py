"""A seat's panel: its pawn, its role, its actions left and its hand."""

from collections.abc import Mapping
from math import ceil

from PIL.Image import Image

from engines.contagion.board import ACTIONS_A_TURN, Board
from engines.contagion.view import ContagionView
from engines.core.moves import Seat
from renderers.art.collage import Collage
from renderers.art.seats import SEAT_COLOURS, SEAT_INK
from renderers.art.sketch import Box, Sketch
from renderers.art.sprite import sprites, stamp
from renderers.contagion.picture.inks import Stencil, print_line
from renderers.contagion.picture.names import write_name
from renderers.contagion.picture.shapes import disc, emblem, lay_plate, plate, star
from renderers.contagion.picture.theme import DISEASE, EVENT, INK, ON_DISEASE, WHITE, Theme
from renderers.core.voice import Voice

_HEAD = 54
_MARGIN = 9
_FULL_HAND = 8
_TALLEST_CARD = 54


class Panels:
    def __init__(self, theme: Theme, board: Board, voice: Voice, view: ContagionView) -> None:
        self._theme, self._board, self._voice, self._view = theme, board, voice, view

    def draw(
        self, picture: Collage, boxes: list[Box], active: Seat | None, stored: Mapping[Seat, str]
    ) -> None:
        for seat, box in zip(self._view.seats, boxes, strict=True):
            self._head(picture, seat, box, active=seat == active)
            left, top, right, bottom = box
            inside = (left + _MARGIN, top + _HEAD, right - _MARGIN, bottom - _MARGIN + 3)
            self._hand(picture, seat, inside, stored.get(seat))

    def _head(self, picture: Collage, seat: Seat, box: Box, *, active: bool) -> None:
        theme, view, colour = self._theme, self._view, SEAT_COLOURS[seat - 1]
        left, top, right, bottom = map(round, box)
        border = (theme.text, 4) if active else (theme.rule, 2)
        lay_plate(picture, (left, top), (right - left, bottom - top), theme.panel, *border)
        y, end = top + 28, right - 12
        if active:
            lay_plate(picture, (left + 7, y - 21), (right - left - 14, 42), colour, radius=5)
            pips = actions(view.actions_left)
            picture.stamp(pips, (end, y), "rm")
            end -= pips.width + 4
        picture.stamp(disc(36, colour, INK), (left + 30, y))
        picture.stamp(print_line(str(seat), 25, SEAT_INK), (left + 30, y))
        role = self._voice.name(view.seats[seat].role or "no-role")
        ink = SEAT_INK if active else theme.text
        write_name(picture, role, 24, ink, (left + 54, y), end - left - 56)

    def _hand(self, picture: Collage, seat: Seat, box: Box, stored: str | None) -> None:
        theme, voice, shown = self._theme, self._voice, self._view.seats[seat]
        left, top, right, bottom = box
        if shown.hand is None:
            self._backs(picture, shown.hand_size, box)
        colours = self._board.colour
        cards = [(voice.name(c), colours.get(c)) for c in self._board.sorted(shown.hand or ())]
        if stored:
            cards.append((voice("card-stored", card=voice.name(stored)), None))
        columns = 1 if bottom - top > right - left - 40 else 2
        rows = ceil(max(len(cards), _FULL_HAND) / columns)
        width, height = int(right - left + 4) // columns, int(bottom - top) // rows
        size = (width - 4, min(height, _TALLEST_CARD + 3) - 3)
        for index, (name, colour) in enumerate(cards, rows - 1 if shown.hand is None else 0):
            at = (left + index // rows * width, top + index % rows * (size[1] + 3))
            picture.stamp(_blank_card(theme, colour, size), at, "lt")
            ink, start = ON_DISEASE[colour] if colour else INK, (at[0] + 25, at[1] + size[1] / 2)
            write_name(
                picture, name, 20 if size[0] < 200 else 24, ink, start, size[0] - 30, size[1]
            )

    def _backs(self, picture: Collage, count: int, box: Box) -> None:
        theme, (left, top, right, _) = self._theme, box
        pitch = min(38, (right - left - 64) / max(count, 1))
        for index in range(count):
            back = plate((56, 78), theme.rule, theme.faint)
            picture.stamp(back, (left + 4 + pitch * index, top + 4), "lt")
        words = print_line(self._voice("cards-held", count=count), 24, theme.text)
        picture.stamp(words, (left + 4, top + 106), "lm")


@sprites(64)
def _blank_card(theme: Theme, colour: str | None, size: tuple[int, int]) -> Image:
    """A small card with no name on it. An event card has None for its colour."""
    fill = DISEASE[colour] if colour else EVENT
    sprite = plate(size, fill, theme.faint if colour in (None, "black") else None, 1, 6).image()
    stamp(sprite, suit(colour, 7), (14, size[1] / 2))
    return sprite


@sprites(10)
def suit(colour: str | None, radius: int) -> Image:
    """The sign in a card's corner: its disease's, or an event's star."""
    sketch, at = Stencil((3 * radius, 3 * radius)), (1.5 * radius, 1.5 * radius)
    if colour:
        emblem(sketch, at, radius, colour, ON_DISEASE[colour])
    else:
        sketch.polygon(star(at, 1.35 * radius, 0.6 * radius, 5), INK)
    return sketch.finish()


@sprites(8)
def actions(left: int) -> Image:
    """A pip for each action, filled while it is unspent."""
    count = max(left, ACTIONS_A_TURN)
    pitch = min(23, 120 / count)
    sketch = Sketch((round(pitch * count) + 8, 32))
    sketch.rectangle((0, 0, pitch * count + 7, 31), INK, radius=15)
    for index in range(count):
        at = (4 + pitch * (index + 0.5), 15.5)
        sketch.circle(at, pitch * 0.4, WHITE if index < left else None, WHITE, 1.5)
    return sketch.finish()
