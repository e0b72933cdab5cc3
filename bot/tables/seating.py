"""Coming and going: leaving, removal, substitutes, pauses and moving to another channel."""

from bot.tables import clocks, holders, watching
from bot.tables.match import Match, deny
from bot.tables.player import Former, Person, Player
from bot.tables.table import Place, Status, Table, Trouble
from engines import Level, Seat


def in_charge(match: Match, user: int, *, moderator: bool) -> Seat | None:
    """A player's seat, or None for a moderator without one. Anyone else is refused."""
    seat = match.seat_for(user)
    if seat is None and not moderator:
        deny("not-in-charge")
    return seat


def leave(match: Match, user: int) -> None:
    """Give up every seat. Someone who is alone ends their game."""
    match.seat_of(user)
    match.require_open()
    if match.table.alone:
        abandon(match)
    while match.table.open and (seat := match.table.seat_of(user)):
        vacate(match, seat)


def vacate(match: Match, seat: Seat) -> None:
    """The seat keeps its pieces and cards for a substitute. With nobody left, it ends."""
    table, player = match.table, match.player(seat)
    match.require_open()
    if table.status is Status.LOBBY:
        del table.players[seat - 1]
        table.owner = owner(table)
    elif person := player.person:
        clocks.end_wait(match, seat)
        table.former.append(
            Former(
                seat=seat,
                person=person,
                mark=holders.mark(table, person.id),
                since=player.since,
                until=table.version,
                turns=table.turn - player.since_turn,
                further=player.further,
                waits=player.earlier_waits,
            )
        )
        table.players[seat - 1] = Player()
        for proposal in table.proposals:
            proposal.agreed = [each for each in proposal.agreed if each != seat]
        table.announce("seat-open", seat)
    if not table.people:
        abandon(match)


def evict(match: Match, seat: Seat) -> None:
    """Open a seat against its holder's will. They return only if that is allowed."""
    if person := match.player(seat).person:
        match.table.barred[holders.mark(match.table, person.id)] = 0
        leave(match, person.id)


def may_remove(match: Match, user: int, *, moderator: bool) -> bool:
    table = match.table
    return moderator or (table.status is Status.LOBBY and user == owner(table) and not table.alone)


def owner(table: Table) -> int | None:
    """Whoever opened the lobby or, if they have left, the first person in it."""
    people = [person.id for person in table.people.values()]
    return table.owner if table.owner in people else next(iter(people), None)


def remove(match: Match, user: int, mark: int, *, moderator: bool) -> None:
    match.require_open()
    if not may_remove(match, user, moderator=moderator):
        deny("cannot-remove")
    evict(match, holders.seat_marked(match.table, mark))


def unbar_all(match: Match, user: int, *, moderator: bool) -> None:
    if not may_remove(match, user, moderator=moderator):
        deny("cannot-remove")
    match.table.barred = {}


def depart(match: Match, user: int) -> None:
    """Someone has left the server, or been banned from it."""
    watching.unwatch(match, user)
    if match.table.open and match.table.seat_of(user):
        leave(match, user)


def is_barred(table: Table, user: int) -> bool:
    return holders.mark(table, user) in table.barred


def substitute(match: Match, seat: Seat, newcomer: Person | Level) -> None:
    match.require(Status.PLAYING, Status.PAUSED)
    table = match.table
    player = Player(since=table.version, since_turn=table.turn)
    if isinstance(newcomer, Person):
        holders.check_may_take(match, newcomer.id, seat)
        if is_barred(table, newcomer.id):
            deny("removed")
        player.person = newcomer
        watching.unwatch(match, newcomer.id)
        for former in table.former:  # Getting up doesn't wind a clock back.
            if former.mark == holders.mark(table, newcomer.id):
                player.earlier_waits = former.waits
    elif seat in table.seats and match.player(seat).vacant:
        player.computer = newcomer
    else:
        deny("seat-taken")
    table.players[seat - 1] = player
    table.announce("substituted", seat)


def seat_computer(match: Match, user: int, seat: Seat, level: Level) -> None:
    """A player gives an open seat, or their own, to the computer."""
    match.seat_of(user)
    if seat in match.table.seats_of(user):
        match.require(Status.PLAYING, Status.PAUSED)
        if match.table.challenge:
            deny("challenge-own-play")
        if len(match.table.people) == 1:
            deny("last-person")
        vacate(match, seat)
    substitute(match, seat, level)


def take_further(match: Match, user: int, seat: Seat) -> None:
    """In a cooperative game, a player plays an open seat as well as their own."""
    match.require(Status.PLAYING, Status.PAUSED)
    table, own = match.table, match.player(match.seat_of(user))
    if not match.game.cooperative:
        deny("one-seat-each")
    if seat not in table.seats or not match.player(seat).vacant:
        deny("seat-taken")
    table.players[seat - 1] = Player(
        person=own.person,
        further=True,
        number=1 + max(player.number for player in table.players),
        since=table.version,
        since_turn=table.turn,
        wants_end=own.wants_end,
    )
    table.announce("substituted", seat)


def pause(match: Match, seat: Seat | None) -> None:
    match.require(Status.PLAYING)
    if match.table.alone:
        deny("alone-no-clock")
    match.table.status, match.table.paused_at = Status.PAUSED, match.now
    match.table.announce("paused", seat)


def leave_alone(match: Match) -> None:
    """Nobody has touched the table for a long time, so it gives up its channel."""
    table = match.table
    if table.status is Status.LOBBY:
        table.status = Status.ABANDONED
        table.announce("expired")
    else:
        table.status, table.shelved = Status.PAUSED, True
        table.announce("idle")


def can_resume(table: Table) -> bool:
    return table.status is Status.PAUSED or (table.open and table.trouble is not None)


def resume(match: Match, seat: Seat | None, place: Place) -> None:
    table = match.table
    if not can_resume(table) or place.guild != table.place.guild:
        deny("nothing-to-resume")
    if table.status is Status.PAUSED:
        table.status = Status.PLAYING
    if table.shelved or table.trouble or match.now - table.paused_at > clocks.SLOW_GRACE:
        clocks.catch_nobody_out(match)
    table.place, table.shelved, table.touched_at = place, False, match.now
    regain_channel(match)
    table.announce("resumed", seat)


def lose_channel(match: Match, channel: int, trouble: Trouble, *, told: bool = False) -> None:
    """The board can't be posted there. Moves still can be made, but no clock runs.

    Players who have been `told` already get no further DM.
    """
    table = match.table
    if channel in (table.place.channel, table.place.parent) and table.trouble != trouble:
        table.trouble = trouble
        table.trouble_number += not told


def regain_channel(match: Match) -> None:
    match.table.trouble = None
    match.table.bulletins += 1
    for seat in match.table.people:
        clocks.call_again(match, seat)


def abandon(match: Match) -> None:
    match.require_open()
    match.table.status = Status.ABANDONED
    match.table.announce("abandoned")


def forget(match: Match, user: int) -> None:
    """Leave the game whole, and of a user only the mark that keeps them to one seat in it."""
    table = match.table
    depart(match, user)
    for seat in table.seats_of(user):
        table.players[seat - 1] = Player()
    for former in table.former:
        if former.person and former.person.id == user:
            former.person = None
    table.invited = [each for each in table.invited if each.person and each.person.id != user]
    table.proposals = [
        each for each in table.proposals if not each.person or each.person.id != user
    ]
    table.owner = None if table.owner == user else table.owner
