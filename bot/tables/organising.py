"""What a lobby's owner may do: name it, set it up, invite people, advertise it and hand it on."""

from collections.abc import Iterable, Sequence

from bot.tables import holders, lobby, seating
from bot.tables.match import Match, deny
from bot.tables.pace import PACES
from bot.tables.player import Person, Player
from bot.tables.table import Advert, Status
from engines import Json

MAX_NAME = 32
MAX_INVITED = 10
"""Unanswered at one table."""


def check_owner(match: Match, user: int, *, moderator: bool) -> None:
    """Call it before any other function here."""
    match.require(Status.LOBBY)
    if not moderator and user != seating.owner(match.table):
        deny("not-owner")


def name(match: Match, text: str) -> None:
    match.table.name = text[:MAX_NAME]


def set_options(match: Match, changes: Json) -> None:
    table = match.table
    options = table.options | changes
    if len(table.players) > (most := match.game.player_counts(options)[-1]):
        deny("too-many-seated", count=most)
    table.options = options
    still = {option.key for option in lobby.options_to_agree(match)}
    apart = match.game.bystanders(options, len(table.players))
    for player in (*table.players, *table.invited):
        player.agreed = [key for key in player.agreed if key in still]
        player.bystander = player.bystander and bool(apart)
    table.starts_at = None  # The others get their full time to see the change.


def set_pace(match: Match, pace: str) -> None:
    check_shared(match)
    lobby.set_pace(match, PACES.get(pace) or deny("stale"))


def set_size(match: Match, size: int) -> None:
    if size not in match.game.player_counts(match.table.options):
        deny("stale")
    if len(match.table.players) > size:
        deny("too-many-seated", count=size)
    match.table.size = size


def keep_to_invited(match: Match, on: bool) -> None:
    check_shared(match)
    match.table.invited_only = on


def start_when_full(match: Match, on: bool, seed: int) -> None:
    check_shared(match)
    if on and match.table.pace.live:
        deny("live-starts-by-hand")
    match.table.starts_itself, match.table.seed = on, seed


def pings_for(match: Match, people: Iterable[Person]) -> int:
    """How many an invitation would ping. Raises `Refusal` if it would be one too many."""
    table, asked = match.table, _not_yet_asked(match, people)
    if len(table.invited) + len(asked) > MAX_INVITED:
        deny("too-many-invited", count=MAX_INVITED)
    return len(asked) - len(asked_before(match, asked))


def asked_before(match: Match, people: Iterable[Person]) -> list[Person]:
    """Those whom an invitation would let in again, without a ping."""
    table = match.table
    return [p for p in _not_yet_asked(match, people) if holders.mark(table, p.id) in table.pinged]


def invite(match: Match, people: Sequence[Person]) -> None:
    """It seats nobody. Someone who was invited before is let in again without a second ping."""
    check_shared(match)
    table = match.table
    table.calls += bool(pings_for(match, people))
    for person in _not_yet_asked(match, people):
        mark = holders.mark(table, person.id)
        table.barred.pop(mark, None)
        call = -1 if mark in table.pinged else table.calls
        table.invited.append(Player(person=person, invited_in=call))
        table.pinged = sorted({*table.pinged, mark})


def _not_yet_asked(match: Match, people: Iterable[Person]) -> list[Person]:
    table = match.table
    by_id = {person.id: person for person in people}
    return [p for id, p in by_id.items() if not (table.seat_of(id) or lobby.invitation(table, id))]


def withdraw(match: Match, mark: int) -> None:
    table = match.table
    table.invited = [each for each in table.invited if holders.mark_of(table, each) != mark]


def hand_on(match: Match, mark: int) -> None:
    person = match.player(holders.seat_marked(match.table, mark)).person or deny("stale")
    match.table.owner = person.id


def check_advert(match: Match) -> None:
    check_shared(match)
    if match.table.advert:
        deny("advertised")
    if match.table.invited_only or match.table.place.private:
        deny("advert-closed")
    if lobby.is_full(match):
        deny("full")


def advertise(match: Match, role: int) -> None:
    check_advert(match)
    match.table.calls += 1
    match.table.advert = Advert(role=role, call=match.table.calls)


def check_shared(match: Match) -> None:
    if match.table.alone:
        deny("alone-no-others")
