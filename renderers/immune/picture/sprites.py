"""The drawings, cached at the sizes in use."""

from collections.abc import Callable

from PIL.Image import Image

from engines.core.moves import Seat
from engines.immune.deck import Deck
from renderers.art.cache import drawn_once
from renderers.art.seats import SEAT_COLOURS, SEAT_INK
from renderers.art.sketch import Sketch
from renderers.art.sprite import sprites
from renderers.immune.picture import things
from renderers.immune.picture.germs import draw_germ
from renderers.immune.picture.pen import Pen
from renderers.immune.picture.symbols import symbol_of

_THINGS = {
    "disinfectant": things.spray,
    "steroid": things.capsule,
    "supermarket": things.trolley,
    "restaurant": things.plate,
    "party": things.balloons,
}


class DeckKey:
    """Stands for a deck in a cache's key. A `Deck` is slow to hash and to compare."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck


deck_key = drawn_once(16)(DeckKey)
"""The one key for all equal decks."""


@sprites(192)
def token(draw: Callable[[Pen], None], size: int) -> Image:
    pen = Pen(size)
    draw(pen)
    return pen.finish()


@sprites(256)
def portrait(deck: Deck, card: str, size: int) -> Image:
    pen = Pen(size)
    match deck.section[card]:
        case "pathogens":
            draw_germ(pen, deck, card)
        case "adaptive":
            things.adaptive_cell(pen, symbol_of(deck, card).colour)
        case "innate":
            things.innate_cell(pen, symbol_of(deck, card).colour)
        case "vaccines":
            things.syringe(pen)
        case _:
            _THINGS.get(card, things.signpost)(pen)
    return pen.finish()


@sprites(256)
def emblem(key: DeckKey, card: str, size: int) -> Image:
    """What stands for a card where there is little room: a cell's symbol, else its portrait."""
    deck = key.deck
    if deck.section[card] not in ("adaptive", "innate"):
        return portrait(deck, card, size).image()
    pen = Pen(size)
    symbol_of(deck, card).draw(pen)
    return pen.finish()


@sprites(192)
def plaque(
    size: tuple[int, int], fill: str | None, radius: float, edge: str | None = None, width: int = 0
) -> Image:
    sketch = Sketch(size, scale=3)
    sketch.rectangle((0, 0, size[0] - 0.4, size[1] - 0.4), fill, edge, width, radius)
    return sketch.finish()


@sprites(16)
def seat_disc(seat: Seat, size: int) -> Image:
    sketch = Sketch((size, size))
    centre = (size / 2, size / 2)
    sketch.circle(centre, size / 2 - 1, SEAT_COLOURS[seat - 1], SEAT_INK, 2)
    sketch.text(centre, str(seat), round(size * 0.66), SEAT_INK)
    return sketch.finish()
