"""Caches of drawn things, which a benchmark can empty all at once."""

from collections.abc import Callable
from threading import Condition
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached

P = ParamSpec("P")
T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def drawn_once(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep the last `size` results. They are shared, so copy one before drawing on it."""

    def decorate(draw: Callable[P, T]) -> Callable[P, T]:
        # The condition makes threads wait for a drawing that is under way. Otherwise each would
        # draw its own copy of a background, at 50 MB each.
        kept = cached(LRUCache(size), condition=Condition())(draw)
        _clearers.append(kept.cache_clear)
        return kept

    return decorate


def forget_drawings() -> None:
    for clear in _clearers:
        clear()
