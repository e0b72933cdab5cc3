"""Drawing pictures off the event loop, each only once."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from cachetools import LRUCache
from PIL.Image import Image

from bot.catalogue import Presenters
from bot.screens.drawings import (
    AnimationDrawing,
    BoardDrawing,
    ChartDrawing,
    Drawing,
    HandDrawing,
    TopicDrawing,
)
from bot.screens.screen import Picture
from renderers.art.animation import animate
from renderers.art.chart import draw_chart
from renderers.art.sketch import encode

_THREADS = 2
_KEPT = 48
_LARGEST_KEPT = 300_000
_SWAMPED = 8
"""With this many pictures waiting, an optional one is left out rather than delay a click."""


def render(presenters: Presenters, drawing: Drawing) -> bytes | None:
    """The picture's file, or None if the game has no such picture."""
    match drawing:
        case BoardDrawing():
            return encode(_board(presenters, drawing))
        case HandDrawing(game, language, view):
            presenter = presenters[game]
            return encode(presenter.draw_hand(presenter.voice(language, view), view))
        case TopicDrawing(game, language, view, topic):
            presenter = presenters[game]
            image = presenter.draw_topic(presenter.voice(language, view), view, topic)
            return encode(image) if image else None
        case ChartDrawing(series, axis):
            return encode(draw_chart(series, axis))
        case AnimationDrawing(frames, max_bytes):
            return animate([partial(_board, presenters, frame) for frame in frames], max_bytes)


def _board(presenters: Presenters, board: BoardDrawing) -> Image:
    presenter = presenters[board.game]
    voice = presenter.voice(board.language, board.view)
    return presenter.draw_board(voice, board.view, board.overlay)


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
