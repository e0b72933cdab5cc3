"""What the store needs of a database. Queries are portable SQL with `?` for each value."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, Protocol, TypeAlias

Row: TypeAlias = Sequence[Any]
Cause: TypeAlias = Literal[
    "full",
    "locked",
    "unavailable",
    "newer",
    "foreign",
    "parameter",
    "safeguard",
    "malformed",
    "certificate",
]


class StoreError(Exception):
    """The database could not do it, and nothing was changed."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}")
        self.cause = cause
        self.detail = detail


class Duplicate(Exception):
    """A unique index refused a row."""


class Connection(Protocol):
    async def run(self, sql: str, *values: object) -> list[Row]:
        """The rows of a query, or of a statement's RETURNING clause."""
        ...


class Database(ABC):
    @abstractmethod
    async def read(self, sql: str, *values: object) -> list[Row]:
        """One query on what has been committed."""

    @abstractmethod
    async def write(self, sql: str, *values: object) -> list[Row]:
        """One statement, on one row, in a transaction of its own."""

    @abstractmethod
    def transaction(self, *, alone: bool = False) -> AbstractAsyncContextManager[Connection]:
        """Durable once the block is left; undone if it raises.

        Transactions may overlap, so each locks its rows in one order: a table before what hangs
        from it, and jobs sorted. One that can't promise that, or that touches many rows, asks to
        run `alone`.
        """

    def unsynced(self) -> "Database":
        """The same database, for writes that need not wait for the disk. A power cut may undo the
        last of them, but never one that a durable write has followed. Don't close it."""
        return self

    @abstractmethod
    async def close(self) -> None: ...
