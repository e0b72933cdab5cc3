"""Tries at the weekly deals."""

from bot.store.database import Connection, Database
from bot.tables import challenges, holders
from bot.tables.challenges import Result, Try
from bot.tables.table import Table

_PAR = 0
_TRY = "game, table_id, user_id, name, outcome, margin, turns, late"


class Tries:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_week(self, guild: int, week: int) -> list[Try]:
        """Par's among them, but none of a forgotten user."""
        rows = await self._database.read(
            f"SELECT {_TRY} FROM tries WHERE guild_id = ? AND week = ? AND table_id IS NOT NULL"
            " ORDER BY mark",
            *(guild, week),
        )
        return [
            Try(game, table, user, name, outcome and Result(outcome, margin, turns, bool(late)))
            for game, table, user, name, outcome, margin, turns, late in rows
        ]

    async def par(self, guild: int, week: int, game: str) -> int | None:
        """The table that is the deal, if anyone has asked for it yet."""
        rows = await self._database.read(
            "SELECT table_id FROM tries WHERE guild_id = ? AND week = ? AND game = ? AND mark = ?",
            *(guild, week, game, _PAR),
        )
        return rows[0][0] if rows else None

    async def week_before(self, guild: int, week: int) -> int | None:
        """The last earlier one in which the server had a deal."""
        sql = "SELECT MAX(week) FROM tries WHERE guild_id = ? AND week < ?"
        [(found,)] = await self._database.read(sql, guild, week)
        return None if found is None else int(found)

    async def purge(self, now: float) -> None:
        """Once a deal has closed, nothing need stand for those who were forgotten."""
        spent, week = "FROM tries WHERE table_id IS NULL AND week < ?", challenges.week_of(now)
        if await self._database.read(f"SELECT 1 {spent} LIMIT 1", week):
            async with self._database.transaction(alone=True) as connection:
                await connection.run(f"DELETE {spent}", week)


async def enter(connection: Connection, table: Table, week: int) -> None:
    """Raises `Duplicate` for a second deal, or a person's second try."""
    person = table.people.get(challenges.SEAT)
    who = (holders.mark(table, person.id), person.id, person.name) if person else (_PAR, None, "")
    await connection.run(
        "INSERT INTO tries (guild_id, week, game, table_id, mark, user_id, name)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(table.place.guild, week, table.game, table.id, *who),
    )


async def record(connection: Connection, table: Table, result: Result) -> None:
    await connection.run(
        "UPDATE tries SET outcome = ?, margin = ?, turns = ?, late = ? WHERE table_id = ?",
        *(result.outcome, result.margin, result.turns, int(result.late), table.id),
    )
