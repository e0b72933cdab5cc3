"""Opening a database, and its parts."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store.archives import Archives
from bot.store.database import Database, StoreError
from bot.store.jobs import Jobs
from bot.store.listings import Listings
from bot.store.migrate import migrate
from bot.store.people import Servers, Users
from bot.store.posts import Posts
from bot.store.reviews import Reviews
from bot.store.scores import Scores
from bot.store.slots import Slots
from bot.store.sqlite import Sqlite
from bot.store.tables import Tables
from bot.store.tries import Tries
from bot.store.uptime import Uptime

SQLITE = "sqlite:///"
POSTGRES = ("postgresql://", "postgres://")


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = Tables(database)
        # If a power cut loses the record of some work, that work is only done again.
        self.posts = Posts(database.unsynced())
        self.jobs = Jobs(database.unsynced())
        self.archives = Archives(database.unsynced())
        self.reviews = Reviews(database.unsynced())
        self.listings = Listings(database)
        self.tries = Tries(database)
        self.scores = Scores(database)
        self.users = Users(database)
        self.servers = Servers(database)
        self.slots = Slots(database)
        self.uptime = Uptime(database)

    async def recall(self, name: str) -> str | None:
        rows = await self.database.read("SELECT value FROM facts WHERE name = ?", name)
        return rows[0][0] if rows else None

    async def remember(self, name: str, value: str) -> None:
        await self.database.write(
            "INSERT INTO facts VALUES (?, ?)"
            " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
            *(name, value),
        )


def sqlite_path(url: str) -> Path:
    return Path(url.removeprefix(SQLITE)).expanduser()


async def connect(url: str) -> Database:
    """Raises `StoreError`. A database that is newer, or not ours, is refused untouched."""
    if url.startswith(SQLITE):
        return await Sqlite.open(sqlite_path(url))
    if not url.startswith(POSTGRES):
        raise StoreError("unavailable", f"the URL must start with {SQLITE} or {POSTGRES[0]}")
    try:
        from bot.store.postgres import Postgres
    except ModuleNotFoundError:
        raise StoreError("unavailable", f"{sys.executable} -m pip install asyncpg") from None
    return await Postgres.open(url)


@asynccontextmanager
async def open_store(url: str) -> AsyncIterator[Store]:
    """Create the database if need be, and bring its schema up to date. Raises `StoreError`."""
    database = await connect(url)
    try:
        await migrate(database)
        yield Store(database)
    finally:
        await database.close()
