"""Work that a table has left to do. A job's row goes only after its work is done."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from bot.store.database import Connection, Database

LEASE = 5.0
"""Seconds after its last sign of life at which a process's jobs may be taken over."""


class JobKind(StrEnum):
    DELIVER = "deliver"
    """The lobby or the board, in the channel."""
    DMS = "dms"
    """Finds the DMs that are behind, and asks for a call, hand or watch job for each."""
    CALL = "call"
    HAND = "hand"
    WATCH = "watch"
    REMOVE = "remove"
    """Deletes a board that has been replaced within its turn."""
    RECHECK = "recheck"
    """Has a message written again, in case a request that timed out took effect late."""
    WAKE = "wake"
    THINK = "think"
    REVIEW = "review"


SHOWING = (JobKind.DELIVER, JobKind.DMS)
"""What every change to a table asks for."""
MESSAGES = (*SHOWING, JobKind.CALL, JobKind.HAND, JobKind.WATCH, JobKind.REMOVE)
"""Once none of these is left, all of a table's messages are up to date."""


class JobKey(NamedTuple):
    table: int
    kind: JobKind
    target: int = 0
    """The user or the message that it is about, if any."""


@dataclass(frozen=True, slots=True)
class Job:
    table: int
    kind: JobKind
    target: int
    attempts: int
    """This one included. Over 1, an earlier attempt may have got part of the way."""

    @property
    def key(self) -> JobKey:
        return JobKey(self.table, self.kind, self.target)


_KEY = "table_id = ? AND kind = ? AND target = ?"
_MINE = f"{_KEY} AND owner = ?"
_ON_CONFLICT = "ON CONFLICT (table_id, kind, target) DO UPDATE SET"
_IS_TIMER = f"jobs.kind IN ('{JobKind.WAKE}', '{JobKind.RECHECK}')"
_IS_BEING_SERVED = "jobs.owner IS NOT NULL AND jobs.revision = 0"
_ASK_AGAIN = (
    # A timer can be put off. A message that is owed cannot, however many moves follow.
    f"{_ON_CONFLICT} revision = jobs.revision + 1, due_at = CASE WHEN {_IS_TIMER}"
    f" OR {_IS_BEING_SERVED} OR excluded.due_at < jobs.due_at"
    " THEN excluded.due_at ELSE jobs.due_at END"
)


async def schedule(connection: Connection, jobs: Mapping[JobKey, float | None]) -> None:
    """Ask for jobs, or with None call them off. One that is running will be run once more."""
    wanted = sorted((*key, due_at) for key, due_at in jobs.items() if due_at is not None)
    if wanted:
        blanks = ", ".join("(?, ?, ?, ?)" for _ in wanted)
        sql = f"INSERT INTO jobs (table_id, kind, target, due_at) VALUES {blanks} {_ASK_AGAIN}"
        await connection.run(sql, *chain(*wanted))
    for key in sorted(key for key, due_at in jobs.items() if due_at is None):
        await connection.run(f"DELETE FROM jobs WHERE {_KEY} AND owner IS NULL", *key)


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def ask(self, keys: Iterable[JobKey], due_at: float) -> None:
        async with self._database.transaction() as connection:
            await schedule(connection, dict.fromkeys(keys, due_at))

    async def of(self, table: int) -> list[JobKey]:
        rows = await self._database.read("SELECT kind, target FROM jobs WHERE table_id = ?", table)
        return [JobKey(table, JobKind(kind), target) for kind, target in rows]

    async def due(self, now: float, limit: int, kinds: Iterable[JobKind] = JobKind) -> list[JobKey]:
        """The oldest `limit` of each kind, so that a backlog of one hides no other."""
        asked = [(kind, now, now, limit) for kind in kinds]
        oldest = (
            "SELECT * FROM (SELECT table_id, kind, target FROM jobs WHERE kind = ? AND due_at <= ?"
            " AND leased_until <= ? ORDER BY due_at LIMIT ?) AS oldest"
        )
        rows = await self._database.read(" UNION ALL ".join(oldest for _ in asked), *chain(*asked))
        return [JobKey(table, JobKind(kind), target) for table, kind, target in rows]

    async def claim(self, key: JobKey, owner: str, now: float) -> Job | None:
        rows = await self._database.write(
            "UPDATE jobs SET owner = ?, leased_until = ?, attempts = attempts + 1, revision = 0"
            f" WHERE {_KEY} AND due_at <= ? AND leased_until <= ? RETURNING attempts",
            *(owner, now + LEASE, *key, now, now),
        )
        return Job(*key, attempts=rows[0][0]) if rows else None

    async def renew(self, owner: str, running: Iterable[JobKey], now: float) -> None:
        # One at a time, so that no order of locks need be kept.
        for key in running:
            sql = f"UPDATE jobs SET leased_until = ? WHERE {_MINE}"
            await self._database.write(sql, now + LEASE, *key, owner)

    async def finish(self, job: Job, owner: str, now: float) -> bool:
        """Returns whether the job is wanted again."""
        done = f"DELETE FROM jobs WHERE {_MINE} AND revision = 0 RETURNING 1"
        if await self._database.write(done, *job.key, owner):
            return False
        again = "UPDATE jobs SET owner = NULL, leased_until = 0, attempts = 0"
        if not await self._database.write(f"{again} WHERE {_MINE} RETURNING 1", *job.key, owner):
            await self.redo(job.key, now)
        return True

    async def postpone(self, job: Job, owner: str, until: float) -> None:
        """Back off. The lease is extended, not `due_at`, which the next move would reset."""
        sql = f"UPDATE jobs SET owner = NULL, leased_until = ? WHERE {_MINE} RETURNING 1"
        if not await self._database.write(sql, until, *job.key, owner):
            await self.redo(job.key, until)

    async def redo(self, key: JobKey, due_at: float) -> None:
        """Ask for a job again because old work may have landed on top of new.

        That happens when a process stalls and finishes after the one that took over, and when a
        request takes effect after it timed out. Clearing the owner makes whoever is at work on the
        job repeat it too.
        """
        await self._database.write(
            "INSERT INTO jobs (table_id, kind, target, due_at, attempts) SELECT id, ?, ?, ?, 1"
            f" FROM tables WHERE id = ? {_ON_CONFLICT} owner = NULL, attempts = jobs.attempts + 1",
            *(key.kind, key.target, due_at, key.table),
        )

    async def hasten(self, now: float) -> None:
        """Make due the messages that were waiting for more moves."""
        sql = "SELECT table_id, kind FROM jobs WHERE kind IN (?, ?) AND due_at > ?"
        for table, kind in await self._database.read(sql, *SHOWING, now):
            await self._database.write(
                f"UPDATE jobs SET due_at = ? WHERE {_KEY}", now, *JobKey(table, kind)
            )

    async def backlog(self, now: float) -> dict[JobKind, tuple[int, float]]:
        """How many jobs are due and unfinished, and for how many seconds the oldest has been."""
        rows = await self._database.read(
            "SELECT kind, COUNT(*), MIN(due_at) FROM jobs"
            f" WHERE kind IN ({', '.join('?' for _ in JobKind)}) AND due_at <= ? GROUP BY kind",
            *(*JobKind, now),
        )
        found = {JobKind(kind): (count, now - oldest) for kind, count, oldest in rows}
        return dict.fromkeys(JobKind, (0, 0.0)) | found
