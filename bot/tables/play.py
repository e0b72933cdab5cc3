"""Moves: a player's own, and those that the table makes so that nobody waits for nothing."""

import secrets
from hashlib import blake2s

from bot.tables.history import Entry, TableNote
from bot.tables.match import Match, deny
from bot.tables.table import Notice, Status
from engines import Decision, DecisionKind, Move, TurnBegan, random_move
from engines.core.moves import Seat


def check_fresh(match: Match, seat: Seat, decision: int) -> None:
    """Refuse a control that was made before the seat last moved or its choices changed."""
    match.require(Status.PLAYING)
    if match.player(seat).decision != decision:
        deny("stale")


def check_own(match: Match, user: int, seat: Seat, decision: int) -> None:
    """Refuse a control that was made for another player's seat, or is out of date."""
    if match.seat_of(user) != seat:
        deny("not-yours")
    check_fresh(match, seat, decision)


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
    player.last_moved = match.table.version + 1
    player.wants_end = False
    if player.wait and player.wait.overdue:
        player.wait = None
    elif player.wait:
        player.wait.ping_at = None
    run_on(match)


def consent_always(match: Match, seat: Seat) -> None:
    """Accept the open request, and every later one at this table."""
    play(match, Move(seat, ("accept",)))
    match.player(seat).always_consents = True
    match.undoer = None  # If it were taken back, the table would at once accept again.


def pass_halt(match: Match, seat: Seat) -> None:
    if not match.halt or seat not in match.asked():
        deny("stale")
    player = match.player(seat)
    player.passed, player.stop_once = True, False
    match.acted.add(seat)
    run_on(match)


def play_default(match: Match, seat: Seat, why: str) -> None:
    """Decide for a seat that hasn't: harmlessly, or at random where the choice is a secret."""
    decision = match.asked()[seat]
    if decision.kind is DecisionKind.HALT:
        pass_halt(match, seat)
        return
    play_for(match, default_move(match, decision), why)
    run_on(match)


def default_move(match: Match, decision: Decision) -> Move:
    if decision.kind is DecisionKind.SECRET:
        return random_move(match.state, decision.seat, secrets.SystemRandom())
    return Move(decision.seat, decision.default)


def play_for(match: Match, move: Move, why: str) -> None:
    """A move made in a player's name, with a line in the log that says so."""
    # Automatic consent is part of the move that asked for it, and can be undone with it.
    part_of_request = why == "consent" and match.moves and match.state.can_undo(move)
    match.events.append(TableNote(why, move.seat))
    apply(match, move)
    if not part_of_request:
        match.undoer = None


def undo(match: Match, seat: Seat, previous: Entry | None) -> None:
    match.require(Status.PLAYING)
    if match.undoer != seat or previous is None:
        deny("no-undo")
    match.undone = match.table.step
    match.restore(previous)
    match.acted.add(seat)
    match.table.notice = Notice(key="undone", seat=seat)


def run_on(match: Match) -> None:
    """Make every move that needs nobody: unwanted halts, standing consent and answers."""
    while match.table.status is Status.PLAYING:
        asked = match.asked()
        if (halt := match.halt) and not asked:
            apply(match, Move(halt.seat, halt.default))
            match.undoer = None
            for player in match.table.players:
                player.passed = False
                if player.wait and player.wait.kind is DecisionKind.HALT:
                    player.wait = None
        elif not any(_answer_in_advance(match, *pair) for pair in asked.items()):
            return


def _answer_in_advance(match: Match, seat: Seat, decision: Decision) -> bool:
    player = match.player(seat)
    if decision.kind is DecisionKind.CONSENT:
        agrees = player.always_consents or match.preferences_of(seat).always_consents
        if agrees:
            play_for(match, Move(seat, ("accept",)), "consent")
        return agrees
    for standing in match.state.standing(seat):
        wanted = player.standing.get(standing.verb)
        offered = match.next_words(seat, (standing.verb,))[0]
        if wanted is None or not offered:
            continue
        word = next((word for word in wanted if word in offered), None)
        if word or not standing.ranked:
            play_for(
                match, Move(seat, (standing.verb, word or secrets.choice(offered))), "standing"
            )
            return True
    return False


def apply(match: Match, move: Move) -> None:
    table = match.table
    match.current, events = match.state.apply(move)
    match.moves.append(move)
    match.events += events
    match.acted.add(move.seat)
    table.notice = None
    if turns := sum(isinstance(event, TurnBegan) for event in events):
        table.turn += turns
        table.plan = None
        for player in table.players:
            player.stop_once, player.draft = False, []
    if not match.halt:
        for player in table.players:
            player.passed = False
    if match.state.result:
        table.status = Status.FINISHED
        table.bulletins += 1


def renumber(match: Match) -> None:
    """Raise the decision number of each seat that has acted, or whose choices have changed."""
    for seat in match.table.people:
        player = match.player(seat)
        verbs = match.next_words(seat)[0]
        # Two words deep is enough: a control spells out its words, and the engine checks them.
        offers = [(verb, match.state.next_words(seat, (verb,))) for verb in verbs]
        awaited = player.wait and (player.wait.topic, player.wait.since)
        choices = blake2s(repr((offers, awaited)).encode(), digest_size=8).hexdigest()
        if seat in match.acted or choices != player.choices:
            player.decision, player.choices = match.table.version + 1, choices
