"""An SQLite file serves one bot. Two would each get every click, and play a typed move twice."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from bot.store.database import StoreError
from bot.store.sqlite import make_folder, translated
from bot.store.store import SQLITE, sqlite_path


class SecondBot(Exception):
    """Another bot is running on this database."""


@contextmanager
def sole_bot(url: str) -> Iterator[None]:
    """Holds a lock on an empty file beside the database, which goes with the process.

    Raises `SecondBot` and `StoreError`.
    """
    if not url.startswith(SQLITE):
        yield
        return
    path = sqlite_path(url).resolve()
    make_folder(path)
    with translated():
        lock = sqlite3.connect(f"{path}-lock", timeout=0, isolation_level=None)
    with closing(lock):
        try:
            with translated():
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except StoreError as error:
            raise SecondBot if error.cause == "locked" else error from None
        yield
