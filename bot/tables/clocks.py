"""Each awaited player's clock. Time that has been used stays used, whatever changes later."""

from collections.abc import Iterable

from bot.tables.match import Match
from bot.tables.pace import DAY, MINUTE, Pace
from bot.tables.player import Player, Wait
from bot.tables.table import Status
from engines import Decision, DecisionKind, Seat

JUST_CLICKED = 30
SLOW_GRACE = 10 * MINUTE
MAX_REPRIEVES = 10
STRETCH = 3
"""However quiet hours are set, a wait lasts at most this many times its limit, and a day."""


def grace(match: Match) -> int:
    """How long someone who has just clicked is taken to be there still."""
    return JUST_CLICKED if match.table.pace.live else SLOW_GRACE


def _limit(match: Match, player: Player, wait: Wait) -> int:
    return max(match.table.pace.limit(wait.kind), DAY * player.unaware)


def time_used(match: Match, wait: Wait) -> float:
    counting = wait.rest.between(wait.counted, match.now) if wait.running else 0
    return wait.used + counting - wait.excused


def _elapsed(match: Match, wait: Wait) -> float:
    counting = match.now - max(wait.counted, wait.rest.away_until) if wait.running else 0
    return wait.elapsed + max(0, counting)


def time_left(match: Match, player: Player, wait: Wait) -> float:
    allowed = _limit(match, player, wait) + wait.extra
    return min(allowed - time_used(match, wait), STRETCH * allowed + DAY - _elapsed(match, wait))


def runs_out(match: Match, player: Player) -> float | None:
    if not (wait := player.wait) or wait.overdue or not wait.running:
        return None
    allowed = _limit(match, player, wait) + wait.extra
    latest = max(wait.counted, wait.rest.away_until) + STRETCH * allowed + DAY - wait.elapsed
    return min(latest, wait.rest.after(wait.counted, allowed + wait.excused - wait.used))


def deadline(match: Match, seat: Seat) -> float | None:
    """As players are shown it: none at a table without a clock."""
    player = match.player(seat)
    timed = player.wait and match.table.pace.allows(player.wait.kind)
    return runs_out(match, player) if timed else None


def grant(match: Match, player: Player, seconds: float | None = None) -> None:
    """See that this much time is left, by default all that the pace allows."""
    if wait := player.wait:
        wanted = match.table.pace.limit(wait.kind) if seconds is None else seconds
        wait.extra += max(0, wanted - time_left(match, player, wait))
        wait.overdue = False


def _reprieve(match: Match, player: Player, wait: Wait) -> None:
    if time_left(match, player, wait) < grace(match) and wait.reprieves < MAX_REPRIEVES:
        wait.reprieves += 1
        grant(match, player, grace(match))


def note_move(match: Match, seat: Seat) -> None:
    """Someone in the middle of their turn is not out of time, but is pinged if they wander off."""
    player = match.player(seat)
    if (wait := player.wait) and wait.kind is DecisionKind.TURN:
        wait.ping_at = match.now + grace(match)
        _reprieve(match, player, wait)


def catch_nobody_out(match: Match) -> None:
    """The others cannot know that a quick clock has started until they next look."""
    for seat in match.table.people:
        match.player(seat).unaware = seat not in match.actors


def call_again(match: Match, seat: Seat) -> None:
    """Have an awaited player called as if for the first time."""
    if wait := match.player(seat).wait:
        wait.reminders, wait.remind_at = 0, None
        wait.ping_at = match.now + (grace(match) if seat in match.actors else 0)


def touch(match: Match, seat: Seat) -> None:
    """A person has clicked, so they need no ping for their turn just yet."""
    table = match.table
    table.touched_at, table.touched_by = match.now, seat
    player = match.player(seat)
    if player.unaware:
        player.unaware = False
        if player.wait and not player.wait.overdue and table.pace.limit(player.wait.kind) < DAY:
            grant(match, player)
    if (wait := player.wait) and wait.ping_at and wait.kind is DecisionKind.TURN:
        wait.ping_at = match.now + grace(match)


def end_wait(match: Match, seat: Seat) -> None:
    player = match.player(seat)
    if wait := player.wait:
        _count(match, seat, wait, running=False)
        player.wait, player.earlier_waits[wait.kind] = None, wait


