"""What needs everyone's agreement: ending early, a faster pace, and a removed player's return."""

from bot.tables import clocks, holders, lobby, seating
from bot.tables.match import Match, deny
from bot.tables.pace import DAY, Pace
from bot.tables.player import Person
from bot.tables.table import Proposal, Status
from engines import Seat
from renderers import Language


def vote_to_end(match: Match, seat: Seat) -> None:
    match.require_open()
    if not match.table.voting_to_end:
        match.table.bulletins += 1
    for each in match.table.held_with(seat):
        match.player(each).wants_end = True


def play_on(match: Match, user: int) -> None:
    """One player's no is enough."""
    seat = match.seat_of(user)
    if match.table.voting_to_end:
        match.table.announce("played-on", seat)
    drop_votes(match)


def drop_votes(match: Match) -> None:
    for player in match.table.players:
        player.wants_end = False


def change_settings(
    match: Match, seat: Seat | None, pace: Pace, language: Language | None, hints: bool | None
) -> None:
    """None leaves a setting as it is. A moderator without a seat needs nobody's agreement."""
    match.require_open()
    table = match.table
    if table.challenge and hints:
        deny("challenge-no-hints")
    if table.alone and pace != table.pace:
        deny("alone-no-clock")
    table.language = language or table.language
    table.hints = table.hints if hints is None else hints
    if table.status is Status.LOBBY:
        lobby.set_pace(match, pace)
    elif seat and _contested(match, seat, pace):
        _propose(match, Proposal(number=0, pace=pace, agreed=table.held_with(seat)))
        if language is None and hints is None:
            return
    else:
        table.agreed_pace = (table.agreed_pace or table.pace) if seat else None
        clocks.set_pace(match, pace)
    table.announce("settings", seat)


def _contested(match: Match, seat: Seat, pace: Pace) -> bool:
    """One player alone may not give anyone less time than was agreed.

    Nor may they give themselves more while a rival waits for them, or once theirs has run out.
    """
    table, wait = match.table, match.player(seat).wait
    selfish = wait and (not match.game.cooperative or wait.overdue or wait.reprieves)
    return pace != table.pace and (pace.hurries(table.agreed_pace or table.pace) or bool(selfish))


def ask_for_seat(match: Match, seat: Seat, person: Person) -> None:
    """Take an open seat; or, if removed or not invited, ask the players for it."""
    table = match.table
    stranger = table.invited_only and not table.has_sat(person.id)
    if not (stranger or seating.is_barred(table, person.id)):
        seating.substitute(match, seat, person)
        return
    match.require(Status.PLAYING, Status.PAUSED)
    holders.check_may_take(match, person.id, seat)
    mark = holders.mark(table, person.id)
    if match.now - table.barred.get(mark, 0) < DAY:
        deny("asked-today")
    table.barred[mark] = match.now
    _propose(match, Proposal(number=0, person=person, seat=seat))


def _propose(match: Match, proposal: Proposal) -> None:
    """It replaces any other of its kind."""
    table = match.table
    table.bulletins += 1
    proposal.number = table.bulletins
    others = [each for each in table.proposals if bool(each.pace) != bool(proposal.pace)]
    table.proposals = [*others, proposal]


def answer(match: Match, user: int, number: int, agrees: bool, *, moderator: bool) -> None:
    table = match.table
    seat = seating.in_charge(match, user, moderator=moderator)
    proposal = next((p for p in table.proposals if p.number == number), None) or deny("stale")
    if proposal.person and proposal.person.id == user:
        deny("not-yours")
    if not agrees:
        table.proposals.remove(proposal)
        table.announce("pace-refused" if proposal.pace else "return-refused", seat)
    elif seat is None or (moderator and proposal.person):
        _carry(match, proposal)
    else:
        proposal.agreed = sorted({*proposal.agreed, *table.held_with(seat)})


def awaits(match: Match, seat: Seat) -> bool:
    """Whether a vote in a game under way lacks this person's answer."""
    table = match.table
    ending = table.voting_to_end and not match.player(seat).wants_end
    return bool(table.step) and (ending or any(seat not in each.agreed for each in table.proposals))


def settle(match: Match) -> None:
    """After any change, since someone's leaving can complete a vote too."""
    table = match.table
    people = {seat: match.player(seat) for seat in table.people}
    if table.open and people and all(player.wants_end for player in people.values()):
        seating.abandon(match)
    for proposal in [*table.proposals] if table.open else ():
        if proposal.seat and not _may_still_take(match, proposal.seat, proposal.person):
            table.proposals.remove(proposal)
        elif people.keys() <= set(proposal.agreed):
            _carry(match, proposal)


def _may_still_take(match: Match, seat: Seat, person: Person | None) -> bool:
    return bool(person and match.player(seat).vacant and not match.table.seat_of(person.id))


def _carry(match: Match, proposal: Proposal) -> None:
    table = match.table
    table.proposals.remove(proposal)
    if proposal.pace:
        clocks.set_pace(match, proposal.pace)
        table.agreed_pace = None
        table.announce("new-pace")
    elif proposal.person and proposal.seat:
        table.barred.pop(holders.mark(table, proposal.person.id), None)
        seating.substitute(match, proposal.seat, proposal.person)
        match.player(proposal.seat).earlier_waits = {}  # They are let back with a fresh clock.
