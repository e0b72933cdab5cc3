"""The wake job: a ping, a time-out or the daily round has fallen due at a table."""

from contextlib import suppress

import discord

from bot.discord_io.errands import Need, errand
from bot.discord_io.roll_call import check_channel, roll_call
from bot.jobs.worker import TryLater
from bot.referee import Referee
from bot.store.jobs import Job
from bot.tables import timeouts


async def wake(client: discord.Client, referee: Referee, job: Job) -> None:
    match = await referee.read(job.table)
    table = match.table
    if timeouts.round_is_due(match):
        with suppress(TimeoutError):  # As with any other silence, nothing is concluded.
            async with errand(Need.HAND):
                await check_channel(client, referee, table.id, table.place.channel)
                await roll_call(client, referee, match, table.people.values())
    attended = await referee.store.uptime.attended(table.place.guild, match.now)
    match = await referee.change(table.id, lambda m: timeouts.wake(m, attended=attended))
    if not attended and (timeouts.next_wake(match) or float("inf")) <= match.now:
        raise TryLater("its shard is away")
