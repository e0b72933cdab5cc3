"""Running the jobs that tables have left: deliveries, clocks, computers' moves and reviews."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import TypeAlias

from bot.referee import Referee
from bot.store.database import StoreError
from bot.store.jobs import LEASE, MESSAGES, Job, JobKey, JobKind
from bot.store.tables import Corrupt
from bot.store.uptime import OUTAGE
from bot.tables.pace import HOUR, MINUTE
from engines import Refusal

Handler: TypeAlias = Callable[[Job], Awaitable[None]]

MAX_STARTED = 100
"""Of one kind. The rest wait in the database, so that no backlog swamps clicks or other jobs."""
AT_ONCE = {JobKind.WATCH: 3, JobKind.DMS: 2, JobKind.WAKE: 20, JobKind.REVIEW: 1}
"""The kinds that come in floods, and how many of those started may be at work."""
MAX_BACK_OFF = MINUTE
"""Also the longest that a board stays behind once an outage is over."""
MAX_BACK_OFF_AFTER_BUG = 10 * MINUTE

_log = logging.getLogger(__name__)


class TryLater(Exception):
    """A job met a passing fault."""


class Worker:
    def __init__(self, referee: Referee, handlers: Mapping[JobKind, Handler]) -> None:
        self._referee = referee
        self._store = referee.store
        self._handlers = handlers
        self._name = secrets.token_hex(8)
        self._lanes = {kind: asyncio.Semaphore(AT_ONCE.get(kind, MAX_STARTED)) for kind in handlers}
        self._started: dict[JobKind, dict[JobKey, asyncio.Task[None]]] = {k: {} for k in handlers}
        self._asked_again: set[JobKey] = set()
        self._claimed_at: dict[JobKey, float] = {}
        self._beat_at = self._purged_at = float("-inf")
        self._stopping = False
        referee.on_due = self.start

    async def tick(self, connected: Collection[int], shard_count: int) -> None:
        """Called every second or oftener, with the shards that can take clicks just now."""
        now = self._referee.clock()  # It can go backwards, when the host's clock is put right.
        if connected and abs(now - self._beat_at) >= OUTAGE / 3:
            await self._store.uptime.beat(connected, shard_count, now)
            self._beat_at = now
        if slow := [key for key, at in self._claimed_at.items() if abs(now - at) > LEASE / 5]:
            self._claimed_at |= dict.fromkeys(slow, now)
            await self._store.jobs.renew(self._name, slow, now)
        await self._start_due(self._handlers)
        if abs(now - self._purged_at) >= HOUR:
            await self._store.servers.purge(now)
            await self._store.tries.purge(now)
            self._purged_at = now

    def start(self, key: JobKey) -> None:
        started = self._started[key.kind]
        if key in started:
            self._asked_again.add(key)
        elif len(started) < MAX_STARTED and not self._stopping:
            started[key] = asyncio.create_task(self._work(key))

    async def done(self, key: JobKey, patience: float) -> bool:
        """Wait a while for a job that this process is running. False if it is still at it."""
        if task := self._started[key.kind].get(key):
            await asyncio.wait([task], timeout=patience)
        return not task or task.done()

    async def stop(self, patience: float) -> None:
        """Send the messages that are owed. Whatever doesn't finish keeps its row."""
        try:
            async with asyncio.timeout(patience):
                with suppress(StoreError):
                    await self._store.jobs.hasten(self._referee.clock())
                    await self._start_due(MESSAGES)
                while tasks := self._tasks(MESSAGES):
                    await asyncio.wait(tasks)
        except TimeoutError:
            _log.warning("Stopping with deliveries unfinished; they will go out after the restart")
        self._stopping = True
        for task in (tasks := self._tasks(self._handlers)):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _tasks(self, kinds: Iterable[JobKind]) -> list[asyncio.Task[None]]:
        return [task for kind in kinds for task in self._started.get(kind, {}).values()]

    async def _start_due(self, kinds: Iterable[JobKind]) -> None:
        for key in await self._store.jobs.due(self._referee.clock(), MAX_STARTED, kinds):
            if key not in self._started[key.kind]:
                self.start(key)

    async def _work(self, key: JobKey) -> None:
        clock = self._referee.clock
        try:
            again = True
            while again or key in self._asked_again:
                async with self._lanes[key.kind]:
                    self._asked_again.discard(key)
                    job = await self._store.jobs.claim(key, self._name, clock())
                    self._claimed_at[key] = clock()
                    again = job is not None and await self._attempt(job)
        except StoreError as error:
            _log.warning("The %s job of table %d must wait: %s", key.kind, key.table, error)
        finally:
            del self._started[key.kind][key]
            self._claimed_at.pop(key, None)

    async def _attempt(self, job: Job) -> bool:
        """Returns whether the job is wanted again."""
        clock = self._referee.clock
        _log.debug("The %s job of table %d, attempt %d", job.kind, job.table, job.attempts)
        try:
            await self._handlers[job.kind](job)
        except Corrupt as error:
            _log.error("Stopped: %s", error)
        except Exception as error:
            if isinstance(error, TryLater | StoreError | Refusal):
                _log.info("The %s job of table %d will be retried: %s", job.kind, job.table, error)
                longest = MAX_BACK_OFF
            else:
                _log.exception("The %s job of table %d failed", job.kind, job.table)
                longest = MAX_BACK_OFF_AFTER_BUG
            pause = min(longest, 2.0 ** min(job.attempts - 1, 20))
            await self._store.jobs.postpone(job, self._name, clock() + pause)
            return False
        return await self._store.jobs.finish(job, self._name, clock())
