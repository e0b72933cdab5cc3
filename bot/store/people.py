"""Users and servers: their preferences, and forgetting them."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress

from pydantic import ValidationError

from bot.store.database import Database, Row
from bot.tables.pace import DAY
from bot.tables.preferences import Preferences, ServerPreferences

KEPT_AFTER_REMOVAL = 30 * DAY


def _preferences(document: str) -> Preferences:
    with suppress(ValidationError):
        return Preferences.model_validate_json(document)
    return Preferences()


def _server(rows: list[Row]) -> ServerPreferences:
    for (document,) in rows:
        with suppress(ValidationError):
            return ServerPreferences.model_validate_json(document)
    return ServerPreferences()


class _OnDemand(Mapping[int, Preferences]):
    """Parses each when it is first wanted: a table may name fifty watchers, and need none."""

    def __init__(self, documents: Mapping[int, str]) -> None:
        self._documents = documents
        self._parsed: dict[int, Preferences] = {}

    def __getitem__(self, user: int) -> Preferences:
        if user not in self._parsed:
            self._parsed[user] = _preferences(self._documents[user])
        return self._parsed[user]

    def __iter__(self) -> Iterator[int]:
        return iter(self._documents)

    def __len__(self) -> int:
        return len(self._documents)


class Users:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user: int) -> Preferences:
        rows = await self._database.read("SELECT document FROM users WHERE id = ?", user)
        return _preferences(rows[0][0]) if rows else Preferences()

    async def at_table(self, table: int, visitor: int | None = None) -> Mapping[int, Preferences]:
        """Of everyone whom a table names, and of a `visitor` who may be about to join it."""
        rows = await self._database.read(
            "SELECT u.id, u.document FROM members m JOIN users u ON u.id = m.user_id"
            " WHERE m.table_id = ? UNION ALL SELECT id, document FROM users WHERE id = ?",
            *(table, visitor or 0),
        )
        return _OnDemand({row[0]: row[1] for row in rows})

    async def change(
        self, user: int, change: Callable[[Preferences], object], *, create: bool = True
    ) -> Preferences:
        """Background work passes `create=False`, so as not to bring back a forgotten user."""
        async with self._database.transaction() as connection:
            if create:
                await connection.run(
                    "INSERT INTO users VALUES (?, '{}') ON CONFLICT DO NOTHING", user
                )
            # An update that changes nothing locks the row, on either database.
            rows = await connection.run(
                "UPDATE users SET document = document WHERE id = ? RETURNING document", user
            )
            preferences = _preferences(rows[0][0]) if rows else Preferences()
            change(preferences)
            await connection.run(
                "UPDATE users SET document = ? WHERE id = ?", preferences.model_dump_json(), user
            )
        return preferences

    async def rename(self, user: int, guild: int, name: str) -> None:
        async with self._database.transaction(alone=True) as connection:
            for results in ("scores", "tries"):
                sql = f"UPDATE {results} SET name = ? WHERE user_id = ? AND guild_id = ?"
                await connection.run(sql, name, user, guild)

    async def forget(self, user: int) -> None:
        """The record of a hand is left for delivery to delete, once it has blanked the message."""
        async with self._database.transaction(alone=True) as connection:
            await connection.run("DELETE FROM users WHERE id = ?", user)
            await connection.run("DELETE FROM scores WHERE user_id = ?", user)
            await connection.run("DELETE FROM members WHERE user_id = ?", user)
            await connection.run(
                "UPDATE tries SET table_id = NULL, user_id = NULL, name = '', outcome = NULL,"
                " margin = NULL, turns = NULL, late = NULL WHERE user_id = ?",
                user,
            )
            await connection.run(
                "DELETE FROM posts WHERE recipient = ? AND purpose <> 'hand'", user
            )


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild: int) -> ServerPreferences:
        return _server(await self._database.read("SELECT document FROM guilds WHERE id = ?", guild))

    async def change(
        self, guild: int, change: Callable[[ServerPreferences], object]
    ) -> ServerPreferences:
        async with self._database.transaction() as connection:
            rows = await connection.run(
                "INSERT INTO guilds (id) VALUES (?) ON CONFLICT (id)"
                " DO UPDATE SET document = guilds.document RETURNING document",
                guild,
            )
            change(preferences := _server(rows))
            sql = "UPDATE guilds SET document = ? WHERE id = ?"
            await connection.run(sql, preferences.model_dump_json(), guild)
        return preferences

    async def known(self) -> dict[int, bool]:
        """Each server that has data here, and whether the bot is thought to be in it."""
        rows = await self._database.read("SELECT id, removed_at FROM guilds")
        return {guild: removed_at is None for guild, removed_at in rows}

    async def mark(self, guilds: Collection[int], removed_at: float | None) -> None:
        if not guilds:
            return
        async with self._database.transaction() as connection:
            for guild in sorted(guilds):
                await connection.run(
                    "UPDATE guilds SET removed_at = ? WHERE id = ?", removed_at, guild
                )

    async def purge(self, now: float) -> None:
        """Delete all that belongs to the servers which removed the bot 30 days ago."""
        before = now - KEPT_AFTER_REMOVAL
        gone = "SELECT id FROM guilds WHERE removed_at <= ?"
        for (guild,) in await self._database.read(gone, before):
            async with self._database.transaction(alone=True) as connection:
                # Asked again, since the bot may have just been invited back.
                still = "DELETE FROM guilds WHERE id = ? AND removed_at <= ? RETURNING 1"
                if await connection.run(still, guild, before):
                    await connection.run("DELETE FROM tables WHERE guild_id = ?", guild)
