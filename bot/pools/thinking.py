"""Computer players think in other processes, so that no table waits on them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import Any

from bot.tables.computers import Question
from engines import Advice, Game

PATIENCE = 60.0
"""Seconds after which a computer is taken to have failed."""
_THINKERS = max(1, min(4, (os.cpu_count() or 1) - 1))


class ThinkingPool:
    def __init__(self, executor: Executor | None = None) -> None:
        """Without an `executor`, processes are started when first needed."""
        self._executor = executor
        # Questions queue here and not in the executor, so that `PATIENCE` counts only thinking.
        self._free = asyncio.Semaphore(_THINKERS)

    async def advise(self, game: Game[Any], question: Question) -> Advice | None:
        """Raises `BrokenExecutor`, `TimeoutError`, or whatever the game's computer does."""
        loop = asyncio.get_running_loop()
        async with self._free:
            pool = self._executor = self._executor or _new_pool()
            try:
                async with asyncio.timeout(PATIENCE):
                    return await loop.run_in_executor(pool, game.advise, *question)
            except (BrokenExecutor, TimeoutError):
                pool.shutdown(wait=False)
                if self._executor is pool:
                    self._executor = None
                raise

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


def _new_pool() -> Executor:
    # Spawned, because forking a process that has threads can deadlock.
    return ProcessPoolExecutor(_THINKERS, multiprocessing.get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """Leave Ctrl+C to the bot, and don't outlive a bot that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