def update(match: Match) -> None:
    """Start a clock for whoever has become awaited, and stop those of the rest."""
    table, asked = match.table, match.asked()
    for seat, player in table.seats.items():
        decision, wait = None if player.computer else asked.get(seat), player.wait
        goes_on = wait and decision and (wait.topic, wait.turn) == (decision.topic, table.turn)
        if wait and not goes_on and (table.status is not Status.PAUSED or player.computer):
            end_wait(match, seat)
        if decision and not player.wait:
            _begin(match, seat, decision)
        if (wait := player.wait) and (wait.rest, wait.running) != (match.rest(seat), table.running):
            _count(match, seat, wait, running=table.running)


def _count(match: Match, seat: Seat, wait: Wait, *, running: bool) -> None:
    """Add up the time so far, so that a new setting applies only from now on."""
    wait.used, wait.excused, wait.elapsed = time_used(match, wait), 0, _elapsed(match, wait)
    wait.counted, wait.rest, wait.running = match.now, match.rest(seat), running


def _begin(match: Match, seat: Seat, decision: Decision) -> None:
    table, player, now = match.table, match.player(seat), match.now
    optional = decision.kind is DecisionKind.HALT
    player.wait = wait = Wait(
        kind=decision.kind,
        topic=decision.topic,
        turn=table.turn,
        since=now,
        counted=now,
        unnamed=decision.private and optional,
        rest=match.rest(seat),
        running=table.running,
    )
    earlier = player.earlier_waits.get(wait.kind)
    if earlier and earlier.turn == wait.turn and not optional:
        wait.used, wait.elapsed = earlier.used, earlier.elapsed
        wait.extra, wait.reprieves = earlier.extra, earlier.reprieves
        if seat in match.actors or earlier.overdue or earlier.reprieves:
            _reprieve(match, player, wait)
        else:  # They had time left, and could not know when it would come back to them.
            grant(match, player)
    if player.person:
        _plan_first_ping(match, seat, wait)


def _plan_first_ping(match: Match, seat: Seat, wait: Wait) -> None:
    table, is_turn = match.table, wait.kind is DecisionKind.TURN
    clicked_last = seat in table.held_with(table.touched_by)
    just_clicked = clicked_last and match.now - table.touched_at < JUST_CLICKED
    if seat in match.actors:
        delay = grace(match)
    else:
        delay = JUST_CLICKED if just_clicked or (table.pace.live and is_turn) else 0
    wait.ping_at = match.now + delay
    if not is_turn:  # The clock will answer for them, so their time starts with the ping.
        wait.extra = max(wait.extra, delay)


def set_pace(match: Match, pace: Pace) -> None:
    """A shorter time catches nobody out: it runs from now, unless less was left anyway."""
    had_left = [(p, p.wait, time_left(match, p, p.wait)) for p in match.table.players if p.wait]
    match.table.pace = pace
    for player, wait, left in had_left:
        if (kept := min(left, pace.limit(wait.kind))) > 0 or time_left(match, player, wait) > 0:
            grant(match, player, kept)


def excuse(match: Match, outages: Iterable[tuple[float, float]]) -> None:
    """Take the time that the bot was away off every clock, and off the table's idle time."""
    table = match.table
    for started, ended in outages:
        if ended > match.now:  # The host's clock was wrong when this was recorded.
            continue
        for wait in (player.wait for player in table.players):
            if wait and wait.running:
                wait.excused += wait.rest.between(max(started, wait.counted), ended)
                wait.elapsed -= max(0, ended - max(started, wait.counted, wait.rest.away_until))
        table.touched_at += max(0, ended - max(started, table.touched_at))
        table.clocks_checked = max(table.clocks_checked, ended)


def put_right(match: Match) -> None:
    """If the host's clock has been set back, move back what was noted while it was ahead."""
    table, now = match.table, match.now
    counted = (player.wait.counted for player in table.players if player.wait)
    if max(table.touched_at, table.clocks_checked, *counted) < now + MINUTE:
        return
    table.touched_at, table.clocks_checked = min(table.touched_at, now), now
    table.round_at = min(table.round_at, now + DAY)
    for player in table.players:
        if wait := player.wait:
            # An outage that never happened may have been excused.
            wait.excused = min(wait.excused, wait.rest.between(wait.counted, now))
            wait.since, wait.counted = min(wait.since, now), min(wait.counted, now)
            wait.ping_at, wait.remind_at = wait.ping_at and now, None
        if player.summons and player.summons.call_at:
            player.summons.call_at = min(player.summons.call_at, now + DAY)
