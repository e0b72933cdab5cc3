"""The jobs that bring a table's messages up to date. Each message has a job of its own."""

from collections.abc import AsyncIterator, Hashable, MutableMapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import aiohttp
import discord
from cachetools import LRUCache

from bot.catalogue import Presenters
from bot.discord_io import errors
from bot.discord_io.errands import Need, errand
from bot.discord_io.limits import Limit
from bot.discord_io.mentions import Mentions
from bot.discord_io.sender import Sender
from bot.jobs.deliver import dms
from bot.jobs.deliver.channel import update_channel
from bot.jobs.deliver.delivery import Delivery
from bot.jobs.worker import Handler, TryLater
from bot.pools.drawing import DrawingPool
from bot.referee import Referee
from bot.screens.screen import Screen
from bot.slices import until_lull
from bot.store.jobs import Job, JobKey, JobKind
from bot.store.posts import CHANNEL, Purpose
from bot.tables.pace import MINUTE

RECHECK_AFTER = 2 * MINUTE
"""By when a request that timed out is taken to have landed, if it ever will."""

_WATCHERS_PATIENCE = 0.5
"""Seconds that a watcher's board waits for the bot to be idle."""
_BOARD = (Purpose.BOARD, CHANNEL)
_NEEDS = {
    JobKind.DELIVER: Need.CHANNEL,
    JobKind.CALL: Need.CALL,
    JobKind.HAND: Need.HAND,
    JobKind.REMOVE: Need.HAND,
    JobKind.WATCH: Need.SPARE,
}


@dataclass(frozen=True)
class Deliverer:
    client: discord.Client
    referee: Referee
    presenters: Presenters
    drawing: DrawingPool
    mentions: Mentions
    requests: Limit | None
    _watched: MutableMapping[Hashable, Screen] = field(default_factory=lambda: LRUCache(64))

    def handlers(self) -> dict[JobKind, Handler]:
        return dict.fromkeys(dms.UPDATES, self._dm) | {
            JobKind.DELIVER: self._channel,
            JobKind.DMS: self._find_dms,
            JobKind.REMOVE: self._remove,
            JobKind.RECHECK: self._recheck,
        }

    async def _channel(self, job: Job) -> None:
        delivery = await self._delivery(job, CHANNEL)
        async with self._errand(job):
            await update_channel(delivery)

    async def _find_dms(self, job: Job) -> None:
        # A job under way may be sending something older than what its post will then be compared
        # with, so it is asked for again. Read first: one that has ended by now has saved its post.
        under_way = [key for key in await self.referee.store.jobs.of(job.table) if key.target]
        behind = dms.behind(await self._delivery(job))
        await self.referee.ask(*{*behind, *(key for key in under_way if key.kind in dms.UPDATES)})

    async def _dm(self, job: Job) -> None:
        if _NEEDS[job.kind] is Need.SPARE:
            await until_lull(_WATCHERS_PATIENCE)
            if self.requests:
                await self.requests.until_spare()
        delivery = await self._delivery(job, job.target)
        async with self._errand(job):
            for update in dms.UPDATES[job.kind](delivery, job.target):
                await update()

    async def _remove(self, job: Job) -> None:
        if not (board := (await self.referee.store.posts.of(job.table, CHANNEL)).get(_BOARD)):
            return
        async with self._errand(job):
            try:
                await self.client.http.delete_message(board.channel, job.target)
            except discord.HTTPException as error:
                if errors.may_pass(error):
                    raise

    async def _recheck(self, job: Job) -> None:
        key = JobKey(job.table, JobKind.HAND if job.target else JobKind.DELIVER, job.target)
        await self.referee.store.jobs.redo(key, self.referee.clock())
        self.referee.on_due(key)

    async def _delivery(self, job: Job, recipient: int | None = None) -> Delivery:
        store = self.referee.store
        match = await self.referee.read(job.table)
        posts = await store.posts.of(job.table, recipient)
        sender = Sender(
            self.client, store, self.drawing, self.mentions, match, attempt=job.attempts
        )
        presenter = self.presenters[match.table.game]
        return Delivery(self.client, self.referee, presenter, sender, match, posts, self._watched)

    @asynccontextmanager
    async def _errand(self, job: Job) -> AsyncIterator[None]:
        try:
            async with errand(_NEEDS[job.kind]):
                yield
        except TimeoutError:
            if job.kind in (JobKind.DELIVER, JobKind.HAND):  # The only ones that edit.
                recheck = JobKey(job.table, JobKind.RECHECK, job.target)
                await self.referee.store.jobs.ask([recheck], self.referee.clock() + RECHECK_AFTER)
            raise TryLater("Discord did not answer") from None
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            raise TryLater(str(error)) from None
