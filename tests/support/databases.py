"""Empty databases. Those in PostgreSQL need GAMEMASTER_TEST_POSTGRES, as `.ci/postgres` sets it."""

import asyncio
import os
import secrets
from contextlib import asynccontextmanager
from functools import cache
from threading import Thread

import pytest
from yarl import URL

from bot.store.store import connect


@asynccontextmanager
async def empty_postgres(server=None):
    """The URL of a database that is dropped afterwards. Skips the test if there is no server."""
    server = server or os.environ.get("GAMEMASTER_TEST_POSTGRES")
    if not server:
        pytest.skip("GAMEMASTER_TEST_POSTGRES is not set")
    import asyncpg

    name = f"gamemaster_test_{secrets.token_hex(6)}"
    connection = await asyncpg.connect(server)
    try:
        await connection.execute(f"CREATE DATABASE {name}")
        yield str(URL(server).with_path(name, keep_query=True))
    finally:
        await connection.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        await connection.close()


def postgres_sql(url, statement, *values):
    """Blocks, like a statement on SQLite, so that one caller serves both."""
    return _in_background(_postgres(url).read(statement, *values))


@cache
def _postgres(url):
    return _in_background(connect(url))


def _in_background(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, _background_loop()).result()


@cache
def _background_loop():
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop
