"""The deliver job: bring each of a table's messages up to date, if it would look different."""

from functools import partial

import aiohttp
import discord

from bot.catalogue import Presenters
from bot.discord_io.sender import Sender
from bot.jobs.deliver.channel import update_channel
from bot.jobs.deliver.delivery import Delivery
from bot.jobs.deliver.dms import Update, other_dms, private_calls
from bot.jobs.worker import TryLater
from bot.pools.drawing import DrawingPool
from bot.referee import Referee
from bot.store.jobs import Job


async def deliver(
    client: discord.Client, referee: Referee, presenters: Presenters, drawing: DrawingPool, job: Job
) -> None:
    match = await referee.read(job.table)
    posts = await referee.store.posts.of(job.table)
    sender = Sender(client, referee.store, drawing, match, retry=job.attempts > 1)
    delivery = Delivery(client, referee, presenters[match.table.game], sender, match, posts)
    channel: Update = partial(update_channel, delivery)
    faults = []
    for update in (*private_calls(delivery), channel, *other_dms(delivery)):
        try:
            await update()
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            faults.append(error)  # One message that fails holds up none of the others.
    if faults:
        raise TryLater(str(faults[0]))
