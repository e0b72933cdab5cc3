"""Choices made in advance: setting them, and finding the move that one makes for a player.

Each is played only while it means what it meant. Otherwise it is dropped, and its author is asked.
"""

import secrets
from collections.abc import Iterable
from typing import Literal, TypeAlias

from bot.tables.match import Match, deny
from bot.tables.player import Stops
from bot.tables.rehearsal import rehearse, sketch
from bot.tables.written import CONSENT, PLAN, QUEUE, Afterwards, Choice, Dropped, Written
from engines import Decision, DecisionKind, Event, Move, Seat, Standing, TurnBegan, Words

When: TypeAlias = Stops | Literal["play"]
"""What the table does about an event card. `play` is at the next halt that matters."""

_ACCEPT = Written(words=(CONSENT,))

# Setting and withdrawing.


def set_stop_once(match: Match, seat: Seat, on: bool) -> None:
    match.player(seat).stop_once = on


def set_consents(match: Match, seat: Seat, on: bool) -> None:
    withdraw(match, seat, CONSENT)
    if on:
        match.player(seat).ahead[CONSENT] = Choice(seat=seat, moves=[_ACCEPT], afterwards="again")


def consents(match: Match, seat: Seat) -> bool:
    return CONSENT in match.player(seat).ahead or match.preferences_of(seat).always_consents


def offered(match: Match, seat: Seat, verb: str) -> Standing | None:
    return next((each for each in match.state.standing(seat) if each.verb == verb), None)


def asked_now(match: Match, seat: Seat, verb: str) -> bool:
    verbs = match.next_words(seat)[0] if seat in match.asked() else ()
    return verb in verbs and (len(verbs) == 1 or bool(match.next_words(seat, (verb,))[0]))


def choose(match: Match, seat: Seat, verb: str, word: str | None) -> None:
    """Add the next best answer. None leaves every answer to chance."""
    standing, player = offered(match, seat, verb) or deny("stale"), match.player(seat)
    if asked_now(match, seat, verb):  # It would be played at once, and look as if it weren't.
        deny("stale")
    if word is None:
        player.ahead[verb] = Choice(seat=seat, afterwards="again")
        return
    choice = player.ahead.get(verb)
    if not choice or not choice.moves:
        choice = Choice(seat=seat, afterwards="next" if standing.ranked else "ask")
    if (written := Written(words=(verb, word))) not in choice.moves:
        choice.moves.append(written)
    player.ahead[verb] = choice


def set_afterwards(match: Match, seat: Seat, verb: str, afterwards: Afterwards) -> None:
    standing, choice = offered(match, seat, verb), match.player(seat).ahead.get(verb)
    if not standing or standing.ranked or not choice or not choice.moves:
        deny("stale")
    choice.afterwards = afterwards


def playable_unseen(match: Match, seat: Seat, card: str) -> bool:
    """Whether an event card needs nothing more from its holder than the word to play it."""
    state = sketch(match, seat)
    state = state.next_turn(seat) or state
    move = Move(seat, (card,))
    return state.next_words(*move) == ((), True) and state.can_undo(move)


def set_when(match: Match, seat: Seat, card: str, when: When) -> None:
    player = match.player(seat)
    if card not in match.state.interruptions(seat):
        deny("stale")
    withdraw(match, seat, card)
    if when != "play":
        player.stops[card] = when
    elif playable_unseen(match, seat, card):
        player.ahead[card] = Choice(seat=seat, moves=[Written(words=(card,))])
    else:
        deny("stale")


def keep_events(match: Match, seat: Seat) -> None:
    """The table is not to stop for any card that the player holds now."""
    for card in match.state.interruptions(seat):
        set_when(match, seat, card, "never")


def when(match: Match, seat: Seat, card: str) -> When:
    return "play" if card in match.player(seat).ahead else match.stops(seat, card)


def withdraw(match: Match, seat: Seat, key: str) -> None:
    player = match.player(seat)
    player.ahead.pop(key, None)
    player.drafts.pop(key, None)


# Playing.


