"""Finished games' reviews."""

from pydantic import ValidationError

from bot.store.database import Database
from bot.tables.review import Review
from bot.tables.table import Table


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, table: Table) -> Review | None:
        """One that today's release can't use counts as none, and so is made again."""
        sql = "SELECT document FROM reviews WHERE table_id = ?"
        rows = await self._database.read(sql, table.id)
        try:
            review = Review.model_validate_json(rows[0][0]) if rows else None
        except ValidationError:
            return None
        return review if review and review.format == table.format else None

    async def delete(self, table: Table) -> None:
        await self._database.write("DELETE FROM reviews WHERE table_id = ?", table.id)

    async def save(self, table: Table, review: Review) -> None:
        """Nothing is saved if the table has been deleted meanwhile."""
        await self._database.write(
            "INSERT INTO reviews SELECT id, ? FROM tables WHERE id = ?"
            " ON CONFLICT (table_id) DO UPDATE SET document = excluded.document",
            *(review.model_dump_json(exclude_defaults=True), table.id),
        )
