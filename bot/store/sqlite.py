"""SQLite in WAL mode: one write at a time, and a connection that reads meanwhile."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from copy import copy
from pathlib import Path

import aiosqlite

from bot.store.database import Cause, Connection, Database, Duplicate, Row, StoreError
from bot.store.migrate import check_version

BUSY_SECONDS = 2.0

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


class _Connection:
    def __init__(self, raw: aiosqlite.Connection) -> None:
        self.raw = raw

    async def run(self, sql: str, *values: object) -> list[Row]:
        with translated():
            return list(await self.raw.execute_fetchall(sql, values))


class Sqlite(Database):
    def __init__(self, writer: _Connection, unsynced: _Connection, reader: _Connection) -> None:
        self._writer, self._unsynced, self._reader = writer, unsynced, reader
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Sqlite":
        async with AsyncExitStack() as on_failure:
            writer, unsynced, reader = [await _connect(path, on_failure) for _ in range(3)]
            # Before anything is written: even switching to WAL would touch a newer database.
            names = await reader.run("SELECT name FROM sqlite_master WHERE type = 'table'")
            await check_version(reader, {name for (name,) in names})
            # FULL, so that a move once answered survives a power cut too.
            for connection, sync in ((writer, "FULL"), (unsynced, "NORMAL")):
                for pragma in ("journal_mode = WAL", f"synchronous = {sync}", "foreign_keys = ON"):
                    await connection.run(f"PRAGMA {pragma}")
            on_failure.pop_all()
        return cls(writer, unsynced, reader)

    async def read(self, sql: str, *values: object) -> list[Row]:
        return await self._reader.run(sql, *values)

    async def write(self, sql: str, *values: object) -> list[Row]:
        async with self._writing:
            return await self._writer.run(sql, *values)

    @asynccontextmanager
    async def transaction(self, *, alone: bool = False) -> AsyncIterator[Connection]:
        async with self._writing:
            try:
                await self._writer.run("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.run("COMMIT")
            except BaseException:
                with translated():
                    await self._writer.raw.rollback()
                raise

    def unsynced(self) -> "Sqlite":
        twin = copy(self)
        twin._writer = self._unsynced
        return twin

    async def close(self) -> None:
        for connection in (self._reader, self._unsynced, self._writer):
            await connection.raw.close()


async def _connect(path: Path, on_failure: AsyncExitStack) -> _Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError("unavailable", str(error)) from error
    with translated():
        raw = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
    on_failure.push_async_callback(raw.close)
    return _Connection(raw)
