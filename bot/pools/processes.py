"""Worker processes that are replaced when they die or hang."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import TypeVar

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

        Work waits here and not in the executor, so that it can go by rank and `patience` counts
        only the work itself. Only `queued` pieces are passed on early, to keep a process fed.
        """
        self._size, self._patience, self._niceness = size, patience, niceness
        self._stand_in = stand_in
        self._pool: ProcessPoolExecutor | None = None
        self._has_worked = False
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
        if pool := self._pool:
            self._pool = None
            for process in [*pool._processes.values()]:  # `kill_workers` came in Python 3.14.
                process.kill()
            pool.shutdown(wait=False)

    async def _attempt(self, work: Callable[[], T]) -> T:
        pool = self._stand_in or self._pool or self._start()
        try:
            async with asyncio.timeout(self._patience + (0 if self._has_worked else START_UP)):
                result = await asyncio.get_running_loop().run_in_executor(pool, work)
        except (BrokenExecutor, TimeoutError) as error:
            if pool is self._pool:
                _log.warning("Replacing a worker process: %s", type(error).__name__)
                self.stop()
            raise
        self._has_worked |= pool is self._pool
        return result

    def _start(self) -> ProcessPoolExecutor:
        self._has_worked = False
        # Spawned, because forking a process that has threads can deadlock.
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(self._size, context, _settle_in, (self._niceness,))
        return self._pool


def _settle_in(niceness: int) -> None:
    """Leave Ctrl+C to the bot, and don't outlive a bot that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):  # Windows has none.
        os.nice(niceness)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
