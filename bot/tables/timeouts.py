"""What happens when time runs out, and what the others may then do."""

from bot.tables import calls, challenges, clocks, lobby, play, seating
from bot.tables.match import Match, deny
from bot.tables.pace import DAY, HOUR, LONG_SILENCE
from bot.tables.player import Wait
from bot.tables.table import Status
from engines import DecisionKind, Seat


def idle_until(match: Match) -> float | None:
    """When a table that nobody touches gives up its channel: a lobby closes, and a game pauses."""
    table, pace = match.table, match.table.pace
    if not table.holds_channel:
        return None
    if table.status is Status.LOBBY:
        expecting = table.calls or table.starts_itself  # Someone was invited, or the role pinged.
        return table.touched_at + (HOUR if pace.live else 3 * DAY if expecting else DAY)
    if pace.live:
        least = HOUR if table.status is Status.PLAYING else DAY
    else:
        least = 7 * DAY if pace.turn else 2 * LONG_SILENCE
    returns = [player.wait.rest.away_until for player in table.players if player.wait]
    return max([table.touched_at, *returns]) + max(least, 3 * (pace.turn or 0))


def next_wake(match: Match) -> float | None:
    table = match.table
    if table.alone and table.step:
        return challenges.closing_due(table)
    times = [idle_until(match), calls.next_call(match), table.round_at if table.running else None]
    times.append(table.starts_at if table.status is Status.LOBBY else None)
    times += [clocks.runs_out(match, player) for player in table.players]
    return min(filter(None, times), default=None)


def round_is_due(match: Match) -> bool:
    table = match.table
    return table.running and not table.alone and table.round_at <= match.now


def wake(match: Match, *, attended: bool = True) -> None:
    """Do what has fallen due. While nobody could click (not `attended`), no time runs out."""
    table = match.table
    if round_is_due(match):
        table.round_at, table.rounds = match.now + DAY, table.rounds + 1
    if not attended:
        return
    if table.alone and table.step:
        challenges.close_if_due(match)
        return
    if table.status is Status.LOBBY and table.starts_at and table.starts_at <= match.now:
        lobby.deal(match, table.seed)
        table.touched_at = match.now
    if (idle := idle_until(match)) and idle <= match.now:
        seating.leave_alone(match)
    for seat, player in table.seats.items():
        due = seat in match.asked() and clocks.runs_out(match, player)
        if player.wait and due and due <= match.now:
            _time_out(match, seat, player.wait)
            clocks.update(match)


def _time_out(match: Match, seat: Seat, wait: Wait) -> None:
    answerable = wait.kind is not DecisionKind.TURN and match.table.pace.allows(wait.kind)
    if answerable or wait.kind is DecisionKind.HALT:
        play.play_default(match, seat, "timeout")
        return
    wait.overdue = True
    match.table.bulletins += 1
    if wait.reminders < calls.MAX_REMINDERS:
        wait.ping_at, wait.remind_at = None, match.now


def check_absent(match: Match, user: int, seat: Seat, *, moderator: bool = False) -> None:
    """Another player or a moderator may decide about a seat, while it holds up the game."""
    seating.in_charge(match, user, moderator=moderator)
    if seat in match.table.seats_of(user):
        deny("your-own-turn")
    if seat not in calls.absent(match):
        deny("not-overdue")


def wait_longer(match: Match, seat: Seat) -> None:
    """Give an overdue player their whole time again, and tell them."""
    clocks.grant(match, match.player(seat))
    clocks.call_again(match, seat)


def cover(match: Match, seat: Seat) -> None:
    """Play harmless moves for an absent player, until the game no longer waits for them."""
    turn = match.table.turn
    while seat in match.asked() and match.table.turn == turn:
        play.play_default(match, seat, "covered")
