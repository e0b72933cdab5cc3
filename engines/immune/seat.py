"""One seat's tokens and cards, and what can happen to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from engines.core.moves import Words
from engines.immune.deck import DISINFECTANT, Deck, without

PLAYER_COUNTS = range(2, 5)
DRAFT_PICKS = 3
STARTING_QOL = 3
INCOME = 1
STRIKE_PRICE = 1
HOSPITAL_DRAW = 2
WINNING_QOL = 15
WINNING_PAIRS = 5


@dataclass(frozen=True)
class Player:
    qol: int = STARTING_QOL
    hand: Words = ()
    row: Mapping[str, int] = field(default_factory=dict)
    """The cards in each stack, cured stacks included."""
    cured: Mapping[str, str] = field(default_factory=dict)
    """The card under each cured stack."""
    covered: Mapping[str, str] = field(default_factory=dict)
    """The innate cards played this turn. One stays here even if its pathogen is disinfected."""
    hospital: bool = False
    ready: bool = False
    """Whether they met a goal at the end of their last turn."""

    @property
    def uncured(self) -> list[str]:
        return [pathogen for pathogen in self.row if pathogen not in self.cured]

    @property
    def singles(self) -> list[str]:
        """The pathogens that can be exchanged or covered."""
        return [pathogen for pathogen in self.uncured if self.row[pathogen] == 1]

    @property
    def goal(self) -> str | None:
        """The winning condition that they meet now, if any."""
        if len(self.row) > len(self.cured):
            return None
        if self.qol >= WINNING_QOL:
            return "qol"
        return "pairs" if len(self.cured) >= WINNING_PAIRS else None

    @property
    def about_to_win(self) -> bool:
        return self.ready and self.goal is not None

    @property
    def score(self) -> tuple[int, int]:
        """What counts when a deck runs out."""
        return self.qol, len(self.cured)

    def toxicity(self, deck: Deck) -> int:
        return sum([deck.pathogen[p].toxicity for p in self.uncured if p not in self.covered])

    def remedies(self, deck: Deck, pathogen: str) -> list[str]:
        """The cards in hand that can be paired with an uncured stack: cures first."""
        cards = deck.cures[pathogen]
        if self.row.get(pathogen) == 1 and pathogen not in self.covered:
            cards += deck.pathogen[pathogen].innate
        return [card for card in cards if card in self.hand]

    def obvious_pairs(self, deck: Deck) -> list[tuple[str, str]]:
        """Each stack's cure or else its cover; or none at all, if there is a choice of cards."""
        pairs = []
        for pathogen in self.uncured:
            cards = self.remedies(deck, pathogen)
            cards = [card for card in cards if card in deck.cures[pathogen]] or cards
            if len(cards) > 1:
                return []
            pairs += [(pathogen, card) for card in cards]
        wanted = [card for _, card in pairs]
        return [] if without((*wanted,), self.hand) else pairs

    def disinfectable(self, deck: Deck) -> list[str]:
        if DISINFECTANT not in self.hand:
            return []
        return [pathogen for pathogen in self.uncured if deck.pathogen[pathogen].disinfectable]

    def but(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, which is too slow for a computer player's search."""
        changed = object.__new__(type(self))
        changed.__dict__.update(self.__dict__, **changes)
        return changed

    def earning(self, qol: int) -> Self:
        return self.but(qol=self.qol + qol)

    def receiving(self, deck: Deck, cards: Iterable[str]) -> Self:
        return self.but(hand=deck.sorted((*self.hand, *cards)))

    def spending(self, card: str) -> Self:
        return self.but(hand=without(self.hand, (card,)))

    def catching(self, deck: Deck, pathogen: str) -> Self:
        row = {**self.row, pathogen: self.row.get(pathogen, 0) + 1}
        return self.but(row={kind: row[kind] for kind in deck.sorted(row)})

    def shedding(self, pathogen: str) -> Self:
        row = {**self.row, pathogen: self.row[pathogen] - 1}
        if not row[pathogen]:
            del row[pathogen]
        return self.but(row=row)

    def pairing(self, deck: Deck, pathogen: str, card: str) -> Self:
        if deck.section[card] == "innate":
            return self.spending(card).but(covered={**self.covered, pathogen: card})
        return self.spending(card).but(cured={**self.cured, pathogen: card})

    def disinfecting(self, pathogen: str) -> Self:
        return self.spending(DISINFECTANT).shedding(pathogen)
