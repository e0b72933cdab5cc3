"""What a table remembers of its game."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from bot.tables.table import Table
from engines import Event, Game, Record, TurnBegan
from engines.core.moves import Seat
from engines.core.reading import Json


@dataclass(frozen=True)
class TableNote(Event):
    """A line of the table's own in the story, mostly that it made the next move for a seat.

    Its text is `note-<key>`.
    """

    key: str
    seat: Seat | None = None
    about: str | None = None
    """The kind of decision that was made."""
    other: Seat | None = None

    @property
    def unchosen(self) -> bool:
        """Whether the move that follows was no choice of its seat's."""
        return self.key in ("timeout", "covered")


@dataclass(frozen=True)
class Seating(TableNote):
    """Never stored. The events after it happened with the seats held as at this version."""

    version: int = 0


@dataclass(frozen=True, slots=True)
class Entry:
    """One transaction of play: a move, all that followed by itself, and where that left things."""

    version: int
    turn: int
    """How many turns had begun by its end."""
    moves: Sequence[str]
    events: Sequence[Json]
    position: Json
    undoer: Seat | None = None
    """Who may take it back while it is the latest."""
    format: int = 1
    """The game's format when this was written. Read it through the functions here."""


class _InTurn(Protocol):
    @property
    def turn(self) -> int: ...


E = TypeVar("E", bound=_InTurn)
"""An entry, parsed or not."""


def read_events(game: Game[Any], entry: Entry) -> list[Event]:
    notes = {TableNote.kind: TableNote}
    return [
        TableNote.from_json(data, notes)
        if data["kind"] in notes
        else game.read_event(data, entry.format)
        for data in entry.events
    ]


def record_of(game: Game[Any], table: Table, entries: Sequence[Entry]) -> Record:
    """A whole game for export, in its game's format of today. A branch needs positions."""
    moves = tuple(game.read_move(move, entry.format) for entry in entries for move in entry.moves)
    setup, first = (len(table.players), table.options, table.seed), entries[0]
    start = game.restore(*setup, first.position, first.format) if table.branched_at else None
    return Record(game.id, *setup, start and start.position(), moves, game.format)


def without_notes(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, TableNote)]


def by_turn(game: Game[Any], table: Table, entries: Iterable[Entry]) -> dict[int, list[Event]]:
    """The events of consecutive entries, by the turn they fell in. The set-up is turn 0.

    If seats have changed hands, a `Seating` starts each turn and follows each change.
    """
    changes = [version for former in table.former for version in (former.since, former.until)]
    changes += [player.since for player in table.players if player.since]
    turns: dict[int, list[Event]] = {}
    told = None
    for entry in entries:
        events, changed = read_events(game, entry), sum(at < entry.version for at in changes)
        turn = entry.turn - sum(isinstance(event, TurnBegan) for event in events)
        for event in events:
            turn += isinstance(event, TurnBegan)
            if changes and told != (turn, changed):
                turns.setdefault(turn, []).append(Seating("seating", version=entry.version))
                told = turn, changed
            turns.setdefault(turn, []).append(event)
    return turns


def big_moments(game: Game[Any], entry: Entry) -> list[int]:
    """The turns in which something of an entry's was momentous, as a spectator saw it."""
    events = read_events(game, entry)
    turn, turns = entry.turn - sum(isinstance(event, TurnBegan) for event in events), []
    for event in events:
        turn += isinstance(event, TurnBegan)
        turns += [turn] * (event.momentous and event.seen_by is None)
    return turns


def of_turns(entries: Sequence[E], first: int, last: int) -> Sequence[E]:
    """The entries that hold any part of some turns, down to the one that begins the next."""
    start = bisect_left(entries, first, key=lambda entry: entry.turn)
    return entries[start : bisect_right(entries, last, key=lambda entry: entry.turn) + 1]


def turn_ends(entries: Sequence[E]) -> dict[int, E]:
    """For each turn, the entry in which it ended; for the last turn, the latest. 0 is the deal."""
    ends = {0: entries[0]}
    for entry in entries:
        for turn in range(len(ends), entry.turn):
            ends[turn] = entry
    return ends | {entries[-1].turn: entries[-1]}
