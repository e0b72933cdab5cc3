"""Running the jobs that tables have left: deliveries, clocks and computers' moves."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import TypeAlias

from bot.referee import Referee
from bot.store.database import StoreError
from bot.store.jobs import LEASE, Job, JobKind
from bot.store.tables import Corrupt
from bot.store.uptime import OUTAGE
from bot.tables.pace import HOUR, MINUTE
from engines import Refusal

Handler: TypeAlias = Callable[[Job], Awaitable[None]]

MAX_RUNNING = 100
"""How many jobs a tick may have going at once, so that a backlog can't swamp the clicks."""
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
        self._running: dict[tuple[int, JobKind], asyncio.Task[None]] = {}
        self._asked_again: set[tuple[int, JobKind]] = set()
        self._claimed_at: dict[tuple[int, JobKind], float] = {}
        self._beat_at = self._purged_at = float("-inf")
        self._stopping = False
        referee.on_due = self.start

    async def tick(self, connected: Collection[int], shard_count: int) -> None:
        """Called every second, with the shards that can take clicks just now."""
        now = self._referee.clock()  # It can go backwards, when the host's clock is put right.
        if connected and abs(now - self._beat_at) >= OUTAGE / 3:
            await self._store.uptime.beat(connected, shard_count, now)
            self._beat_at = now
        if slow := [key for key, at in self._claimed_at.items() if now - at > LEASE / 5]:
            await self._store.jobs.renew(self._name, slow, now)
        if (room := MAX_RUNNING - len(self._running)) > 0:
            for table, kind in await self._store.jobs.due(now, room):
                self.start(table, kind)
        if abs(now - self._purged_at) >= HOUR:
            await self._store.servers.purge(now)
            self._purged_at = now

    def start(self, table: int, kind: JobKind) -> None:
        key = (table, kind)
        if key in self._running:
            self._asked_again.add(key)
        elif not self._stopping:
            self._running[key] = asyncio.create_task(self._work(table, kind))

    async def done(self, table: int, kind: JobKind, patience: float) -> None:
        """Wait a while for a job that this process is running, if it is."""
        if task := self._running.get((table, kind)):
            await asyncio.wait([task], timeout=patience)

    async def stop(self, patience: float) -> None:
        """Finish what is in hand. Whatever doesn't finish keeps its row."""
        try:
            async with asyncio.timeout(patience):
                while tasks := [
                    t for (_, kind), t in self._running.items() if kind is JobKind.DELIVER
                ]:
                    await asyncio.wait(tasks)
        except TimeoutError:
            _log.warning("Stopping with deliveries unfinished; they will go out after the restart")
        self._stopping = True
        for task in (tasks := list(self._running.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _work(self, table: int, kind: JobKind) -> None:
        key, clock = (table, kind), self._referee.clock
        try:
            again = True
            while again or key in self._asked_again:
                self._asked_again.discard(key)
                job = await self._store.jobs.claim(table, kind, self._name, clock())
                self._claimed_at[key] = clock()
                again = job is not None and await self._attempt(job)
        except StoreError as error:
            _log.warning("The %s job of table %d must wait: %s", kind, table, error)
        finally:
            del self._running[key]
            self._claimed_at.pop(key, None)

    async def _attempt(self, job: Job) -> bool:
        """Returns whether the job is wanted again."""
        clock = self._referee.clock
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
