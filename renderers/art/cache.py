"""Caches of drawn things, which a benchmark can empty all at once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import RLock
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def drawn_once(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep the last `size` results. They are shared, so copy one before drawing on it."""

    def decorate(draw: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(size)(draw)
        _clearers.append(cached.cache_clear)
        # Or else every thread that wants a background would draw its own, at 50 MB each.
        lock = RLock()

        @wraps(draw)
        def once(*args: Any, **kwargs: Any) -> T:
            with lock:
                return cached(*args, **kwargs)

        return once

    return decorate


def forget_drawings() -> None:
    for clear in _clearers:
        clear()
