"""Worker processes that are replaced when they die or hang."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import TypeVar

from bot.pools.process import Process
from bot.pools.queue import RankedSemaphore

T = TypeVar("T")

START_UP = 60.0
"""Extra seconds for new processes. Without them, a slow machine would kill each as it starts."""

_log = logging.getLogger(__name__)


class Processes:
    def __init__(
        self,
        size: int,
        patience: float,
        *,
        niceness: int = 0,
        queued: int = 0,
        stand_in: Executor | None = None,
    ) -> None:
        """They start when first needed, unless a `stand_in` does their work.

        Work waits here and not in a process, so that it can go by rank and `patience` counts
        only the work itself. Only `queued` pieces are passed on early, to keep a process fed.
        """
        self._size, self._patience, self._niceness = size, patience, niceness
        self._stand_in = stand_in
        self._running: list[Process] = []
        self._places = RankedSemaphore(size + queued)

    async def run(self, work: Callable[[], T], rank: int = 0) -> T:
        """Raises `BrokenExecutor` if two processes die at it, `TimeoutError`, or what it raises."""
        async with self._places.place(rank):
            try:
                return await self._attempt(work)
            except BrokenExecutor:  # It may have died while idle, or at other work.
                return await self._attempt(work)

    def stop(self) -> None:
        """Kill them, since one that hangs would never leave. New work starts new ones."""
        while self._running:
            self._running.pop().kill()

    async def _attempt(self, work: Callable[[], T]) -> T:
        if self._stand_in:
            async with asyncio.timeout(self._patience + START_UP):
                return await asyncio.get_running_loop().run_in_executor(self._stand_in, work)
        process = self._least_busy()
        try:
            async with asyncio.timeout(self._patience + (0 if process.has_worked else START_UP)):
                return await process.run(work)
        except (BrokenExecutor, TimeoutError) as error:
            if process in self._running:
                _log.warning("Replacing a worker process: %s", type(error).__name__)
                self._running.remove(process)
                process.kill()
            raise

    def _least_busy(self) -> Process:
        if len(self._running) < self._size and all(each.backlog for each in self._running):
            self._running.append(Process(self._niceness))
        return min(self._running, key=lambda process: process.backlog)
