"""Moves: a player's own, and those that the table makes so that nobody waits for nothing."""

import secrets
from collections.abc import Mapping
from hashlib import blake2s

from bot.tables import advance, clocks
from bot.tables.history import Entry, TableNote
from bot.tables.match import Match, deny
from bot.tables.player import Player
from bot.tables.table import Notice, Status
from bot.tables.written import CONSENT
from engines import Decision, DecisionKind, Move, Seat, TurnBegan, random_move

SENT_TWICE = 4.0
"""The same typed move within this many seconds was sent twice, and not meant twice."""
_CHOSEN = ("consent", "standing")
"""The notes that a seat had chosen in advance. Nobody else is shown them."""


def check_fresh(match: Match, seat: Seat, decision: int) -> None:
    """Refuse a control that was made before the seat last moved or its choices changed."""
    match.require(Status.PLAYING)
    if match.player(seat).decision != decision:
        deny("stale")


def check_own(match: Match, user: int, seat: Seat, decision: int) -> None:
    """Refuse a control that was made for another player's seat, or is out of date."""
    match.seat_of(user)
    if seat not in match.table.seats_of(user):
        deny("not-yours")
    check_fresh(match, seat, decision)


def note_tap(match: Match, seat: Seat, control: str) -> None:
    """Refuse a control that has just made its move, in words that say so."""
    if any(match.player(each).last_input == control for each in match.table.held_with(seat)):
        deny("already-played")
    _note_input(match, seat, control)


def check_not_resent(match: Match, seat: Seat, text: str) -> None:
    for player in map(match.player, match.table.held_with(seat)):
        if player.last_input == text and 0 <= match.now - player.last_input_at < SENT_TWICE:
            deny("sent-twice")


def note_typed(match: Match, seat: Seat, text: str) -> None:
    check_not_resent(match, seat, text)
    _note_input(match, seat, text)


def _note_input(match: Match, seat: Seat, text: str) -> None:
    """Once another person has moved, the same words again are an answer to that."""
    for player in match.table.players:
        player.last_input_at = 0
    match.player(seat).last_input, match.player(seat).last_input_at = text, match.now


def play(match: Match, move: Move) -> None:
    """A seat's own move, and whatever follows without anyone being asked."""
    match.require(Status.PLAYING)
    if (halt := match.halt) and move.words == halt.default:
        deny("table-continues")
    player = match.player(move.seat)
    first = not match.moves
    undoable = match.state.can_undo(move) and (first or match.undoer == move.seat)
    apply(match, move)
    match.undoer = move.seat if undoable and player.person else None
    player.last_moved, player.dropped = match.table.version + 1, None
    if player.wants_end:
        for each in match.table.held_with(move.seat):
            match.player(each).wants_end = False
        match.events.append(TableNote("vote-dropped", move.seat))
    clocks.note_move(match, move.seat)
    run_on(match)


def turn_to(match: Match, user: int, seat: Seat) -> None:
    """Have the panel show one of a person's seats, such as to play its event."""
    match.require(Status.PLAYING, Status.PAUSED)
    if seat not in (own := match.table.seats_of(user)):
        deny("not-yours")
    for each in own:
        match.player(each).in_hand = each == seat


def follow_the_game(match: Match) -> None:
    """Panels go back to the seat that is asked."""
    for player in match.table.players:
        player.in_hand = False


def consent_always(match: Match, seat: Seat) -> None:
    """Accept the open request, and every later one at this table."""
    play(match, Move(seat, (CONSENT,)))
    advance.set_consents(match, seat, on=True)
    match.undoer = None  # If it were taken back, the table would at once accept again.


def pass_halt(match: Match, seat: Seat, *, absent: bool = False) -> None:
    if not match.halt or seat not in match.asked():
        deny("stale")
    player = match.player(seat)
    player.passed, player.stop_once = True, False
    player.absent_in_turn = match.table.turn if absent else None
    match.acted.add(seat)
    follow_the_game(match)
    run_on(match)


def play_default(match: Match, seat: Seat, why: str) -> None:
    """Decide for a seat that hasn't: harmlessly, or at random where the choice is a secret."""
    decision = match.asked()[seat]
    if decision.kind is DecisionKind.HALT:
        pass_halt(match, seat, absent=True)
        return
    play_for(match, default_move(match, decision), why, decision.kind)
    run_on(match)


def default_move(match: Match, decision: Decision) -> Move:
    if decision.kind is DecisionKind.SECRET:
        return random_move(match.state, decision.seat, secrets.SystemRandom())
    return Move(decision.seat, decision.default)


