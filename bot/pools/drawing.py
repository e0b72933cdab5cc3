"""Drawing pictures in other processes, each only once."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import TypeAlias

from cachetools import LRUCache

from bot.pools.process import IDLE
from bot.pools.processes import Processes
from bot.screens.drawings import AnimationDrawing, Drawing
from bot.screens.screen import Picture

Render: TypeAlias = Callable[[Drawing], bytes | None]

PATIENCE = 10.0
"""Seconds after which a process is taken to have hung. A cold board takes about one."""
ANIMATION_PATIENCE = 120.0
"""An animation gets only the processor time that nothing else wants."""
_KEPT_BYTES = 12_000_000
"""For pictures, and as much again for animations."""


class DrawingPool:
    """One process draws boards and hands. Another lives only while animations are wanted."""

    def __init__(self, render: Render, stand_in: Executor | None = None) -> None:
        """Without a `stand_in` for the processes, `render` must be one that can be pickled."""
        self._render = render
        self._stills = Processes(1, PATIENCE, queued=1, stand_in=stand_in)
        self._animations = Processes(1, ANIMATION_PATIENCE, niceness=IDLE, stand_in=stand_in)
        self._kept_stills = LRUCache[str, bytes](_KEPT_BYTES, len)
        self._kept_animations = LRUCache[str, bytes](_KEPT_BYTES, len)
        self._under_way: dict[str, asyncio.Task[bytes | None]] = {}
        self._animating = 0

    async def draw(self, picture: Picture, rank: int = 0) -> bytes | None:
        """The lowest `rank` is drawn first."""
        name = picture.name
        if data := self._kept_stills.get(name) or self._kept_animations.get(name):
            return data
        # A panel and the channel often want one picture at once.
        if name not in self._under_way:
            self._under_way[name] = asyncio.create_task(self._draw(picture, rank))
        return await asyncio.shield(self._under_way[name])

    def close(self) -> None:
        for task in self._under_way.values():
            task.cancel()
        self._stills.stop()
        self._animations.stop()

    async def _draw(self, picture: Picture, rank: int) -> bytes | None:
        work = partial(self._render, picture.drawing)
        try:
            if isinstance(picture.drawing, AnimationDrawing):
                data, kept = await self._animate(work), self._kept_animations
            else:
                data, kept = await self._still(work, rank), self._kept_stills
        finally:
            del self._under_way[picture.name]
        if data and len(data) <= _KEPT_BYTES:
            kept[picture.name] = data
        return data

    async def _still(self, work: Callable[[], bytes | None], rank: int) -> bytes | None:
        try:
            return await self._stills.run(work, rank)
        except TimeoutError:  # No picture takes that long, so the process was at fault.
            return await self._stills.run(work, rank)

    async def _animate(self, work: Callable[[], bytes | None]) -> bytes | None:
        self._animating += 1
        try:
            return await self._animations.run(work)
        finally:
            self._animating -= 1
            if not self._animating:
                self._animations.stop()
