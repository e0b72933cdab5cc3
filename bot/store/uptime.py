"""When each shard was able to take clicks, so that no clock runs while it wasn't."""

from collections.abc import Collection

from bot.store.database import Database

OUTAGE = 15.0
"""A silence longer than this many seconds is an outage."""
SET_BACK = 60.0
"""A heartbeat this far in the future means that the host's clock has been set back."""


def shard_of(guild: int, shard_count: int) -> int:
    return (guild >> 22) % shard_count


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, shards: Collection[int], shard_count: int, now: float) -> None:
        """These shards are connected. A long silence before now is recorded as an outage."""
        set_back = False
        async with self._database.transaction() as connection:
            for shard in sorted(shards):
                # Rows of another shard count are from before the host changed it.
                for old in await connection.run(
                    "DELETE FROM heartbeats WHERE shard = ? OR shard_count <> ?"
                    " RETURNING shard, shard_count, beat_at",
                    *(shard, shard_count),
                ):
                    if now - old[2] > OUTAGE:
                        await connection.run("INSERT INTO outages VALUES (?, ?, ?, ?)", now, *old)
                    set_back |= old[2] - now > SET_BACK
                await connection.run(
                    "INSERT INTO heartbeats VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                    *(shard, shard_count, now),
                )
        if set_back:
            await self._forget_the_future(now)

    async def _forget_the_future(self, now: float) -> None:
        """The host's clock was ahead: that was no outage, and every timer needs a look."""
        async with self._database.transaction(alone=True) as connection:
            await connection.run("DELETE FROM outages WHERE ended_at > ?", now)
            await connection.run("UPDATE jobs SET due_at = ? WHERE due_at > ?", now, now)
            await connection.run(
                "UPDATE jobs SET leased_until = 0 WHERE leased_until > ?", now + SET_BACK
            )
            await connection.run("UPDATE slots SET free_at = 0 WHERE free_at > ?", now + SET_BACK)

    async def forget_beats(self) -> None:
        """So that a jump of the clock, as the demo makes, is not taken for an outage."""
        async with self._database.transaction(alone=True) as connection:
            await connection.run("DELETE FROM heartbeats")

    async def attended(self, guild: int, now: float) -> bool:
        rows = await self._database.read(
            "SELECT shard, shard_count FROM heartbeats WHERE beat_at >= ?", now - OUTAGE
        )
        return any(shard == shard_of(guild, count) for shard, count in rows)

    async def outages(self, guild: int, after: float) -> list[tuple[float, float]]:
        rows = await self._database.read(
            "SELECT shard, shard_count, started_at, ended_at FROM outages WHERE ended_at > ?"
            " ORDER BY ended_at",
            after,
        )
        return [
            (start, end) for shard, count, start, end in rows if shard == shard_of(guild, count)
        ]
