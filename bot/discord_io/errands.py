"""Requests made in the background: how much each is needed, and how long it may take."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from enum import IntEnum

PATIENCE = 15.0
"""Seconds that one request may take."""


class Need(IntEnum):
    """The order in which requests are sent and pictures drawn, when they have to wait."""

    CHANNEL = 0
    ANSWER = 1
    CALL = 2
    HAND = 3
    SPARE = 4
    """Should first wait until there are requests to spare."""


# discord.py has no way to pass these to the hook that paces its requests.
_errand = ContextVar[tuple[Need, asyncio.Timeout] | None]("errand", default=None)


def current_need() -> Need:
    return current[0] if (current := _errand.get()) else Need.ANSWER


@asynccontextmanager
async def errand(need: Need) -> AsyncIterator[None]:
    """Raises `TimeoutError` if a request inside it hangs."""
    async with asyncio.timeout(PATIENCE) as timeout:
        token = _errand.set((need, timeout))
        try:
            yield
        finally:
            _errand.reset(token)


def allow(seconds: float | None) -> None:
    """Give the errand in hand, if there is one, this long from now; with None, no end of time."""
    if current := _errand.get():
        _, timeout = current
        if not timeout.expired():
            timeout.reschedule(seconds and asyncio.get_running_loop().time() + seconds)


@contextmanager
def queueing() -> Iterator[None]:
    """Waiting for a turn is not hanging, so the errand's time starts afresh after it."""
    allow(None)
    try:
        yield
    finally:
        allow(PATIENCE)
