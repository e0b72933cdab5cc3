"""Caches of drawn things, which can be emptied all at once."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def drawn_once(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep the last `size` results. They are shared, so copy one before drawing on it."""

    def decorate(draw: Callable[P, T]) -> Callable[P, T]:
        kept = lru_cache(size)(draw)
        _clearers.append(kept.cache_clear)
        return cast("Callable[P, T]", kept)

    return decorate


def forget_drawings() -> None:
    for clear in _clearers:
        clear()
