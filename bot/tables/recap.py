"""The stretch of history that a message needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from bot.tables.history import Entry, by_turn
from bot.tables.match import Match
from bot.tables.table import Table
from engines import Event

TURNS = 6
"""How far back a board or a panel looks: a whole round of the largest table, and one more."""


def recap_start(table: Table, wanted: int, most: int) -> int:
    """The first turn to tell: at least the last one, and at most `most` ago."""
    return max(min(wanted, table.turn - 1), table.turn - most)


@dataclass(frozen=True, slots=True)
class Recap:
    entries: Sequence[Entry]
    turns: Mapping[int, Sequence[Event]]

    @classmethod
    def of(cls, match: Match, entries: Sequence[Entry], first_turn: int) -> Self:
        turns = by_turn(match.game, match.table, entries)
        return cls(entries, {n: events for n, events in turns.items() if n >= first_turn})

    @property
    def recent(self) -> list[Event]:
        """The last turn and this one, for marking on the picture."""
        return [event for turn in [*self.turns.values()][-2:] for event in turn]
