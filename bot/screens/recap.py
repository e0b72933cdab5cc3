"""The stretch of history that a message needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.store.store import Store
from bot.tables.history import Entry, by_turn
from bot.tables.match import Match
from engines import Event

TURNS = 6
"""How far back a board or a panel looks: a whole round of the largest table, and one more."""


@dataclass(frozen=True, slots=True)
class Recap:
    entries: Sequence[Entry]
    turns: Mapping[int, Sequence[Event]]

    @classmethod
    async def load(cls, store: Store, match: Match, first_turn: int) -> "Recap":
        turn = match.table.turn
        first_turn = max(min(first_turn, turn - 1), turn - TURNS)
        entries = await store.tables.entries(match.table, first_turn, positions=False)
        turns = by_turn(match.game, entries)
        return cls(entries, {n: events for n, events in turns.items() if n >= first_turn})

    @property
    def recent(self) -> list[Event]:
        """The last turn and this one, for marking on the picture."""
        return [event for turn in [*self.turns.values()][-2:] for event in turn]
