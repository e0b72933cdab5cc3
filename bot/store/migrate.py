"""Numbered SQL files, each applied once."""

import re
import sqlite3
from collections.abc import Collection, Iterator
from importlib.resources import files

from bot.store.database import Connection, Database, StoreError
from bot.store.listings import list_all

_FILLS = {5: list_all}
"""What follows a file, where its new rows are worked out from stored documents."""
_CREATES_TABLE = re.compile(r"(?:\s|--.*)*+CREATE TABLE (\w+)")


def statements(sql: str) -> Iterator[str]:
    """Split a script at the semicolons that end statements, not those in strings or comments."""
    statement = ""
    for piece in sql.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            if statement.strip() != ";":
                yield statement
            statement = ""
    if statement:  # It ends in a comment. If it is malformed instead, the database will say so.
        yield statement


def migrations() -> dict[int, list[str]]:
    """Each file's statements, by its number."""
    found = {
        int(file.name.partition("_")[0]): [*statements(file.read_text("utf-8"))]
        for file in files(__package__).joinpath("migrations").iterdir()
    }
    return dict(sorted(found.items()))


def schema_tables() -> list[str]:
    """The names of the schema's tables, each after those that it refers to."""
    every = (statement for file in migrations().values() for statement in file)
    return [*dict.fromkeys(made[1] for each in every if (made := _CREATES_TABLE.match(each)))]


async def check_version(connection: Connection, tables: Collection[str]) -> None:
    """Refuse a database that a newer release, or some other program, wrote."""
    if "migrations" not in tables:
        if "tables" in tables or "users" in tables:
            raise StoreError("foreign")
        return
    [(newest,)] = await connection.run("SELECT MAX(number) FROM migrations")
    if (newest or 0) > max(migrations()):
        raise StoreError("newer", str(newest))


async def migrate(database: Database) -> None:
    async with database.transaction(alone=True) as connection:
        await connection.run("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)")
        done = {number for (number,) in await connection.run("SELECT number FROM migrations")}
        for number, script in migrations().items():
            if number not in done:
                for statement in script:
                    await connection.run(statement)
                if fill := _FILLS.get(number):
                    await fill(connection)
                await connection.run("INSERT INTO migrations VALUES (?)", number)
