"""Cards in words, with the same symbols that they have in pictures."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.immune.deck import DISINFECTANT, Deck
from engines.immune.seat import Player
from renderers.core.voice import Voice
from renderers.immune.picture.symbols import symbol_of

_HAND_LENGTH = 950
"""Leaves room for the heading."""
_SECTION_ICONS = {"pathogens": "🦠", "vaccines": "💉", "outings": "📍"}
_CARD_ICONS = {
    "disinfectant": "🧴",
    "steroid": "💊",
    "supermarket": "🛒",
    "restaurant": "🍽️",
    "party": "🎈",
}


def icon(deck: Deck, card: str) -> str:
    section = deck.section[card]
    if section in ("adaptive", "innate"):
        return symbol_of(deck, card).emoji
    if section in ("treatments", "outings") and card in _CARD_ICONS:
        return _CARD_ICONS[card]
    return _SECTION_ICONS[section]


def counted(voice: Voice, name: str, count: int) -> str:
    return voice("copies", name=name, count=count) if count > 1 else name


def cards(voice: Voice, deck: Deck, held: Iterable[str]) -> list[str]:
    """The cards in words, with one entry for all copies of a card."""
    kinds = Counter(held).items()
    return [counted(voice, f"{icon(deck, card)} {voice.name(card)}", n) for card, n in kinds]


def pathogen(voice: Voice, deck: Deck, card: str, count: int = 1) -> str:
    facts = deck.pathogen[card]
    symbols = "".join(icon(deck, remedy) for remedy in deck.cures[card] + facts.innate)
    name = counted(voice, voice.name(card), count)
    return voice("pathogen-with-symbols", name=name, toxicity=facts.toxicity, symbols=symbols)


def stack(voice: Voice, deck: Deck, player: Player, card: str) -> str:
    name = counted(voice, voice.name(card), player.row[card])
    for key, pairs in (("stack-cured", player.cured), ("stack-covered", player.covered)):
        if card in pairs:
            return voice(key, name=name, card=voice.name(pairs[card]))
    return pathogen(voice, deck, card, player.row[card])


def matches(deck: Deck, player: Player, card: str) -> list[str]:
    """The stacks in a player's row that a card in their hand can be used on."""
    if card == DISINFECTANT:
        return player.disinfectable(deck)
    return [kind for kind in player.uncured if card in player.remedies(deck, kind)]


def hand(voice: Voice, deck: Deck, player: Player) -> list[str]:
    if not player.hand:
        return [voice("hand-empty")]
    return [voice("hand-title"), *_uses(voice, deck, player)]


def _uses(voice: Voice, deck: Deck, player: Player) -> list[str]:
    """Each card and its use. A very large hand keeps only its matches, or only its names."""
    names = dict(zip(dict.fromkeys(player.hand), cards(voice, deck, player.hand), strict=True))
    usable = {card: text for card in names if (text := _match(voice, deck, player, card))}
    general = {card: _use(voice, deck, card) for card in names}
    for uses in (general | usable, usable, {}):
        lines = [
            voice("hand-entry", card=name, text=uses[card]) if card in uses else name
            for card, name in names.items()
        ]
        if len("\n".join(lines)) <= _HAND_LENGTH:
            return lines
    return [line[: _HAND_LENGTH // len(lines) - 1] for line in lines]


def _match(voice: Voice, deck: Deck, player: Player, card: str) -> str | None:
    key = {"innate": "hand-covers", "treatments": "hand-removes"}.get(deck.section[card])
    found = matches(deck, player, card)
    return voice(key or "hand-cures", pathogens=_either(voice, found)) if found else None


def _use(voice: Voice, deck: Deck, card: str) -> str:
    if card not in deck.meets:
        return voice(f"cost-{card}")
    key = "hand-could-cover" if deck.section[card] == "innate" else "hand-could-cure"
    return voice(key, pathogens=_either(voice, deck.meets[card]))


def _either(voice: Voice, pathogens: Sequence[str]) -> str:
    """A card treats one of the pathogens that it meets, which a plain list would not say."""
    if len(pathogens) < 2:
        return voice.names(pathogens)
    others, last = voice.names(pathogens[:-1]), voice.name(pathogens[-1])
    return voice("hand-either", others=others, last=last, count=len(pathogens))
