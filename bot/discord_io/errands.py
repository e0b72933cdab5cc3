"""Requests made in the background: how much each is needed, and how long it may take."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum

PATIENCE = 15.0
"""Seconds that one request may take."""
_LATE, _TO_CATCH_UP = 0.1, 3.0


class Need(IntEnum):
    """The order in which requests are sent and pictures drawn, when they have to wait."""

    CHANNEL = 0
    ANSWER = 1
    CALL = 2
    HAND = 3
    SPARE = 4
    """Should first wait until there are requests to spare."""


@dataclass
class _Errand:
    need: Need
    timeout: asyncio.Timeout
    alarm: asyncio.TimerHandle | None = None
    finished: bool = False
    """A task that was started inside it may still be making requests."""

    def allow(self, seconds: float | None) -> None:
        """This long from now; with None, no end of time."""
        if self.alarm:
            self.alarm.cancel()
        if self.finished or self.timeout.expired():
            return
        self.timeout.reschedule(None)
        if seconds:
            loop = asyncio.get_running_loop()
            due = loop.time() + seconds
            self.alarm = loop.call_at(due, self._give_up, due)

    def _give_up(self, due: float) -> None:
        """A late alarm means that this process was stalled, and the answer may be lying unread."""
        now = asyncio.get_running_loop().time()
        self.timeout.reschedule(now + _TO_CATCH_UP if now - due > _LATE else now)


# discord.py has no way to pass this to the hook that paces its requests.
_errand = ContextVar[_Errand | None]("errand", default=None)


def current_need() -> Need:
    return current.need if (current := _errand.get()) else Need.ANSWER


@asynccontextmanager
async def errand(need: Need) -> AsyncIterator[None]:
    """Raises `TimeoutError` if a request inside it hangs."""
    async with asyncio.timeout(None) as timeout:
        token = _errand.set(current := _Errand(need, timeout))
        renew()
        try:
            yield
        finally:
            current.finished = True
            suspend()
            _errand.reset(token)


def renew() -> None:
    """Start the time of the errand in hand afresh, if there is one."""
    if current := _errand.get():
        current.allow(PATIENCE)


def suspend() -> None:
    """Let the errand in hand take any time, until it is renewed."""
    if current := _errand.get():
        current.allow(None)


@contextmanager
def queueing() -> Iterator[None]:
    """Waiting for a turn is not hanging, so the errand's time starts afresh after it."""
    suspend()
    try:
        yield
    finally:
        renew()
