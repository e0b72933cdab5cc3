"""Drawing pictures off the event loop, each only once."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor

from bot.screens.screen import Picture

_THREADS = 2
_KEPT = 48
_LARGEST_KEPT = 300_000
_SWAMPED = 8
"""With this many wanted, one more would keep a click waiting for longer than it is worth."""


class Easel:
    def __init__(self) -> None:
        # Pillow lets go of the GIL while it scales and encodes, so threads are enough.
        self._threads = ThreadPoolExecutor(_THREADS, "easel")
        self._unhurried = asyncio.Lock()
        self._drawn: OrderedDict[str, asyncio.Future[bytes]] = OrderedDict()
        self._wanted = 0

    def spares(self, picture: Picture) -> bool:
        """Whether to go without a picture, because it isn't needed and too many are."""
        return picture.optional and self._wanted >= _SWAMPED and picture.name not in self._drawn

    async def draw(self, picture: Picture, *, urgent: bool = True) -> bytes:
        """A panel and the channel often want the same picture at the same moment.

        What isn't `urgent` is drawn one at a time, so that no click waits behind a backlog.
        """
        self._wanted += 1
        try:
            if urgent or picture.name in self._drawn:
                return await self._draw(picture)
            async with self._unhurried:
                return await self._draw(picture)
        finally:
            self._wanted -= 1

    async def _draw(self, picture: Picture) -> bytes:
        drawing = self._drawn.get(picture.name)
        if drawing is None:
            loop = asyncio.get_running_loop()
            drawing = self._drawn[picture.name] = loop.run_in_executor(self._threads, picture.draw)
            if len(self._drawn) > _KEPT:
                self._drawn.popitem(last=False)
        try:
            data = await asyncio.shield(drawing)
        except Exception:
            self._drawn.pop(picture.name, None)
            raise
        if len(data) > _LARGEST_KEPT:
            self._drawn.pop(picture.name, None)
        return data

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
