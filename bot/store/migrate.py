"""Numbered SQL files, each applied once."""

import re
from collections.abc import Collection
from importlib.resources import files

from bot.store.database import Connection, Database, StoreError


def migrations() -> dict[int, list[str]]:
    """Each file's statements, by its number."""
    found = {}
    for file in files(__package__).joinpath("migrations").iterdir():
        sql = re.sub(r"--.*", "", file.read_text("utf-8"))
        found[int(file.name.partition("_")[0])] = [s for s in sql.split(";") if s.strip()]
    return dict(sorted(found.items()))


def schema_tables() -> list[str]:
    """The names of the schema's tables, each after those that it refers to."""
    statements = (statement for file in migrations().values() for statement in file)
    return re.findall(r"CREATE TABLE (\w+)", ";".join(statements))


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
        for number, statements in migrations().items():
            if number not in done:
                for statement in statements:
                    await connection.run(statement)
                await connection.run("INSERT INTO migrations VALUES (?)", number)
