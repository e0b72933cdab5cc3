"""Waiting in order of need."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from heapq import heappop, heappush
from itertools import count


class RankedSemaphore:
    """Lets in the lowest rank first, and within a rank whoever came first."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    @asynccontextmanager
    async def place(self, rank: int) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            admitted = asyncio.get_running_loop().create_future()
            heappush(self._waiting, (rank, next(self._arrivals), admitted))
            try:
                await admitted
            except asyncio.CancelledError:
                if not admitted.cancelled():  # The place had already been handed over.
                    self._hand_on()
                raise
        try:
            yield
        finally:
            self._hand_on()

    def _hand_on(self) -> None:
        while self._waiting:
            *_, admitted = heappop(self._waiting)
            if not admitted.cancelled():
                admitted.set_result(None)
                return
        self._free += 1
