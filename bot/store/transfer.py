"""Copying an SQLite database into PostgreSQL."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from hashlib import blake2b
from itertools import chain
from pathlib import Path

from bot.store.database import Connection, Row, StoreError
from bot.store.migrate import schema_tables
from bot.store.sqlite import BUSY_SECONDS, translated
from bot.store.store import SQLITE, open_store

_BATCH = 200


class NotEmpty(Exception):
    """The target already holds data."""


class NotCopied(Exception):
    """One of the schema's tables could not be copied faithfully."""

    def __init__(self, table: str, detail: str) -> None:
        super().__init__(f"{table}: {detail}")
        self.table, self.detail = table, detail


async def transfer(source: Path, target_url: str) -> dict[str, int]:
    """All rows or none, each read back and checked. Returns how many there were, by table.

    Raises `StoreError` too: "locked" if a bot has the source open.
    """
    async with open_store(f"{SQLITE}{source}"):
        pass  # Now both will have the same schema.
    with translated(), closing(sqlite3.connect(source, BUSY_SECONDS)) as old:
        # A move made in the old database during or after the copy would be lost.
        old.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        async with open_store(target_url) as store, store.database.transaction(alone=True) as new:
            for table in schema_tables():
                if await new.run(f"SELECT 1 FROM {table} LIMIT 1"):
                    raise NotEmpty
            return {table: await _copy(old, new, table) for table in schema_tables()}


async def _copy(old: sqlite3.Connection, new: Connection, table: str) -> int:
    count = checksum = 0
    try:
        cursor = old.execute(f"SELECT * FROM {table}")
        blanks = f"({', '.join('?' for _ in cursor.description)})"
        while rows := cursor.fetchmany(_BATCH):
            await new.run(
                f"INSERT INTO {table} VALUES {', '.join(blanks for _ in rows)}", *chain(*rows)
            )
            count, checksum = count + len(rows), checksum + _checksum(rows)
        await new.run(f"DECLARE copy_of_{table} CURSOR FOR SELECT * FROM {table}")
        while copied := await new.run(f"FETCH {_BATCH} FROM copy_of_{table}"):
            checksum -= _checksum(copied)
    except StoreError as error:
        raise NotCopied(table, error.detail) from None
    except sqlite3.Error as error:  # Its message can quote a row.
        raise NotCopied(table, type(error).__name__) from None
    if checksum:
        raise NotCopied(table, "checksum")
    await new.run(f"ANALYZE {table}")
    return count


def _checksum(rows: Iterable[Row]) -> int:
    """A sum, so that the order of the rows doesn't matter."""
    return sum(int.from_bytes(blake2b(repr(row).encode(), digest_size=16).digest()) for row in rows)
