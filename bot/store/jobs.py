"""Work that a table has left to do. A job's row goes only after its work is done."""

from dataclasses import dataclass
from enum import StrEnum

from bot.store.database import Connection, Database

LEASE = 5.0
"""Seconds after its last sign of life at which a process's jobs may be taken over."""


class JobKind(StrEnum):
    DELIVER = "deliver"
    WAKE = "wake"
    THINK = "think"


@dataclass(frozen=True, slots=True)
class Job:
    table: int
    kind: JobKind
    revision: int
    attempts: int
    """This one included. Over 1, an earlier attempt may have got part of the way."""


async def schedule(connection: Connection, table: int, kind: JobKind, due_at: float | None) -> None:
    """Ask for a job, or with None call it off. One that is running will be run once more."""
    if due_at is None:
        await connection.run(
            "DELETE FROM jobs WHERE table_id = ? AND kind = ? AND owner IS NULL", table, kind.value
        )
        return
    await connection.run(
        "INSERT INTO jobs (table_id, kind, due_at) VALUES (?, ?, ?) ON CONFLICT (table_id, kind)"
        " DO UPDATE SET due_at = excluded.due_at, revision = jobs.revision + 1",
        *(table, kind.value, due_at),
    )


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, now: float, limit: int) -> list[tuple[int, JobKind]]:
        rows = await self._database.read(
            "SELECT table_id, kind FROM jobs WHERE due_at <= ? AND leased_until <= ?"
            " ORDER BY due_at LIMIT ?",
            *(now, now, limit),
        )
        return [(table, JobKind(kind)) for table, kind in rows]

    async def claim(self, table: int, kind: JobKind, owner: str, now: float) -> Job | None:
        rows = await self._database.write(
            "UPDATE jobs SET owner = ?, leased_until = ?, attempts = attempts + 1"
            " WHERE table_id = ? AND kind = ? AND due_at <= ? AND leased_until <= ?"
            " RETURNING revision, attempts",
            *(owner, now + LEASE, table, kind.value, now, now),
        )
        return Job(table, kind, *rows[0]) if rows else None

    async def renew(self, owner: str, running: list[tuple[int, JobKind]], now: float) -> None:
        async with self._database.transaction() as connection:
            for table, kind in sorted(running):
                await connection.run(
                    "UPDATE jobs SET leased_until = ?"
                    " WHERE table_id = ? AND kind = ? AND owner = ?",
                    *(now + LEASE, table, kind.value, owner),
                )

    async def finish(self, job: Job, owner: str, now: float) -> bool:
        """Returns whether the job is wanted again."""
        mine = "table_id = ? AND kind = ? AND owner = ?"
        key = (job.table, job.kind.value, owner)
        async with self._database.transaction() as connection:
            done = f"DELETE FROM jobs WHERE {mine} AND revision = ? RETURNING 1"
            if await connection.run(done, *key, job.revision):
                return False
            again = "UPDATE jobs SET owner = NULL, leased_until = 0, attempts = 0"
            if await connection.run(f"{again} WHERE {mine} RETURNING 1", *key):
                return True
            await _redo(connection, job, now)
            return True

    async def postpone(self, job: Job, owner: str, until: float) -> None:
        """Back off. The lease is extended, not `due_at`, which the next move would reset."""
        async with self._database.transaction() as connection:
            if not await connection.run(
                "UPDATE jobs SET owner = NULL, leased_until = ?"
                " WHERE table_id = ? AND kind = ? AND owner = ? RETURNING 1",
                *(until, job.table, job.kind.value, owner),
            ):
                await _redo(connection, job, until)

    async def backlog(self, now: float) -> dict[JobKind, tuple[int, float]]:
        """How many jobs are due and unfinished, and for how many seconds the oldest has been."""
        rows = await self._database.read(
            "SELECT kind, COUNT(*), MIN(due_at) FROM jobs WHERE due_at <= ? GROUP BY kind", now
        )
        found = {JobKind(kind): (count, now - oldest) for kind, count, oldest in rows}
        return dict.fromkeys(JobKind, (0, 0.0)) | found


async def _redo(connection: Connection, job: Job, due_at: float) -> None:
    """Ask for a job again after this process lost its lease on it.

    A process that stalled may have finished after the one that took over, and so have replaced a
    new message with an old one. Clearing the owner makes any process still at work repeat it too.
    """
    await connection.run(
        "INSERT INTO jobs (table_id, kind, due_at, attempts) SELECT id, ?, ?, 1 FROM tables"
        " WHERE id = ? ON CONFLICT (table_id, kind)"
        " DO UPDATE SET owner = NULL, attempts = jobs.attempts + 1",
        *(job.kind.value, due_at, job.table),
    )
