"""Table talk in a cooperative game. It goes into the story, and is no move."""

from collections.abc import Iterable
from zlib import crc32

from bot.tables.history import TableNote, without_notes
from bot.tables.match import Match, deny
from bot.tables.table import Status
from engines import Event, Seat

MAX_A_TURN = 3
"""Remarks and questions by one person's seat."""


def is_possible(match: Match, seat: Seat) -> bool:
    """Whether there is anyone to talk to."""
    table = match.table
    company = len(table.held_with(seat)) < len(table.players)
    return match.game.talks and table.status is Status.PLAYING and company


def check(match: Match, seat: Seat) -> None:
    match.require(Status.PLAYING)
    if not is_possible(match, seat):
        deny("nobody-to-talk-to")


def heard(match: Match) -> list[Event]:
    return [match.game.read_event(each) for each in match.table.heard.values()]


def remark(match: Match, seat: Seat, *, unasked: bool = False) -> Event | None:
    return match.game.remark(match.state.view(seat), heard(match), unasked=unasked)


def mark(said: Event) -> int:
    """Ties a button to the remark that was shown with it."""
    return crc32(repr(said).encode())


def say(match: Match, seat: Seat, shown: int) -> None:
    _take_the_floor(match, seat)
    said = remark(match, seat) or deny("nothing-to-say")
    if mark(said) != shown:
        deny("remark-changed")
    if (last := match.table.heard.get(seat)) and match.game.read_event(last) == said:
        deny("already-said")
    _tell(match, said)


def ask(match: Match, seat: Seat) -> None:
    """Computers answer at once. People see the question in the story."""
    _take_the_floor(match, seat)
    secrets = match.game.has_secrets(match.state.view(None))
    match.events.append(TableNote("asks" if secrets else "asks-aims", seat))
    _close_undo(match)
    _computers_speak(match, unasked=False)


def hush(match: Match, seat: Seat, on: bool) -> None:
    check(match, seat)
    match.table.hushed = on


def keep_up(match: Match, events: Iterable[Event]) -> None:
    """Remember each seat's latest remark, until an event outdates it."""
    game = match.game
    latest = dict(zip(match.table.heard, heard(match), strict=True))
    for event in without_notes(events):
        speaker = game.speaker(event)
        latest = {
            seat: said
            for seat, said in latest.items()
            if seat != speaker and not game.outdates(event, said)
        }
        if speaker:
            latest[speaker] = event
    match.table.heard = {seat: said.to_json() for seat, said in latest.items()}


def begin_turn(match: Match) -> None:
    """Computers give their news, which then rides on the new turn's message."""
    if match.game.talks and match.table.status is Status.PLAYING and not match.table.hushed:
        _computers_speak(match, unasked=True)


def _computers_speak(match: Match, *, unasked: bool) -> None:
    for seat, player in match.table.seats.items():
        if player.computer and (said := remark(match, seat, unasked=unasked)):
            _tell(match, said)


def _take_the_floor(match: Match, seat: Seat) -> None:
    check(match, seat)
    player, turn = match.player(seat), match.table.turn
    if player.spoke_in.count(turn) >= MAX_A_TURN:
        deny("talked-enough", count=MAX_A_TURN)
    player.spoke_in = [*player.spoke_in, turn][-MAX_A_TURN:]


def _tell(match: Match, said: Event) -> None:
    keep_up(match, [said])  # The next speaker must hear it.
    match.events.append(said)
    _close_undo(match)


def _close_undo(match: Match) -> None:
    """Nobody can unhear what was said."""
    if match.undoer:
        match.player(match.undoer).unhurried_in = match.table.turn
    match.undoer = None
