"""Going through a stored game move by move."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from bot.tables.history import Entry, TableNote, read_events, without_notes
from bot.tables.match import Match
from engines import Event, IllegalMove, MalformedMove, Move, State, TurnBegan, parse_move


class Ply(NamedTuple):
    """One move, and how things stood before it."""

    version: int
    number: int
    """Its place among its entry's moves."""
    turn: int
    state: State[Any]
    events: Sequence[Event]
    move: Move
    chosen: bool
    """False if a clock made it."""


def plies(match: Match, entries: Sequence[Entry], since: int = 0) -> Iterator[Ply]:
    """Those of the entries from the version `since` on. Only their forerunners need positions."""
    game, story = match.game, list[Event]()
    for before, entry in zip([None, *entries], entries, strict=False):
        told = read_events(game, entry)
        if entry.moves and entry.version >= since:
            unchosen = {e.seat for e in told if isinstance(e, TableNote) and e.unchosen}
            state, events = _start(match, before, story)
            turn = sum(isinstance(event, TurnBegan) for event in events)
            # A move that only an earlier release's rules allowed ends its entry early.
            with suppress(IllegalMove, MalformedMove):
                for number, text in enumerate(entry.moves):
                    move = parse_move(game.read_move(text, entry.format))
                    move = Move(move.seat, state.canonical(move))
                    chosen = move.seat not in unchosen
                    yield Ply(entry.version, number, turn, state, events, move, chosen)
                    state, happened = state.apply(move)
                    events = [*events, *happened]
                    turn += sum(isinstance(event, TurnBegan) for event in happened)
        story = story + without_notes(told)


def _start(
    match: Match, before: Entry | None, story: list[Event]
) -> tuple[State[Any], list[Event]]:
    """The deal's own entry holds moves too, if the first were forced."""
    table = match.table
    if before:
        return match.state_at(before), story
    return match.game.begin(len(table.players), table.options, table.seed)
