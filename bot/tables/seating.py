"""Coming and going: leaving, substitutes, watchers, pauses and early ends."""

from bot.tables import clocks
from bot.tables.match import Match, deny
from bot.tables.table import Pace, Person, Place, Player, Status, Table, Trouble
from engines.core.game import Level
from engines.core.moves import Seat
from renderers import Language

MAX_WATCHERS = 50


def vacate(match: Match, seat: Seat) -> None:
    """The seat keeps its pieces and cards for a substitute. A table with no people left ends."""
    table = match.table
    match.require_open()
    if table.status is Status.LOBBY:
        del table.players[seat - 1]
    else:
        table.players[seat - 1] = Player()
        table.announce("seat-open", seat)
    if not table.people:
        abandon(match)


def substitute(match: Match, seat: Seat, newcomer: Person | Level) -> None:
    match.require(Status.PLAYING, Status.PAUSED)
    table = match.table
    if isinstance(newcomer, Person) and table.seat_of(newcomer.id):
        deny("already-seated")
    if seat not in table.seats or not match.player(seat).vacant:
        deny("seat-taken")
    if isinstance(newcomer, Person):
        table.players[seat - 1] = Player(person=newcomer)
        table.watchers.pop(newcomer.id, None)
    else:
        table.players[seat - 1] = Player(computer=newcomer)
    table.announce("substituted", seat)


def seat_computer(match: Match, user: int, seat: Seat, level: Level) -> None:
    """A player gives an open seat, or their own, to the computer."""
    if match.seat_of(user) == seat:
        match.require(Status.PLAYING, Status.PAUSED)
        if len(match.table.people) == 1:
            deny("last-person")
        vacate(match, seat)
    substitute(match, seat, level)


def toggle_watch(match: Match, user: int, language: Language) -> None:
    watchers = match.table.watchers
    if watchers.pop(user, None):
        return
    match.require_open()
    if len(watchers) >= MAX_WATCHERS:
        deny("too-many-watchers", count=MAX_WATCHERS)
    watchers[user] = language


def unwatch(match: Match, user: int) -> None:
    match.table.watchers.pop(user, None)


def in_charge(match: Match, user: int, *, moderator: bool) -> Seat | None:
    """A player's seat, or None for a moderator without one. Anyone else is refused."""
    seat = match.table.seat_of(user)
    if seat is None and not moderator:
        deny("not-in-charge")
    return seat


def change_settings(
    match: Match, seat: Seat | None, pace: Pace, language: Language | None, hints: bool | None
) -> None:
    """None leaves a setting as it is."""
    match.require_open()
    table = match.table
    clocks.set_pace(match, pace)
    table.language = language or table.language
    table.hints = table.hints if hints is None else hints
    table.announce("settings", seat)


def pause(match: Match, seat: Seat | None) -> None:
    match.require(Status.PLAYING)
    match.table.status = Status.PAUSED
    match.table.announce("paused", seat)


def can_resume(table: Table) -> bool:
    return table.status is Status.PAUSED or (table.open and table.trouble is not None)


def resume(match: Match, seat: Seat | None, place: Place) -> None:
    table = match.table
    if not can_resume(table) or place.guild != table.place.guild:
        deny("nothing-to-resume")
    if table.status is Status.PAUSED:
        table.status = Status.PLAYING
    table.place = place
    regain_channel(match)
    table.announce("resumed", seat)


def lose_channel(match: Match, trouble: Trouble) -> None:
    """The board can't be posted. Moves still can be made, but no clock runs."""
    match.table.trouble = trouble
    match.table.trouble_number += 1


def regain_channel(match: Match) -> None:
    match.table.trouble = None
    match.table.bulletins += 1
    clocks.restart(match)


def vote_to_end(match: Match, seat: Seat) -> None:
    match.require_open()
    table = match.table
    first = not any(player.wants_end for player in table.players)
    match.player(seat).wants_end = True
    if all(player.wants_end for player in table.players if player.person):
        abandon(match)
    elif first:
        table.bulletins += 1


def play_on(match: Match, user: int) -> None:
    """One player's no is enough."""
    match.seat_of(user)
    drop_votes(match)


def drop_votes(match: Match) -> None:
    for player in match.table.players:
        player.wants_end = False


def abandon(match: Match) -> None:
    match.require_open()
    match.table.status = Status.ABANDONED
    match.table.announce("abandoned")


def forget(match: Match, user: int) -> None:
    """Leave no trace of a user, and the game whole."""
    table = match.table
    unwatch(match, user)
    if seat := table.seat_of(user):
        if table.open:
            vacate(match, seat)
        else:
            table.players[seat - 1] = Player()
