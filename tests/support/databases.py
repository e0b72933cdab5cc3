"""Empty databases. Those in PostgreSQL need GAMEMASTER_TEST_POSTGRES, as `.ci/postgres` sets it."""

import os
import secrets
from contextlib import asynccontextmanager

import pytest
from yarl import URL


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