def play_for(match: Match, move: Move, why: str, about: DecisionKind | None = None) -> None:
    """A move made in a player's name, with a line in the log that says so."""
    # Automatic consent is part of the move that asked for it, and can be undone with it.
    part_of_request = why == "consent" and match.moves and match.state.can_undo(move)
    seen_by = (move.seat,) if why in _CHOSEN else None
    match.events.append(TableNote(why, move.seat, about and about.value, seen_by=seen_by))
    apply(match, move)
    if not part_of_request:
        match.undoer = None


def undo(match: Match, seat: Seat, previous: Entry | None) -> None:
    match.require(Status.PLAYING)
    if not match.can_undo(seat) or previous is None:
        deny("no-undo")
    match.undone = match.table.step
    advance.note_undo(match, match.table.step)
    match.restore(previous)
    match.table.asker = None  # A request that comes back was a teammate's.
    match.acted.add(seat)
    follow_the_game(match)
    match.table.notice = Notice(key="undone", seat=seat)


def run_on(match: Match) -> None:
    """Make every move that needs nobody: unwanted halts, choices in advance, forced moves."""
    while match.table.status is Status.PLAYING:
        asked = match.asked()
        if (halt := match.halt) and not asked:
            apply(match, Move(halt.seat, halt.default))
            match.undoer = None
            for player in match.table.players:
                player.passed = False
                if player.wait and player.wait.kind is DecisionKind.HALT:
                    player.wait = None
        elif not any(_move_for(match, *pair) for pair in asked.items()):
            return


def _move_for(match: Match, seat: Seat, decision: Decision) -> bool:
    """Returns whether a move was made for an awaited person."""
    if not match.player(seat).person:
        return False
    if decision.kind is DecisionKind.CONSENT and seat in match.table.held_with(match.table.asker):
        consent = Move(seat, (CONSENT,))  # Nobody is asked for their own.
        match.undoer = match.undoer if match.moves and match.state.can_undo(consent) else None
        apply(match, consent)
        return True
    if words := advance.next_move(match, seat, decision):
        why = "consent" if decision.kind is DecisionKind.CONSENT else "standing"
        play_for(match, Move(seat, words), why)
        return True
    # Someone who can still take their last move back has an alternative.
    free = match.can_undo(seat) or match.player(seat).unhurried_in == match.table.turn
    may_force = not free and match.preferences_of(seat).auto_moves
    if may_force and decision.kind is DecisionKind.TURN and (words := match.state.forced(seat)):
        play_for(match, Move(seat, words), "forced")
        return True
    return False


def apply(match: Match, move: Move) -> None:
    table = match.table
    advance.note_move(match, move)
    if not any(d.seat == move.seat and d.kind is DecisionKind.CONSENT for d in match.decisions):
        table.asker = move.seat
    follow_the_game(match)
    match.current, events = match.state.apply(move)
    match.moves.append(move)
    match.events += events
    match.acted.add(move.seat)
    table.notice = None
    table.turn += sum(isinstance(event, TurnBegan) for event in events)
    advance.note_turns(match, events)
    if not match.halt:
        for player in table.players:
            player.passed = False
    if match.state.result:
        table.status = Status.FINISHED
        table.bulletins += 1


def circumstances(match: Match) -> dict[Seat, object]:
    """All that each seat's choices depend on, but for the release that offers them."""
    return {
        seat: (match.current, match.table.status, _awaited(player), player.choices)
        for seat, player in match.table.seats.items()
    }


def renumber(match: Match, before: Mapping[Seat, object]) -> None:
    """Raise the decision number of each seat that has acted, or whose choices have changed.

    Choices that differ in the same `circumstances` come from a new release, which voids no button.
    """
    now = circumstances(match)
    for seat in match.table.people:
        player = match.player(seat)
        verbs = match.next_words(seat)[0]
        # Two words deep is enough: a control spells out its words, and the engine checks them.
        offers = [(verb, match.state.next_words(seat, (verb,))) for verb in verbs]
        choices = blake2s(repr((offers, _awaited(player))).encode(), digest_size=8).hexdigest()
        if seat in match.acted or (choices != player.choices and now[seat] != before.get(seat)):
            player.decision = match.table.version + 1
        player.choices = choices


def _awaited(player: Player) -> tuple[str, float] | None:
    return (player.wait.topic, player.wait.since) if player.wait else None
