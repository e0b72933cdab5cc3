"""The order of the seats in a lobby. Who starts is then for the game's rules to say."""

from datetime import datetime
from math import inf
from typing import Literal
from zoneinfo import ZoneInfo

from bot.tables import holders
from bot.tables.match import Match, deny
from bot.tables.pace import DAY
from bot.tables.player import Player
from bot.tables.table import Status, Table


def lot(table: Table, player: Player) -> int:
    """The same each time, so that leaving and joining again draws no better one."""
    return holders.mark_of(table, player)


def method(match: Match) -> Literal["set", "sun", "shuffled"]:
    players = match.table.players
    if any(player.rank is not None for player in players):
        return "set"
    evenings = {_evening(match, player) for player in players} - {None}
    return "sun" if len(evenings) > 1 else "shuffled"


def arrange(match: Match) -> None:
    table = match.table
    players = sorted(
        table.players, key=lambda p: (inf if p.rank is None else p.rank, lot(table, p))
    )
    apart = [*match.game.bystanders(table.options, len(players))]
    chosen = [player for player in players if player.bystander]
    players = [player for player in players if not player.bystander]
    for seat, player in zip(apart, chosen, strict=False):
        players.insert(seat - 1, player)
    table.players = players
    if method(match) == "sun":
        _follow_the_sun(match, [seat - 1 for seat in table.seats if seat not in apart])


def _evening(match: Match, player: Player) -> float | None:
    """Seconds by which a person's day lags UTC's, if that is known and matters."""
    preferences = match.preferences.get(player.person.id) if player.person else None
    if match.table.pace.live or not preferences or not preferences.zone:
        return None
    offset = datetime.fromtimestamp(match.now, ZoneInfo(preferences.zone)).utcoffset()
    return -offset.total_seconds() if offset else 0


def _follow_the_sun(match: Match, indexes: list[int]) -> None:
    """Westwards from whoever drew first, so that each finds their turn waiting in the evening."""
    players = match.table.players
    known = {i: lag for i in indexes if (lag := _evening(match, players[i])) is not None}
    first = next(iter(known.values()), 0)
    westwards = [players[i] for i in sorted(known, key=lambda i: (known[i] - first) % DAY)]
    for index, player in zip(known, westwards, strict=True):
        players[index] = player


def _check(match: Match, user: int) -> None:
    match.require(Status.LOBBY)
    match.seat_of(user)


def move_up(match: Match, user: int, mark: int) -> None:
    _check(match, user)
    players, index = match.table.players, holders.seat_marked(match.table, mark) - 1
    players.insert(max(0, index - 1), players.pop(index))
    apart = match.game.bystanders(match.table.options, len(players))
    for seat, player in match.table.seats.items():
        player.rank, player.bystander = seat, seat in apart


def choose_bystander(match: Match, user: int, mark: int) -> None:
    _check(match, user)
    table, chosen = match.table, holders.seat_marked(match.table, mark)
    if not match.game.bystanders(table.options, len(table.players)):
        deny("stale")
    for seat, player in table.seats.items():
        player.bystander = seat == chosen


def reset(match: Match, user: int) -> None:
    _check(match, user)
    for player in (*match.table.players, *match.table.invited):
        player.rank, player.bystander = None, False
