"""What a table remembers of its game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from engines import Event, Game, TurnBegan
from engines.core.moves import Seat
from engines.core.reading import Json

STATE_FORMAT = 1


@dataclass(frozen=True)
class TableNote(Event):
    """The table, not the player, made the next move. Its text is `note-<key>`."""

    key: str
    seat: Seat | None = None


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


def read_events(game: Game[Any], entry: Entry) -> list[Event]:
    notes = {TableNote.kind: TableNote}
    return [
        TableNote.from_json(data, notes) if data["kind"] in notes else game.read_event(data)
        for data in entry.events
    ]


def without_notes(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, TableNote)]


def by_turn(game: Game[Any], entries: Iterable[Entry]) -> dict[int, list[Event]]:
    """The events of consecutive entries, by the turn they fell in. The set-up is turn 0."""
    turns: dict[int, list[Event]] = {}
    for entry in entries:
        events = read_events(game, entry)
        turn = entry.turn - sum(isinstance(event, TurnBegan) for event in events)
        for event in events:
            turn += isinstance(event, TurnBegan)
            turns.setdefault(turn, []).append(event)
    return turns
