"""SQLite in WAL mode: one write at a time, and reading meanwhile.

Whatever waits for the disk or runs long is done in aiosqlite's threads. The rest takes some tens of
microseconds and is done on the spot. In a thread it would take a hundred times that on a busy bot,
since the sqlite3 module gives up Python's lock, and queues for it again, at every column it reads.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from copy import copy
from pathlib import Path

import aiosqlite

from bot.store.database import Cause, Connection, Database, Duplicate, Row, StoreError
from bot.store.migrate import check_version

BUSY_SECONDS = 2.0
"""How long to wait for another program's lock."""
ON_THE_SPOT = 0.002
"""Seconds after which a query is stopped, and begun again in a thread."""

_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_NOTADB: "foreign",
}


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code in (sqlite3.SQLITE_CONSTRAINT_UNIQUE, sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY):
            raise Duplicate(str(error)) from error
        raise StoreError(_CAUSES.get(code & 0xFF, "unavailable"), str(error)) from error


class _InThread:
    def __init__(self, raw: aiosqlite.Connection) -> None:
        self.raw = raw

    async def run(self, sql: str, *values: object) -> list[Row]:
        with translated():
            return list(await self.raw.execute_fetchall(sql, values))


class _OnTheSpot:
    """`thread` is the same connection, for what would hold up the event loop."""

    def __init__(self, raw: sqlite3.Connection, thread: _InThread) -> None:
        self.raw, self.thread = raw, thread

    async def run(self, sql: str, *values: object) -> list[Row]:
        with translated():
            return self.raw.execute(sql, values).fetchall()


class _WriteQueue:
    """One write at a time. Once one has waited in vain for another program's lock, those behind
    it don't wait, until one gets through: otherwise their waits would add up."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._patience = BUSY_SECONDS

    @asynccontextmanager
    async def turn(self, writer: _OnTheSpot) -> AsyncIterator[None]:
        await self._lock.acquire()
        try:
            yield
        except BaseException:
            # In the thread, after whatever that is still doing. Even if this task is cancelled
            # meanwhile, the next write must not begin until then.
            rollback = asyncio.ensure_future(writer.thread.raw.rollback())
            rollback.add_done_callback(lambda _: self._lock.release())
            with translated():
                await asyncio.shield(rollback)
            raise
        self._lock.release()

    async def first(self, writer: Connection, sql: str, *values: object) -> list[Row]:
        """Run the statement that takes SQLite's own lock."""
        deadline = time.monotonic() + self._patience
        while True:
            try:
                rows = await writer.run(sql, *values)
            except StoreError as error:
                if error.cause != "locked":
                    raise
                if time.monotonic() >= deadline:
                    self._patience = 0
                    raise
                await asyncio.sleep(0.005)
            else:
                self._patience = BUSY_SECONDS
                return rows


class Sqlite(Database):
    def __init__(
        self, durable: _OnTheSpot, unsynced: _OnTheSpot, glancer: _OnTheSpot, reader: _InThread
    ) -> None:
        self._writer, self._unsynced = durable, unsynced
        self._glancer, self._reader = glancer, reader
        self._reading, self._writing = asyncio.Lock(), _WriteQueue()

    @classmethod
    async def open(cls, path: Path) -> "Sqlite":
        async with AsyncExitStack() as on_failure:
            connections = [await _connect(path, on_failure) for _ in range(4)]
            durable, unsynced, glancer, reader = (each.thread for each in connections)
            # Before anything is written: even switching to WAL would touch a newer database.
            names = await reader.run("SELECT name FROM sqlite_master WHERE type = 'table'")
            await check_version(reader, {name for (name,) in names})
            writing = ("journal_mode = WAL", "foreign_keys = ON", "busy_timeout = 0")
            for connection, pragmas in (
                # FULL, so that a move once answered survives a power cut too.
                (durable, (*writing, "synchronous = FULL")),
                # A checkpoint waits for the disk, so it is left to the durable writes.
                (unsynced, (*writing, "synchronous = NORMAL", "wal_autocheckpoint = 0")),
                (glancer, ("busy_timeout = 0",)),
            ):
                for pragma in pragmas:
                    await connection.run(f"PRAGMA {pragma}")
            on_failure.pop_all()
        return cls(connections[0], connections[1], connections[2], reader)

    async def read(self, sql: str, *values: object) -> list[Row]:
        # Nearly all work follows a query. Letting one through on each round of the event loop
        # keeps the rounds short, so that a new click is acknowledged however much is waiting.
        async with self._reading:
            await asyncio.sleep(0)
        deadline = time.monotonic() + ON_THE_SPOT
        with translated():
            self._glancer.raw.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
        with suppress(StoreError):  # If it was not just slow, the thread meets the same fault.
            return await self._glancer.run(sql, *values)
        return await self._reader.run(sql, *values)

    async def write(self, sql: str, *values: object) -> list[Row]:
        async with self._writing.turn(self._writer):
            return await self._writing.first(self._committer(), sql, *values)

    @asynccontextmanager
    async def transaction(self, *, alone: bool = False) -> AsyncIterator[Connection]:
        writer = self._writer
        async with self._writing.turn(writer):
            await self._writing.first(writer, "BEGIN IMMEDIATE")
            yield writer.thread if alone else writer
            await (writer.thread if alone else self._committer()).run("COMMIT")

    def unsynced(self) -> "Sqlite":
        twin = copy(self)
        twin._writer = self._unsynced
        return twin

    async def close(self) -> None:
        self._glancer.raw.close()  # Here, so that no thread closes it under a read on the loop.
        for connection in (self._glancer.thread, self._reader, self._unsynced.thread):
            await connection.raw.close()
        await self._writer.thread.raw.close()

    def _committer(self) -> Connection:
        """A durable commit waits for the disk."""
        return self._unsynced if self._writer is self._unsynced else self._writer.thread


def make_folder(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError("unavailable", str(error)) from error


async def _connect(path: Path, on_failure: AsyncExitStack) -> _OnTheSpot:
    make_folder(path)
    with translated():
        raw = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        thread = await aiosqlite.Connection(lambda: raw, iter_chunk_size=64)
    on_failure.push_async_callback(thread.close)
    return _OnTheSpot(raw, _InThread(thread))
