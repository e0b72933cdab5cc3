"""Examining and copying a database that a bot may be using. Neither migrates it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import StoreError
from bot.store.sqlite import translated
from bot.store.store import SQLITE, connect, sqlite_path


async def examine(url: str) -> bool:
    """Raises `StoreError` unless a bot could use it. Returns whether it exists yet."""
    if url.startswith(SQLITE) and not _exists(sqlite_path(url)):
        return False
    database = await connect(url)
    try:
        async with database.transaction():
            pass
        if url.startswith(SQLITE):
            _check_sound((await database.read("PRAGMA quick_check(1)"))[0][0])
    finally:
        await database.close()
    return True


def back_up(source: Path, target: Path) -> int:
    """Copy one moment of an SQLite database. Returns how many tables were open at it.

    The target appears whole or not at all. Raises `StoreError`, and `OSError` about the target.
    """
    with TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder, translated():
        draft = Path(folder, "draft.db")
        draft.touch(0o600)  # It holds every hand and every seed.
        with closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=rw", uri=True)) as live:
            if not live.execute("SELECT 1 FROM sqlite_master WHERE name = 'tables'").fetchall():
                raise StoreError("foreign")
            live.execute("VACUUM INTO ?", [str(draft.absolute())])
        with closing(sqlite3.connect(draft)) as copy:
            _check_sound(copy.execute("PRAGMA quick_check(1)").fetchone()[0])
            [(running,)] = copy.execute("SELECT COUNT(*) FROM tables WHERE open = 1").fetchall()
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        target.touch(exist_ok=False)  # Claims the name, since a rename would overwrite.
        draft.replace(target)
    return int(running)


def _exists(path: Path) -> bool:
    """Raises `StoreError` if it doesn't, and could not be made."""
    nearest = next(each for each in (path, *path.absolute().parents) if os.access(each, os.F_OK))
    if nearest != path and not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise StoreError("unavailable", f"cannot write in {nearest}")
    return nearest == path


def _check_sound(verdict: str) -> None:
    if verdict != "ok":
        raise StoreError("unavailable", "database disk image is malformed")