def next_move(match: Match, seat: Seat, decision: Decision) -> Words | None:
    """The move that an awaited person has chosen for this decision. Asking uses it up."""
    player = match.player(seat)
    if decision.kind is DecisionKind.CONSENT:
        return _ACCEPT.words if consents(match, seat) and not decision.telling else None
    if decision.kind is DecisionKind.TURN and (queue := player.ahead.get(QUEUE)) and queue.due:
        return _next_in_order(match, seat, queue)
    # An event card is on offer for most of the game, but was chosen for one moment.
    untimely = () if decision.matters else match.state.interruptions(seat)
    for verb in match.next_words(seat)[0] if player.ahead else ():
        if verb in player.ahead and verb not in untimely:
            return _first_that_fits(match, seat, verb)
    return None


def _next_in_order(match: Match, seat: Seat, queue: Choice) -> Words | None:
    """All that is left must still fit: half of a turn could be worse than none."""
    misfit = rehearse(sketch(match, seat), seat, queue, waits=True).misfit
    if queue.left and not misfit and not match.next_words(seat, queue.left[0].words)[1]:
        misfit = Dropped(move=queue.left[0], why="illegal")
    if misfit or not queue.left:
        _drop(match, seat, QUEUE, misfit)
        return None
    return queue.left[0].words


def _first_that_fits(match: Match, seat: Seat, verb: str) -> Words | None:
    choice = match.player(seat).ahead[verb]
    if not choice.moves:
        if words := match.next_words(seat, (verb,))[0]:
            return verb, secrets.choice(words)
        # Someone who can still take their last move back has an alternative.
        return (verb,) if asked_now(match, seat, verb) and not match.can_undo(seat) else None
    written = next((each for each in choice.moves if match.next_words(seat, each.words)[1]), None)
    if written is None:
        match.player(seat).dropped = Dropped(move=choice.moves[0], why="illegal")
    if choice.afterwards == "random" and written:
        choice.moves = []
    elif choice.afterwards == "next" and not written:
        pass  # It stays until they have picked, since the pick that spoilt it may be undone.
    elif choice.afterwards == "next" and written and len(choice.moves) > 1:
        choice.moves.remove(written)
    elif choice.afterwards != "again":
        withdraw(match, seat, verb)
    return written.words if written else None


def _drop(match: Match, seat: Seat, key: str, why: Dropped | None) -> None:
    del match.player(seat).ahead[key]
    match.player(seat).dropped = why


# Keeping up with the game.


def note_move(match: Match, move: Move) -> None:
    """Tick a move off every queue and plan that it was next in. Call it before the move."""
    for seat, player in match.table.seats.items():
        for key, choice in [*player.ahead.items()]:
            spent = choice.afterwards == "next" and player.dropped
            if spent and (seat, key) == (move.seat, move.words[0]):
                del player.ahead[key]
            if not (choice.in_order and choice.due and choice.left):
                continue
            if (choice.seat, choice.left[0].words) == (move.seat, match.state.canonical(move)):
                choice.played.append(match.table.version + 1)
            elif key == QUEUE and move.words == ("decline",) and choice.played:
                asked = choice.moves[len(choice.played) - 1]
                _drop(match, seat, key, Dropped(move=asked, why="declined"))


def note_undo(match: Match, version: int) -> None:
    for player in match.table.players:
        if player.dropped and player.dropped.move.words[0] in player.ahead:
            player.dropped = None
        for choice in player.ahead.values():
            choice.played = [at for at in choice.played if at != version]


def note_turns(match: Match, events: Iterable[Event]) -> None:
    """A plan is for one turn, and a queue for its author's next."""
    for began in (event for event in events if isinstance(event, TurnBegan)):
        for seat, player in match.table.seats.items():
            player.stop_once = False
            for key in (PLAN, QUEUE):
                if (choice := player.ahead.get(key)) and choice.due:
                    del player.ahead[key]
                elif choice:
                    choice.due = choice.seat == began.seat
            if (draft := player.drafts.get(PLAN)) and (draft.due or draft.seat == began.seat):
                del player.drafts[PLAN]
            if seat == began.seat:
                player.drafts.pop(QUEUE, None)


def tidy(match: Match) -> None:
    """Forget what was chosen about cards that are gone and questions that won't come again."""
    if match.undoer:  # They could still come back.
        return
    for seat, player in match.table.seats.items():
        if player.ahead or player.stops:
            cards = match.state.interruptions(seat)
            live = {QUEUE, PLAN, CONSENT, *cards, *(s.verb for s in match.state.standing(seat))}
            player.ahead = {key: each for key, each in player.ahead.items() if key in live}
            player.stops = {card: each for card, each in player.stops.items() if card in cards}
