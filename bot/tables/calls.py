"""Who is pinged, and when: the awaited, and whoever else could make a stalled table move."""

from bot.tables import clocks, votes
from bot.tables.match import Match
from bot.tables.pace import DAY
from bot.tables.player import Need, Summons, Wait
from engines import Seat

MAX_REMINDERS = 3


def asleep(match: Match, seat: Seat) -> bool:
    return match.rest(seat).covers(match.now)


def by_dm(match: Match, seat: Seat) -> bool:
    """A call goes by DM if the channel must not learn of it, or as a reminder if so wished."""
    wait, preferences = match.player(seat).wait, match.preferences_of(seat)
    wants = preferences.remind_by_dm and preferences.reachable
    return wait is not None and (wait.unnamed or (wants and wait.reminders > 0))


def in_channel_since(match: Match, call: int) -> list[Seat]:
    """The people whom the channel must ping, if it has made the calls up to `call`."""
    return [
        seat
        for seat, player in match.table.seats.items()
        if player.person
        if (player.summons and player.summons.call > call)
        or (player.wait and player.wait.call > call and not by_dm(match, seat))
    ]


def unanswered(match: Match) -> list[Seat]:
    """Those whom the channel has pinged and the table still needs, unless they acted last."""
    acted = match.table.held_with(match.table.touched_by)
    return [seat for seat in in_channel_since(match, 0) if seat not in acted]


def absent(match: Match) -> list[Seat]:
    """The awaited seats that the other players may decide about."""
    seats = match.table.seats.items() if match.asked() else ()
    return [seat for seat, p in seats if p.wait and (p.wait.overdue or p.vacant)]


def need(match: Match, seat: Seat) -> Need | None:
    """What the table needs of a person, besides any move of their own."""
    table = match.table
    if table.trouble or not table.holds_channel:
        return None
    if others := [each for each in absent(match) if each not in table.held_with(seat)]:
        return "open-seat" if match.player(others[0]).vacant else "overdue"
    if votes.awaits(match, seat):
        return "vote"
    # The holder of a secret card who can't be reached by DM is called by calling everyone.
    unnamed = (s for s, p in table.seats.items() if table.running and p.wait and p.wait.unnamed)
    return "stop" if any(not match.preferences_of(s).reachable for s in unnamed) else None


def update(match: Match) -> None:
    """Make the calls that are due, and time the next."""
    for seat in () if match.table.alone else match.table.people:
        _tell_of_absence(match, seat)
        _update_summons(match, seat)
        if (wait := match.player(seat).wait) and wait.running:
            _update_wait(match, seat, wait)


def next_call(match: Match) -> float | None:
    times: list[float | None] = []
    for seat, player in match.table.seats.items():
        if player.person and player.wait and player.wait.running:
            times += (player.wait.ping_at, player.wait.remind_at)
        times.append(_summons_due(match, seat))
    return min(filter(None, times), default=None)


def _tell_of_absence(match: Match, seat: Seat) -> None:
    player, until = match.player(seat), match.rest(seat).away_until
    until = until if until > match.now else 0
    if until and player.away_until <= match.now and match.table.holds_channel:
        match.table.bulletins += 1
    player.away_until = until


def _update_wait(match: Match, seat: Seat, wait: Wait) -> None:
    now, pace = match.now, match.table.pace
    reminder_due = wait.remind_at and wait.remind_at <= now
    if wait.ping_at and wait.ping_at <= now:
        wait.ping_at, wait.call = None, _call(match)
        wait.remind_at = None if reminder_due else wait.remind_at
    elif reminder_due and asleep(match, seat):
        wait.remind_at = wait.rest.after(now, 0)
    elif reminder_due:
        wait.reminders, wait.remind_at, wait.call = wait.reminders + 1, None, _call(match)
    if not pace.live and wait.reminders < MAX_REMINDERS:
        # Timed from now, so that an outage is not followed by several at once. An early return
        # or a quicker pace brings it forward.
        seconds = pace.allows(wait.kind)
        latest = wait.rest.after(now, seconds / 2 if seconds else DAY)
        wait.remind_at = min(wait.remind_at or latest, latest)


def _summons_due(match: Match, seat: Seat) -> float | None:
    """Put off until they are awake and back, as their settings stand now."""
    if not (summons := match.player(seat).summons) or not summons.call_at:
        return None
    if summons.need == "stop":  # It would be over by the morning.
        return summons.call_at
    return match.rest(seat).after(max(summons.call_at, match.now), 0)


def _update_summons(match: Match, seat: Seat) -> None:
    player, needed, now = match.player(seat), need(match, seat), match.now
    if needed is None:
        player.summons = None
        return
    if not player.summons or player.summons.need != needed:
        delay = clocks.grace(match) if seat in match.actors else 0
        player.summons = Summons(need=needed, call_at=now + delay)
    summons, due = player.summons, _summons_due(match, seat)
    if not due or due > now:
        return
    summons.calls, summons.call = summons.calls + 1, _call(match)
    more = summons.calls <= MAX_REMINDERS and not match.table.pace.live
    summons.call_at = now + DAY if more else None


def _call(match: Match) -> int:
    match.table.calls += 1
    return match.table.calls
