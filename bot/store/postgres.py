"""PostgreSQL, which several processes can share."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from typing import Any

import asyncpg

from bot.store.database import Cause, Connection, Database, Duplicate, Row, StoreError
from bot.store.migrate import check_version
from bot.store.postgres_url import for_asyncpg

CONNECTIONS = 8
PATIENCE = 5.0
"""Seconds to wait for a connection."""
STATEMENT_PATIENCE = 30.0

_SESSION = {
    "application_name": "gamemaster",
    "default_transaction_isolation": "read committed",
    "lock_timeout": "2s",
    # A process that freezes in mid-transaction must not keep its locks from the others.
    "idle_in_transaction_session_timeout": "4s",
}
_LOCK = int.from_bytes(b"gamemast")
_BEGIN = f"BEGIN; SELECT pg_advisory_xact_lock_shared({_LOCK})"
_BEGIN_ALONE = f"BEGIN; SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock({_LOCK})"

_CAUSES: dict[type[Exception], Cause] = {
    asyncpg.DiskFullError: "full",
    asyncpg.LockNotAvailableError: "locked",
    asyncpg.DeadlockDetectedError: "locked",
}


@contextmanager
def _translated() -> Iterator[None]:
    """The originals are dropped, since they can quote a row or a value, and so a hand."""
    try:
        yield
    except asyncpg.UniqueViolationError as error:
        raise Duplicate(error.args[0]) from None
    except asyncpg.DataError as error:
        raise StoreError("unavailable", type(error).__name__) from None
    except asyncpg.PostgresError as error:
        raise StoreError(_CAUSES.get(type(error), "unavailable"), error.args[0]) from None
    except (asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
        raise StoreError("unavailable", str(error) or type(error).__name__) from None


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    first, *rest = sql.split("?")
    return first + "".join(f"${number}{text}" for number, text in enumerate(rest, 1))


class _Connection:
    def __init__(self, raw: "asyncpg.pool.PoolConnectionProxy[Any]") -> None:
        self.raw = raw

    async def run(self, sql: str, *values: object) -> list[Row]:
        # A migration has no values, and a `?` in one of its strings or comments is no blank.
        query = _numbered(sql) if values else sql
        with _translated():
            return [tuple(row) for row in await self.raw.fetch(query, *values)]


class Postgres(Database):
    def __init__(self, pool: "asyncpg.Pool[Any]") -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> "Postgres":
        with _translated():
            try:
                url, timeout = for_asyncpg(url)
                pool = await asyncpg.create_pool(
                    url,
                    min_size=1,
                    max_size=CONNECTIONS,
                    timeout=timeout or PATIENCE,
                    command_timeout=STATEMENT_PATIENCE,
                    server_settings=_SESSION,
                    reset=_keep_session,
                )
            except (ValueError, IndexError, OverflowError) as error:  # It could quote the password.
                if str(error).startswith("root certificate"):
                    raise StoreError("certificate", "sslrootcert") from None
                raise StoreError("malformed", "the URL is malformed") from None
            except asyncpg.UndefinedObjectError as error:  # It names the parameter, not its value.
                raise StoreError("parameter", error.args[0]) from None
        database = cls(pool)
        try:
            async with database._connection() as connection:
                await check_version(connection, await table_names(connection))
        except BaseException:
            pool.terminate()
            raise
        return database

    async def read(self, sql: str, *values: object) -> list[Row]:
        async with self._connection() as connection:
            return await connection.run(sql, *values)

    async def write(self, sql: str, *values: object) -> list[Row]:
        return await self.read(sql, *values)

    @asynccontextmanager
    async def transaction(self, *, alone: bool = False) -> AsyncIterator[Connection]:
        async with self._connection() as connection:
            try:
                with _translated():
                    await connection.raw.execute(_BEGIN_ALONE if alone else _BEGIN)
                yield connection
            except BaseException:
                with suppress(StoreError):  # A lost connection takes its transaction with it.
                    await connection.run("ROLLBACK")
                raise
            await connection.run("COMMIT")

    async def close(self) -> None:
        self._pool.terminate()

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[_Connection]:
        with _translated():
            raw = await self._pool.acquire(timeout=PATIENCE)
        try:
            yield _Connection(raw)
        finally:
            with _translated():
                await self._pool.release(raw)


async def table_names(connection: Connection) -> set[str]:
    sql = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    return {name for (name,) in await connection.run(sql)}


async def _keep_session(connection: object) -> None:
    """Nothing here changes a session, so the pool's round trip to reset it is saved."""
