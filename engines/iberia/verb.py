"""The base class of Iberia's verbs, and helpers for offering their words."""

from dataclasses import replace

from engines.contagion.verb import ContagionVerb, EventCard
from engines.core.moves import Offer, Phrase, Seat, Several, Word, Words
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, LINES, REGIONS, region_number


class IberiaVerb(ContagionVerb[BaseState]):
    """Groups regions by number and lines by colour, and marks both on the picture."""

    def describe(self, state: BaseState, seat: Seat, args: Words) -> Word:
        word = super().describe(state, seat, args)
        if word.text in REGIONS:
            group = "regions-1-17" if region_number(word.text) <= 17 else "regions-18-34"
            word = replace(word, group=group, mark=word.text)
            if isinstance(self, EventCard):  # It picks from the whole map, not from around a pawn.
                cities = Phrase("cost-cities", cities=REGIONS[word.text])
                return replace(word, preview=cities, upshot=cities)
        if word.text in LINES:
            return replace(word, group=BOARD.colour[LINES[word.text][0]], mark=word.text)
        return word


def offer_some(members: Words, chosen: Words, most: int) -> Offer:
    """Offer one to `most` members, in any order. The verb's `arrange` must sort them."""
    left = [member for member in members if member not in chosen]
    return left if len(chosen) < most else (), bool(chosen)


def some_of(members: Words, most: int) -> Several | None:
    """What `offer_some` offers, as one choice."""
    most = min(most, len(members))
    return Several(members, 1, most) if most > 1 else None


def in_order(words: Words, members: Words) -> Words:
    """Sort typed words into the order of `members`. Other words come first, so they are refused."""
    return tuple(sorted(words, key=lambda word: members.index(word) if word in members else -1))


def pairs(words: Words) -> list[tuple[str, str]]:
    return list(zip(words[::2], words[1::2], strict=True))
