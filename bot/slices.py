"""Long work on the event loop, done a little at a time.

A thread would be no better: pure Python holds the interpreter's lock, which every click needs.
"""

import asyncio
from collections.abc import Iterable
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

SLICE = 0.001
"""Seconds of work after which other tasks get a turn."""


async def in_slices(work: Iterable[T]) -> list[T]:
    """Like `list`, for a lazy iterable whose items are each quick to make."""
    done, began = [], perf_counter()
    for item in work:
        done.append(item)
        if perf_counter() - began >= SLICE:
            await asyncio.sleep(0)
            began = perf_counter()
    return done
