"""The legend of a table. It explains the marks that are in sight, and no others."""

from collections.abc import Collection

from renderers.art.legend import Legend
from renderers.art.lettering import lettering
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
_SIZE = 40


def samples(key: DeckKey) -> dict[str, Sprite]:
    """Every kind of mark, in the legend's order."""
    return {
        "symbol": emblem(key, key.deck.adaptive[0].id, _SIZE),
        **{kind: token(draw, _SIZE) for kind, draw in _TOKENS.items()},
        **{kind: plaque((32, _SIZE), None, 9, colour, 5) for kind, colour in _RINGS.items()},
    }


def meaning(voice: Voice, kind: str) -> str:
    """A mark that stands beside a label on the table has the same words in the legend."""
    return voice(f"key-{kind}" if voice.has(f"key-{kind}") else f"label-{kind}")


def legend(voice: Voice, key: DeckKey, kinds: Collection[str], width: int) -> Legend:
    shown = ((mark, meaning(voice, kind)) for kind, mark in samples(key).items() if kind in kinds)
    return Legend(((mark, lettering(text, 20, PALE)) for mark, text in shown), width, FELT)
