"""The base class of Iberia's verbs, and helpers for offering their words."""

from dataclasses import replace

from engines.contagion.verb import ContagionVerb
from engines.core.moves import Offer, Seat, Word, Words
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, LINES, REGIONS, region_number


class IberiaVerb(ContagionVerb[BaseState]):
    """Groups regions by number and lines by colour, and marks both on the picture."""

    def describe(self, state: BaseState, seat: Seat, args: Words) -> Word:
        word = super().describe(state, seat, args)
        if word.text in REGIONS:
            group = "regions-1-17" if region_number(word.text) <= 17 else "regions-18-34"
            return replace(word, group=group, mark=word.text)
        if word.text in LINES:
            return replace(word, group=BOARD.colour[LINES[word.text][0]], mark=word.text)
        return word


def offer_some(members: Words, chosen: Words, most: int) -> Offer:
    """Offer every set of one to `most` members once, in the order of `members`."""
    start = members.index(chosen[-1]) + 1 if chosen else 0
    return members[start:] if len(chosen) < most else (), bool(chosen)


def in_order(words: Words, members: Words) -> Words:
    """Sort typed words into the order of `members`. Other words come first, so they are refused."""
    return tuple(sorted(words, key=lambda word: members.index(word) if word in members else -1))


def pairs(words: Words) -> list[tuple[str, str]]:
    return list(zip(words[::2], words[1::2], strict=True))
