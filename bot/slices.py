"""Long work on the event loop, done a little at a time.

A thread would be no better: pure Python holds the interpreter's lock, which every click needs.
"""

import asyncio
from collections.abc import Iterable
from time import perf_counter, thread_time
from typing import TypeVar

T = TypeVar("T")

SLICE = 0.001
"""Seconds of work after which other tasks get a turn."""
LULL = 0.003
"""Seconds in which other tasks must have done less than a slice of work."""


async def in_slices(work: Iterable[T]) -> list[T]:
    """Like `list`, for a lazy iterable whose items are each quick to make."""
    done, began = [], perf_counter()
    for item in work:
        done.append(item)
        if perf_counter() - began >= SLICE:
            await asyncio.sleep(0)
            began = perf_counter()
    return done


async def until_lull(patience: float) -> None:
    """For work that can wait: it then fills the gaps between clicks, and lengthens no queue."""
    deadline = perf_counter() + patience
    while perf_counter() < deadline:
        spent = thread_time()
        await asyncio.sleep(LULL)
        if thread_time() - spent < SLICE:
            return
