"""Limits that several processes keep to together."""

from bot.store.database import Database


class Slots:
    """A limit of `count` in any `seconds` is that many slots, each busy for that long after use."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def take(self, name: str, count: int, seconds: float, now: float) -> float:
        """Book the first slot to come free. Returns when it may be used."""
        # One statement, so no lock outlasts it. It finds nothing if another process was quicker.
        while not (
            booked := await self._database.write(
                "UPDATE slots SET free_at = CASE WHEN free_at > ? THEN free_at ELSE ? END + ?"
                " WHERE (name, number, free_at) = (SELECT name, number, free_at FROM slots"
                " WHERE name = ? AND number < ? ORDER BY free_at LIMIT 1) RETURNING free_at",
                *(now, now, seconds, name, count),
            )
        ):
            await self._provide(name, count)
        return float(booked[0][0]) - seconds

    async def busy(self, name: str, now: float) -> int:
        sql = "SELECT COUNT(*) FROM slots WHERE name = ? AND free_at > ?"
        return int((await self._database.read(sql, name, now))[0][0])

    async def _provide(self, name: str, count: int) -> None:
        if await self._database.read("SELECT 1 FROM slots WHERE name = ? LIMIT 1", name):
            return
        async with self._database.transaction() as connection:
            for number in range(count):
                await connection.run(
                    "INSERT INTO slots VALUES (?, ?, 0) ON CONFLICT DO NOTHING", name, number
                )
