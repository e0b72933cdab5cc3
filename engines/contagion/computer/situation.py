"""A light model of the action step, in which thousands of positions a move are affordable.

Players are numbered from 0 here, so that they can index tuples.
"""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from engines.core.moves import Words

W = TypeVar("W")
T = TypeVar("T")

Spot: TypeAlias = tuple[str, str]
"""A city, and a colour of cube in it."""


class Situation(NamedTuple, Generic[W]):
    """All that actions and events can change."""

    pawns: Words
    hands: tuple[Words, ...]
    """The cards that the viewer knows of."""
    removed: tuple[Spot, ...]
    """One for each cube that the plan has taken off the board, sorted."""
    cured: Words
    power_used: bool
    works: W
    """Buildings, and whatever else only one of the games has."""

    def moved(self, player: int, city: str) -> "Situation[W]":
        return Situation(put(self.pawns, player, city), *self[1:])

    def without(self, player: int, *cards: str) -> "Situation[W]":
        hand = tuple([card for card in self.hands[player] if card not in cards])
        return Situation(self.pawns, put(self.hands, player, hand), *self[2:])

    def holding(self, player: int, card: str) -> "Situation[W]":
        hand = tuple(sorted((*self.hands[player], card)))
        return Situation(self.pawns, put(self.hands, player, hand), *self[2:])

    def treated(self, spots: Sequence[Spot]) -> "Situation[W]":
        return Situation(self.pawns, self.hands, tuple(sorted((*self.removed, *spots))), *self[3:])

    def built(self, works: W) -> "Situation[W]":
        return Situation(*self[:5], works)


class Candidate(NamedTuple, Generic[W]):
    """A move, and the situation after it."""

    words: Words
    situation: Situation[W]
    subject: str | None = None
    """The colour, card or city that it is about. Mere travel has none."""
    other: int | None = None
    """The player whose pawn or cards it touches."""


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def seat_word(player: int) -> str:
    return str(player + 1)
