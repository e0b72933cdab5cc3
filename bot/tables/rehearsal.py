"""Trying written moves out, on only what their author can see."""

from dataclasses import dataclass
from typing import Any

from bot.tables.match import Match
from bot.tables.written import Choice, Dropped, Written
from engines import DecisionKind, Event, Move, Refusal, Seat, State, seen

MAX_MOVES = 10
_CONSENT = DecisionKind.CONSENT


@dataclass(frozen=True, slots=True)
class Rehearsal:
    moves: list[Written]
    """Those that could be played, as they stand now."""
    events: list[list[Event]]
    """What each would do, as far as that is public."""
    end: State[Any]
    can_go_on: bool
    misfit: Dropped | None
    """The first that is illegal, or no longer means what it meant."""


def sketch(match: Match, author: Seat) -> State[Any]:
    """Checking against the real state would tell an author of cards that they cannot see."""
    return match.game.sketch(match.state.view(author))


def write(state: State[Any], move: Move) -> Written:
    """Raises `Refusal` unless the move is legal."""
    words = state.canonical(move)
    kinds = (state.describe(move.seat, words[: end + 1]).kind for end in range(len(words)))
    return Written(words=words, kinds=tuple(kinds), meaning=state.meaning(move))


def rehearse(state: State[Any], author: Seat, choice: Choice, *, waits: bool) -> Rehearsal:
    """Play what is left of some moves in order, supposing that everyone consents.

    It ends at a move that turns something up. It also ends at one that needs a third player's
    consent, unless the choice `waits` for that and then goes on.
    """
    moves: list[Written] = []
    events: list[list[Event]] = []
    can_go_on, misfit = True, None
    for written in choice.left:
        move = Move(choice.seat, written.words)
        try:
            now = write(state, move) if can_go_on else None
        except Refusal:
            now = None
        if now is None or written.meaning not in ("", now.meaning):
            misfit = Dropped(move=written, why="changed" if now else "illegal")
            break
        moves.append(now)
        if can_go_on := state.can_undo(move):
            asked = {d.seat for d in state.apply(move).state.decisions() if d.kind is _CONSENT}
            state, happened = state.apply_agreed(move)
            events.append(seen(happened, None))
            can_go_on = state.waiting_for == [choice.seat] and (waits or asked <= {author})
    can_go_on &= len(moves) < MAX_MOVES
    return Rehearsal(moves, events, state, can_go_on, misfit)
