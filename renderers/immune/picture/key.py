"""The legend of a table. It explains the marks that are in sight and not named there."""

from collections.abc import Collection

from engines.core.moves import Seat
from engines.immune.deck import DISINFECTANT, STEROID, Deck
from renderers.art.legend import Legend
from renderers.art.lettering import lettering
from renderers.art.seats import SEAT_COLOURS
from renderers.art.sprite import Sprite
from renderers.core.voice import Voice
from renderers.immune.picture import things
from renderers.immune.picture.layout import CHOICE, FELT, PALE
from renderers.immune.picture.pen import WHITE, Pen
from renderers.immune.picture.sprites import DeckKey, emblem, plaque, token


def _syringe(pen: Pen) -> None:
    """On white, as it is on a card. Its dark lines would be lost on the table."""
    pen.circle((0, 0), 1, WHITE, edged=False)
    things.syringe(pen)


_TOKENS = {
    "qol": things.smiley,
    "toxicity": things.skull,
    "vaccine": _syringe,
    "resistant": things.no_spray,
    "cured": things.tick,
    "covered": things.shield,
    "hospital": things.hospital,
    "about-to-win": things.flag,
    "winner": things.trophy,
    "struck": things.barred,
}
_RINGS = {"latest": WHITE, "choice": CHOICE}
_TREATMENTS = (DISINFECTANT, STEROID)
_SIZE = 40


def mark_of(deck: Deck, card: str) -> str:
    """The kind of mark that stands for a drafted card, where it has no room for its name."""
    return {"innate": "symbol", "vaccines": "vaccine"}.get(deck.section[card], card)


def samples(key: DeckKey, turn: Seat = 1) -> dict[str, Sprite]:
    """Every kind of mark, in the legend's order."""
    treatments = (card for card in _TREATMENTS if card in key.deck.named)
    return {
        "symbol": emblem(key, key.deck.adaptive[0].id, _SIZE),
        **{kind: token(draw, _SIZE) for kind, draw in _TOKENS.items()},
        **{card: emblem(key, card, _SIZE) for card in treatments},
        "turn": plaque((72, _SIZE), None, 12, SEAT_COLOURS[turn - 1], 5),
        **{kind: plaque((32, _SIZE), None, 9, colour, 5) for kind, colour in _RINGS.items()},
    }


def meaning(voice: Voice, kind: str) -> str:
    """A mark that stands beside a label on the table has the same words in the legend."""
    if kind in _TREATMENTS:
        return voice.name(kind)
    return voice(f"key-{kind}" if voice.has(f"key-{kind}") else f"label-{kind}")


def legend(voice: Voice, key: DeckKey, turn: Seat, kinds: Collection[str], width: int) -> Legend:
    marks = samples(key, turn).items()
    shown = ((mark, meaning(voice, kind)) for kind, mark in marks if kind in kinds)
    return Legend(((mark, lettering(text, 20, PALE)) for mark, text in shown), width, FELT)
