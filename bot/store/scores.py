"""Reading results: a user's statistics, and a server's leaderboards."""

import asyncio
from collections.abc import Sequence

from cachetools import LRUCache

from bot.slices import in_slices
from bot.store.database import Database, Row
from bot.tables.ratings import Placing, Rating, leaderboard, rate_games
from bot.tables.scores import Tally

RATED_SCORES = 10_000
"""How many of a server's results in one game are rated: the latest."""
LEADERS = 15
_PAGE = 1000
"""SQLite has one connection for everyone's reading, so no query may keep it long."""


class Scores:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rating = asyncio.Lock()
        self._leaders = LRUCache[tuple[int, str], tuple[int, list[Rating]]](256)
        """By server and game, with a hash of the results that they were worked out from."""

    async def tallies(self, user: int) -> list[Tally]:
        rows = await self._database.read(
            "SELECT game, level, role, counts, solo, COUNT(*), SUM(won) FROM scores"
            " WHERE user_id = ? GROUP BY game, level, role, counts, solo",
            user,
        )
        return [Tally(*row) for row in rows]

    async def leaders(self, guild: int, game: str) -> list[Rating]:
        """The results are read every time, so a change by any process shows at once."""
        async with self._rating:  # However many ask, the event loop carries one at a time.
            rows = await self._latest(guild, game)
            source = hash(tuple(rows))
            kept = self._leaders.get((guild, game))
            if not kept or kept[0] != source:
                placings = (Placing(*row[1:]) for row in reversed(rows))
                best = leaderboard(await in_slices(rate_games(placings)))[:LEADERS]
                kept = self._leaders[guild, game] = source, best
            return kept[1]

    async def _latest(self, guild: int, game: str) -> Sequence[Row]:
        """The newest first, with each game's together."""
        rows: list[Row] = []
        finished_at, table, user = float("inf"), 0, 0
        while room := min(_PAGE, RATED_SCORES - len(rows)):
            page = await self._database.read(
                "SELECT finished_at, table_id, user_id, name, place FROM scores"
                " WHERE guild_id = ? AND game = ? AND finished_at <= ? AND solo = 0"
                " AND (finished_at < ? OR (table_id, user_id) > (?, ?))"
                " ORDER BY finished_at DESC, table_id, user_id LIMIT ?",
                *(guild, game, finished_at, finished_at, table, user, room),
            )
            rows += page
            if len(page) < room:
                break
            finished_at, table, user, *_ = page[-1]
        return rows
