"""A turn that one player proposes and the active player may play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.tables import play
from bot.tables.match import Match, deny
from bot.tables.table import Plan, Status
from engines import DecisionKind, Event, Move, Refusal, State, parse_move, seen
from engines.core.moves import Seat, Words

MAX_MOVES = 10


@dataclass(frozen=True, slots=True)
class Rehearsal:
    steps: list[tuple[State[Any], Move]]
    """Each move, with the state that it is made in."""
    events: tuple[Event, ...]
    end: State[Any]
    can_go_on: bool


def active_seat(match: Match) -> Seat | None:
    """The seat whose turn can be planned now."""
    asked = list(match.asked().values()) if match.game.cooperative else []
    if (
        len(asked) == 1
        and asked[0].kind is DecisionKind.TURN
        and match.player(asked[0].seat).person
    ):
        return asked[0].seat
    return None


def rehearse(state: State[Any], author: Seat, moves: Sequence[str]) -> Rehearsal:
    """Try moves out, supposing that everyone consents. Raises `Refusal`.

    It cannot go on past a third player's consent, since the real turn would stop there.
    """
    steps, events, can_go_on = [], [], True
    for move in map(parse_move, moves):
        if not can_go_on or not state.can_undo(move):
            deny("plan-reveals")
        steps.append((state, move))
        state, happened = state.apply(move)
        events += happened
        while (asked := state.decisions()) and asked[0].kind is DecisionKind.CONSENT:
            can_go_on &= asked[0].seat == author
            state, happened = state.apply(Move(asked[0].seat, ("accept",)))
            events += happened
        can_go_on &= state.waiting_for == [move.seat] and len(steps) < MAX_MOVES
    return Rehearsal(steps, tuple(seen(events, None)), state, can_go_on)


def draft(match: Match, seat: Seat) -> Rehearsal:
    """A player's unposted plan, tried on only what they see. One that no longer fits is empty."""
    if active_seat(match) is None:
        deny("nothing-to-plan")
    sketch = match.game.sketch(match.state.view(seat))
    try:
        return rehearse(sketch, seat, match.player(seat).draft)
    except Refusal:
        return rehearse(sketch, seat, ())


def extend_draft(match: Match, seat: Seat, words: Words) -> None:
    moves = [str(move) for _, move in draft(match, seat).steps]
    moves.append(str(Move(active_seat(match) or seat, words)))
    rehearse(match.game.sketch(match.state.view(seat)), seat, moves)
    match.player(seat).draft = moves


def drop_step(match: Match, seat: Seat) -> None:
    del match.player(seat).draft[-1:]


def post(match: Match, seat: Seat) -> None:
    table = match.table
    moves = [str(move) for _, move in draft(match, seat).steps]
    if not moves:
        deny("plan-empty")
    table.bulletins += 1
    table.plan = Plan(author=seat, moves=moves, number=table.bulletins)
    match.player(seat).draft = []


def posted(match: Match) -> Rehearsal | None:
    """The posted plan, while it is still legal."""
    plan = match.table.plan
    if plan is None or match.table.status is not Status.PLAYING:
        return None
    try:
        return rehearse(match.state, plan.author, plan.moves)
    except Refusal:
        return None


def play_posted(match: Match, seat: Seat, number: int) -> None:
    plan, rehearsal = match.table.plan, posted(match)
    if not plan or not rehearsal or plan.number != number:
        deny("plan-stale")
    if seat != (active := rehearsal.steps[0][1].seat):
        deny("plan-not-yours", seat=active)
    match.table.plan = None
    for _, move in rehearsal.steps:
        play.play(match, move)
        asked = match.asked().get(plan.author)
        if asked and asked.kind is DecisionKind.CONSENT:  # They proposed it, so they agree.
            play.play_for(match, Move(plan.author, ("accept",)), "consent")
            play.run_on(match)
