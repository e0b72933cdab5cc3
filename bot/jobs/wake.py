"""The wake job: a ping, a reminder or a time-out has fallen due at a table."""

from bot.jobs.worker import TryLater
from bot.referee import Referee
from bot.store.jobs import Job
from bot.tables import clocks


async def wake(referee: Referee, job: Job) -> None:
    match = await referee.read(job.table)
    attended = await referee.store.uptime.attended(match.table.place.guild, match.now)
    match = await referee.change(job.table, lambda m: clocks.wake(m, attended=attended))
    if not attended and (clocks.next_wake(match) or float("inf")) <= match.now:
        raise TryLater("its shard is away")
