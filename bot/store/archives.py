"""Packing the entries of games that have ended, and reading entries wherever they are."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic

from bot.store.database import Connection, Database
from bot.store.packing import NO_POSITION, EntryRow, pack, unpack
from bot.tables.table import Table

PACKING_TIME = 0.1
"""Seconds after which `pack_some` begins on no further game."""

_STORY = "version, turn, moves, events, undoer, format, undone"

_log = logging.getLogger(__name__)


async def ask_to_pack(connection: Connection, table: int) -> None:
    """Asking again, even once it is packed, changes nothing."""
    await connection.run("INSERT INTO archives (table_id) VALUES (?) ON CONFLICT DO NOTHING", table)


async def entry_rows(
    database: Database, table: int, from_turn: int = 0, *, positions: bool = True
) -> list[EntryRow]:
    """In order, undone ones too. Raises `ValueError` if the table's archive is damaged."""
    loose, packed = ("position", "positions") if positions else (f"'{NO_POSITION}'", "NULL")
    # One query, so that packing cannot move the entries between a look here and a look there.
    found = await database.read(
        f"SELECT {_STORY}, {loose}, NULL, CAST(NULL AS BYTEA) FROM entries"
        " WHERE table_id = ? AND turn >= ?"
        f" UNION ALL SELECT {'NULL, ' * len(EntryRow._fields)} story, {packed} FROM archives"
        " WHERE table_id = ? AND story IS NOT NULL",
        *(table, from_turn, table),
    )
    rows = []
    for *columns, story, all_positions in found:
        if story is None:
            rows.append(EntryRow(*columns))
        else:
            rows += await asyncio.to_thread(unpack, story, all_positions)
    return sorted(row for row in rows if row.turn >= from_turn)


class Archives:
    """A game's last entry stays a row, so that a finished table loads as cheaply as any other."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_tried = -1
        """Games are taken in rotation, so that one which always fails holds up no other."""

    async def pack_some(self) -> None:
        """Work for a moment on the games that wait. Any number of processes may do so at once."""
        began = monotonic()
        while found := await self._database.read(
            "SELECT table_id FROM archives WHERE story IS NULL AND table_id > ?"
            " ORDER BY table_id LIMIT 1",
            self._last_tried,
        ):
            [(self._last_tried,)] = found
            await self._pack(self._last_tried)
            if monotonic() - began >= PACKING_TIME:
                return
        self._last_tried = -1

    async def _pack(self, table: int) -> None:
        waiting = "table_id = ? AND story IS NULL"
        if not (step := await self._last_step(table)):
            _log.warning("Table %d is left unpacked: it cannot be read, or has not ended", table)
            await self._database.write(f"DELETE FROM archives WHERE {waiting}", table)
            return
        earlier = "FROM entries WHERE table_id = ? AND version <> ?"
        rows = await self._database.read(
            f"SELECT {_STORY}, position {earlier} ORDER BY version", table, step
        )
        # zlib lets go of the interpreter's lock, so a thread does help here.
        packed = await asyncio.to_thread(_pack_checked, [*map(EntryRow._make, rows)])
        async with self._database.transaction() as connection:
            if not packed:
                _log.warning("Table %d is left unpacked: an entry is damaged", table)
                await connection.run(f"DELETE FROM archives WHERE {waiting}", table)
            # If another process came first, the rows that were read may be only what it left.
            elif await connection.run(
                f"UPDATE archives SET story = ?, positions = ? WHERE {waiting} RETURNING 1",
                *(*packed, table),
            ):
                await connection.run(f"DELETE {earlier}", table, step)

    async def _last_step(self, table: int) -> int | None:
        """None for a table that was only set aside, whose rows must stay as they are for repair."""
        sql = "SELECT document FROM tables WHERE id = ?"
        for (document,) in await self._database.read(sql, table):
            with suppress(ValueError):
                stored = Table.model_validate_json(document)
                return None if stored.open else stored.step
        return None


def _pack_checked(rows: list[EntryRow]) -> tuple[bytes, bytes] | None:
    """None unless the rows come back exactly, since they are about to be deleted."""
    with suppress(ValueError, TypeError, AttributeError):  # SQLite lets any column hold any type.
        packed = pack(rows)
        if unpack(*packed) == rows:
            return packed
    return None
