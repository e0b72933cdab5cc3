"""What follows every change to a table, and all that must then be stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.tables import (
    advance,
    calls,
    challenges,
    clocks,
    holders,
    lobby,
    order,
    play,
    talk,
    timeouts,
    votes,
)
from bot.tables.history import Entry
from bot.tables.match import Match
from bot.tables.pace import DAY
from bot.tables.scores import Score, scores
from bot.tables.table import Status
from engines import Seat

MID_TURN_LAG = 8.0
"""Seconds for which messages may wait while one player goes on moving, to spare requests."""


@dataclass(frozen=True, slots=True)
class Outcome:
    entry: Entry | None
    """The new entry, if a move or a remark was made, or the cards were dealt."""
    scores: Sequence[Score]
    result: challenges.Result | None
    deliver_at: float
    wake_at: float | None
    think_at: float | None


def enact(match: Match, act: Callable[[Match], object], user: int | None = None) -> Outcome:
    """Do one act, and bring the table to its next version. `user` is whoever clicked for it.

    If it raises `Refusal`, the match may be half changed and must be thrown away.
    """
    table, was_open, held_channel = match.table, match.table.open, match.table.holds_channel
    match.user = user
    news, step, turn, mover = _news(match), table.step, table.turn, _mover(match)
    before = play.circumstances(match)
    clocks.put_right(match)
    act(match)
    for seat in match.actors:
        clocks.touch(match, seat)
    votes.settle(match)
    if table.status is Status.LOBBY:
        order.arrange(match)
        lobby.time_start(match)
    if match.current:
        if table.step or not table.branched_at:  # A branch's first entry is its bare position.
            play.run_on(match)
        talk.keep_up(match, match.events)  # A branch's first are another table's story.
        if table.turn > turn:
            talk.begin_turn(match)
        advance.tidy(match)
        clocks.update(match)
        calls.update(match)
        play.renumber(match, before)
        table.round_at = table.round_at or match.now + DAY
    table.version += 1
    if held_channel or table.holds_channel:
        table.played_at = match.now
    if held_channel and not table.holds_channel:
        table.left_channel_in = table.version
    results = scores(match) if was_open else ()
    if not table.open:
        holders.drop_marks(table)
    computers = [bool(match.player(seat).computer) for seat in match.asked()]
    entry = _new_entry(match)
    mid_turn = mover and table.step != step and (_mover(match), _news(match)) == (mover, news)
    return Outcome(
        entry=entry,
        scores=results,
        result=challenges.result(match) if was_open else None,
        deliver_at=match.now + (MID_TURN_LAG if mid_turn else 0),
        wake_at=timeouts.next_wake(match),
        think_at=match.now if any(computers) else None,
    )


def moving_until(match: Match) -> float:
    """Until when the last to act is taken to be thinking over the next move of their turn."""
    table = match.table
    moving = _mover(match) in table.held_with(table.touched_by)
    return table.touched_at + 3 * MID_TURN_LAG if moving else 0


def _mover(match: Match) -> Seat | None:
    """The one seat that is awaited. Never at a halt, where a lag would show who holds a card."""
    asked = [*match.asked()]
    return asked[0] if len(asked) == 1 and not match.halt else None


def _news(match: Match) -> tuple[int, int, int]:
    """When one of these rises, someone must be told at once."""
    return match.table.turn, match.table.calls, match.table.bulletins


def _new_entry(match: Match) -> Entry | None:
    table = match.table
    if not match.current or (table.step and not (match.moves or match.events)):
        return None
    table.step = table.version
    return Entry(
        table.version,
        table.turn,
        [str(move) for move in match.moves],
        [event.to_json() for event in match.events],
        match.state.position(),
        match.undoer,
        match.game.format,
    )
