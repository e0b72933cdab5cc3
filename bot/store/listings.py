"""A server's lists of tables."""

from collections.abc import Collection
from contextlib import suppress
from itertools import chain

from pydantic import ValidationError

from bot.store.database import Connection, Database, Row
from bot.tables.listing import Shelf, listing
from bot.tables.table import Table

_BATCH = 500


class Listings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(
        self, guild: int, channels: Collection[int], *, finished: bool, skip: int, most: int
    ) -> list[int]:
        """The tables in some channels, the newest first, and open seats before all others."""
        if not channels:
            return []
        shelves = "shelf = ?" if finished else "shelf > ?"
        rows = await self._database.read(
            f"SELECT table_id FROM listings WHERE guild_id = ? AND {shelves}"
            f" AND home IN ({', '.join('?' for _ in channels)})"
            " ORDER BY shelf DESC, listed_at DESC, table_id DESC LIMIT ? OFFSET ?",
            *(guild, int(Shelf.FINISHED), *channels, most, skip),
        )
        return [table for (table,) in rows]


def listing_row(table: Table, played_at: float) -> Row | None:
    if not (listed := listing(table)):
        return None
    at = table.created_at if table.open else played_at
    return table.id, table.place.guild, int(listed.shelf), listed.home, at


async def relist(connection: Connection, table: Table) -> None:
    await connection.run("DELETE FROM listings WHERE table_id = ?", table.id)
    await _insert(connection, [listing_row(table, table.played_at or table.touched_at)])


async def list_all(connection: Connection) -> None:
    """For a database from before there were listings. SQL alone can't read a document portably."""
    sql = "SELECT id, open, played_at, document FROM tables WHERE id > ? ORDER BY id LIMIT ?"
    last = -1
    while stored := await connection.run(sql, last, _BATCH):
        rows, last = [], stored[-1][0]
        for _, is_open, played_at, document in stored:
            with suppress(ValidationError):  # One corrupt row must not stop the upgrade.
                table = Table.model_validate_json(document)
                if table.open == bool(is_open):  # Or else it was set aside.
                    rows.append(listing_row(table, played_at))
        await _insert(connection, rows)


async def _insert(connection: Connection, rows: Collection[Row | None]) -> None:
    if listed := [row for row in rows if row]:
        blanks = ", ".join("(?, ?, ?, ?, ?)" for _ in listed)
        await connection.run(f"INSERT INTO listings VALUES {blanks}", *chain(*listed))
