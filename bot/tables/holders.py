"""Who has held each seat, and so who may take one."""

from hashlib import blake2s

from bot.tables.match import Match, deny
from bot.tables.player import Former, Person, Player
from bot.tables.table import Table
from engines import Seat


def mark(table: Table, user: int) -> int:
    """Stands for a user at one table. Nobody can foresee it, so it also serves to draw lots."""
    return int.from_bytes(blake2s(f"{table.computer_seed}/{user}".encode(), digest_size=6).digest())


def mark_of(table: Table, player: Player) -> int:
    return mark(table, player.person.id if player.person and not player.further else -player.number)


def seat_marked(table: Table, wanted: int) -> Seat:
    """Controls name a player by their mark, since in a lobby seats shift."""
    taken = (seat for seat, player in table.seats.items() if not player.vacant)
    found = (seat for seat in taken if mark_of(table, table.players[seat - 1]) == wanted)
    return next(found, None) or deny("stale")


def earlier_seats(table: Table, user: int) -> set[Seat]:
    return {former.seat for former in table.former if former.mark == mark(table, user)}


def check_may_take(match: Match, user: int, seat: Seat) -> None:
    """With secrets or rivals, a person comes back only to a seat that they have had."""
    table, game = match.table, match.game
    if table.seat_of(user):
        deny("already-seated")
    if seat not in table.seats or not match.player(seat).vacant:
        deny("seat-taken")
    earlier = earlier_seats(table, user)
    secrets = not game.cooperative or game.has_secrets(match.state.view(None))
    if earlier and seat not in earlier and secrets:
        deny("had-another-seat", number=min(earlier))


def at_version(table: Table, version: int) -> dict[Seat, Player]:
    """Who had each seat when an entry was written."""
    seats = {seat: p if p.since < version else Player() for seat, p in table.seats.items()}
    for former in table.former:
        if former.since < version <= former.until:
            seats[former.seat] = Player(person=former.person)
    return seats


def rename(match: Match, person: Person) -> None:
    table = match.table
    holders: list[Player | Former] = [*table.players, *table.invited, *table.former]
    for holder in holders:
        if holder.person and holder.person.id == person.id:
            holder.person = person


def drop_marks(table: Table) -> None:
    """Once a game is over, nothing need stand for those who were forgotten or removed."""
    table.barred, table.proposals, table.invited, table.pinged = {}, [], [], []
    for former in table.former:
        former.mark = former.mark if former.person else 0
