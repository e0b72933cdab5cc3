"""Drawing pictures off the event loop, each only once."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from bot.screens.drawings import (
    Drawing,
)
from bot.screens.screen import Picture

_THREADS = 2
_KEPT = 48
_LARGEST_KEPT = 300_000
_SWAMPED = 8
"""With this many pictures waiting, an optional one is left out rather than delay a click."""


class DrawingPool:
    def __init__(self, render: Callable[[Drawing], bytes | None]) -> None:
        self._render = render
        # Pillow lets go of the GIL while it scales and encodes.
        self._threads = ThreadPoolExecutor(_THREADS, "drawing")
        self._unhurried = asyncio.Lock()
        self._drawn = LRUCache[str, asyncio.Future[bytes | None]](_KEPT)
        self._wanted = 0

    def skips(self, picture: Picture) -> bool:
        """Whether to go without a picture, because it is optional and the pool is behind."""
        return picture.optional and self._wanted >= _SWAMPED and picture.name not in self._drawn

    async def draw(self, picture: Picture, *, urgent: bool = True) -> bytes | None:
        """What isn't `urgent` is drawn one at a time, so that no click waits behind a backlog."""
        self._wanted += 1
        try:
            if urgent or picture.name in self._drawn:
                return await self._draw(picture)
            async with self._unhurried:
                return await self._draw(picture)
        finally:
            self._wanted -= 1

    async def _draw(self, picture: Picture) -> bytes | None:
        # The future is what is kept: a panel and the channel often want one picture at once.
        if (drawn := self._drawn.get(picture.name)) is None:
            loop = asyncio.get_running_loop()
            drawn = loop.run_in_executor(self._threads, self._render, picture.drawing)
            self._drawn[picture.name] = drawn
        try:
            data = await asyncio.shield(drawn)
        except Exception:
            self._drawn.pop(picture.name, None)
            raise
        if data and len(data) > _LARGEST_KEPT:
            self._drawn.pop(picture.name, None)
        return data

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
