"""Who is pinged and reminded, and what happens when time runs out."""

from collections.abc import Iterable

from bot.tables import play
from bot.tables.match import Match, deny
from bot.tables.quiet_hours import QuietHours
from bot.tables.table import DAY, HOUR, Pace, Status, Wait
from engines import Decision, DecisionKind
from engines.core.moves import Seat

JUST_CLICKED = 30
MAX_REMINDERS = 3
LOBBY_LIFE = {True: HOUR, False: DAY}
"""How long a lobby may stand idle, by whether its pace is live."""

_NEVER_QUIET = QuietHours()


def quiet_hours(match: Match, seat: Seat) -> QuietHours:
    """Someone who sits down to a live game is awake, whatever the hour."""
    return _NEVER_QUIET if match.table.pace.live else match.preferences_of(seat).quiet


def asleep(match: Match, seat: Seat) -> bool:
    return quiet_hours(match, seat).covers(match.now)


def called_by_dm(match: Match, seat: Seat) -> bool:
    """A call goes by DM if the channel must not learn of it, or as a reminder if so wished."""
    wait, preferences = match.player(seat).wait, match.preferences_of(seat)
    wants = preferences.remind_by_dm and preferences.reachable
    return wait is not None and (wait.unnamed or (wants and wait.reminders > 0))


def allowance(match: Match, wait: Wait) -> int | None:
    pace = match.table.pace
    return pace.turn if wait.kind is DecisionKind.TURN else pace.reaction


def deadline(match: Match, seat: Seat) -> float | None:
    wait = match.player(seat).wait
    if not wait or wait.overdue or match.table.trouble or not (seconds := allowance(match, wait)):
        return None
    return quiet_hours(match, seat).after(wait.since, seconds + wait.excused)


def update_waits(match: Match) -> None:
    """Start a clock for whoever has become awaited, and stop those of the rest."""
    asked = match.asked()
    for seat, player in match.table.seats.items():
        decision, wait = asked.get(seat), player.wait
        if decision is None or player.computer:
            player.wait = None
        elif not wait or (wait.topic, wait.turn) != (decision.topic, match.table.turn):
            _begin_wait(match, seat, decision)


def _begin_wait(match: Match, seat: Seat, decision: Decision) -> None:
    table, player = match.table, match.player(seat)
    unnamed = decision.private and decision.kind is DecisionKind.HALT
    player.wait = wait = Wait(
        kind=decision.kind, topic=decision.topic, turn=table.turn, since=match.now, unnamed=unnamed
    )
    if player.vacant:
        return
    just_clicked = table.touched_by == seat and match.now - table.touched_at < JUST_CLICKED
    if table.pace.live and not unnamed:
        wait.ping_at = match.now + JUST_CLICKED
    elif not just_clicked:
        _call(match, wait)
    _schedule_reminder(match, seat, wait)


def touch(match: Match, seat: Seat | None) -> None:
    """A person has clicked, so they need no ping just yet."""
    table = match.table
    table.touched_at, table.touched_by = match.now, seat
    if seat and (wait := match.player(seat).wait) and wait.ping_at:
        wait.ping_at = match.now + JUST_CLICKED


def restart(match: Match) -> None:
    """Everyone who is awaited starts afresh."""
    for player in match.table.players:
        player.wait = None


def set_pace(match: Match, pace: Pace) -> None:
    """Clocks start again, so that a shorter time can't be used to catch someone out."""
    if pace != match.table.pace:
        match.table.pace = pace
        restart(match)


def excuse(match: Match, outages: Iterable[tuple[float, float]]) -> None:
    """Take the time that the bot was away off every clock."""
    for started, ended in outages:
        for seat, player in match.table.seats.items():
            if wait := player.wait:
                wait.excused += quiet_hours(match, seat).between(max(started, wait.since), ended)
        match.table.clocks_checked = max(match.table.clocks_checked, ended)


def next_wake(match: Match) -> float | None:
    table = match.table
    if table.status is Status.LOBBY:
        return table.touched_at + LOBBY_LIFE[table.pace.live]
    if table.trouble:
        return None
    times = (
        time
        for seat, player in table.seats.items()
        if player.wait
        for time in (player.wait.ping_at, player.wait.remind_at, deadline(match, seat))
    )
    return min(filter(None, times), default=None)


def wake(match: Match, *, attended: bool = True) -> None:
    """Do what has fallen due. While nobody could click (not `attended`), no time runs out."""
    table = match.table
    if (next_wake(match) or float("inf")) > match.now:
        return
    if table.status is Status.LOBBY and attended:
        table.status = Status.ABANDONED
        table.announce("expired")
    for seat, player in table.seats.items():
        if not (wait := player.wait) or seat not in match.asked():
            continue
        if attended and (deadline(match, seat) or float("inf")) <= match.now:
            _time_out(match, seat, wait)
        elif wait.ping_at and wait.ping_at <= match.now:
            wait.ping_at = None
            _call(match, wait)
        elif wait.remind_at and wait.remind_at <= match.now:
            _remind(match, seat, wait)
        update_waits(match)


def _time_out(match: Match, seat: Seat, wait: Wait) -> None:
    if wait.kind is not DecisionKind.TURN:
        play.play_default(match, seat, "timeout")
        return
    wait.overdue, wait.ping_at = True, None
    match.table.bulletins += 1
    if match.player(seat).person and wait.reminders < MAX_REMINDERS:
        _remind(match, seat, wait)


def _remind(match: Match, seat: Seat, wait: Wait) -> None:
    quiet = quiet_hours(match, seat)
    if quiet.covers(match.now):
        wait.remind_at = quiet.after(match.now, 0)
        return
    wait.reminders += 1
    _call(match, wait)
    _schedule_reminder(match, seat, wait)


def _schedule_reminder(match: Match, seat: Seat, wait: Wait) -> None:
    """The next is timed from now, so that an outage is not followed by several at once."""
    wait.remind_at = None
    if not match.table.pace.live and wait.reminders < MAX_REMINDERS:
        seconds = allowance(match, wait)
        wait.remind_at = quiet_hours(match, seat).after(match.now, seconds / 2 if seconds else DAY)


def _call(match: Match, wait: Wait) -> None:
    match.table.calls += 1
    wait.call = match.table.calls


def absent(match: Match) -> list[Seat]:
    """The awaited seats that the other players may decide about."""
    seats = match.table.seats.items()
    return [seat for seat, p in seats if p.wait and (p.wait.overdue or p.vacant)]


def check_absent(match: Match, user: int, seat: Seat) -> None:
    """Only another player may decide about a seat, and only while it holds up the game."""
    if match.seat_of(user) == seat:
        deny("your-own-turn")
    if seat not in absent(match):
        deny("not-overdue")


def wait_longer(match: Match, seat: Seat) -> None:
    """Give an overdue player their whole time again."""
    if wait := match.player(seat).wait:
        wait.since, wait.excused, wait.overdue = match.now, 0, False


def cover(match: Match, seat: Seat) -> None:
    """Play harmless moves for an absent player, until the game no longer waits for them."""
    turn = match.table.turn
    while seat in match.asked() and match.table.turn == turn:
        play.play_default(match, seat, "covered")
