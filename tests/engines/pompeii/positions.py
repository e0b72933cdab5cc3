"""Pompeii's positions, in few words."""

from engines.pompeii.board import LAVA_STARTS
from engines.pompeii.city import City
from tests.engines.rules import position

BOXED = {"rules": "boxed"}
GOD = {"volcano_god": True}
TWO_FACED = {"double_sided": True}
STARTS = {square: symbol for symbol, square in LAVA_STARTS.items()}

SETUPS = [
    (2, {}),
    (2, BOXED | TWO_FACED),
    (3, TWO_FACED | {"meeples": True}),
    (4, BOXED),
    (3, GOD | BOXED),
    (4, GOD),
    (5, GOD | TWO_FACED),
]


def settling(first=None, second=None, *, deck=(7, "..."), **keys):
    seats = {"hand": [3, 4, 6, 8]} | (first or {}), {"hand": [1, 2, 5, 9]} | (second or {})
    return position("pompeii", *seats, deck=list(deck), **keys)


def with_relatives(*seats, **keys):
    return settling(*seats, phase="relatives", **keys)


def erupting(*seats, phase="first-lava", **keys):
    return position("pompeii", *seats, phase=phase, **keys)


def escaping(*seats, lava=None, bag=("scroll", "..."), **keys):
    """Every symbol is on its start square."""
    return erupting(*seats, phase="escape", lava=STARTS | (lava or {}), bag=list(bag), **keys)


def running(pieces, *seats, **keys):
    """Seat 1 has laid its tile out of the way, on h2."""
    return escaping(*seats, pieces=pieces, **keys).then("1 lava h2")


def kinds(game):
    return [event.kind for event in game.events]


def scramble(position, viewer, random):
    """Shake the bag, and deal the other hands and the deck afresh, AD 79s and all."""
    random.shuffle(position["bag"])
    deck, city = position["deck"], City(position["pieces"], {})
    for number, seat in position["seats"].items():
        for index, held in enumerate(seat["hand"] if number != str(viewer) else ()):
            # A hand of wild cards would set the volcano off.
            tame = [card for card in deck if isinstance(card, int) and not city.is_wild(card)]
            if tame:
                seat["hand"][index] = random.choice(tame)
                deck[deck.index(seat["hand"][index])] = held
    random.shuffle(deck)
