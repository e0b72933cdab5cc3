"""Computer players think in other processes, so that no table waits on them."""

import os
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import partial
from typing import Any

from bot.pools.process import IDLE
from bot.pools.processes import Processes
from bot.tables.computers import Plans, Question, answer
from bot.tables.review import Review
from engines import Advice, Game

PATIENCE = 60.0
"""Seconds after which a computer is taken to have failed."""
STUDY_PATIENCE = 300.0
"""For a part of a review, which gets only the processor time that nothing else wants."""
_THINKERS = max(1, min(4, (os.cpu_count() or 1) - 1))


class ThinkingPool:
    def __init__(self, stand_in: Executor | None = None) -> None:
        self._processes = Processes(_THINKERS, PATIENCE, niceness=10, stand_in=stand_in)
        self._study = Processes(1, STUDY_PATIENCE, niceness=IDLE, stand_in=stand_in)

    async def advise(
        self, game: Game[Any], question: Question, plans: Plans | None = None
    ) -> Advice | None:
        """Raises `BrokenExecutor`, `TimeoutError`, or whatever the game's computer does."""
        return await self._processes.run(partial(answer, game, question, plans or {}))

    @contextmanager
    def studying(self) -> Iterator[Callable[[Callable[[], Review]], Awaitable[Review]]]:
        """A process for one review at a time, which lives no longer than that."""
        try:
            yield self._study.run
        finally:
            self._study.stop()

    def close(self) -> None:
        self._processes.stop()
        self._study.stop()
