"""Computer players think in other processes, so that no table waits on them."""

import os
from concurrent.futures import Executor
from functools import partial
from typing import Any

from bot.pools.processes import Processes
from bot.tables.computers import Question
from engines import Advice, Game

PATIENCE = 60.0
"""Seconds after which a computer is taken to have failed."""
_THINKERS = max(1, min(4, (os.cpu_count() or 1) - 1))


class ThinkingPool:
    def __init__(self, stand_in: Executor | None = None) -> None:
        self._processes = Processes(_THINKERS, PATIENCE, niceness=10, stand_in=stand_in)

    async def advise(self, game: Game[Any], question: Question) -> Advice | None:
        """Raises `BrokenExecutor`, `TimeoutError`, or whatever the game's computer does."""
        return await self._processes.run(partial(game.advise, *question))

    def close(self) -> None:
        self._processes.stop()
