"""Keeping to Discord's limits on the whole bot, however many processes it runs as."""

import asyncio
import logging
import time
from collections import defaultdict, deque
from contextlib import suppress
from typing import TypeAlias

import aiohttp
import discord
from cachetools import TTLCache, cached

from bot.discord_io.errands import Need, current_need, queueing, renew, suspend
from bot.pools.queue import RankedSemaphore
from bot.store.database import StoreError
from bot.store.slots import Slots

REQUESTS = 50
REQUEST_WINDOW = 1.1
"""Discord's is one second, but requests don't all take the same time to arrive."""
RESERVED = 0.2
"""The share of a limit that spare requests leave free."""
SWEEP_EVERY = 10.0
LOGIN_WINDOW = 5.0
SPARE_LOGINS = 5
LONGEST_LOGIN_PAUSE = 300.0

Request: TypeAlias = aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams

_log = logging.getLogger(__name__)


class Limit:
    """At most `count` turns in any `seconds`: among all processes, if it is given `slots`."""

    def __init__(self, name: str, count: int, seconds: float, slots: Slots | None) -> None:
        self._name, self._count, self._seconds, self._slots = name, count, seconds, slots
        self._free_at = deque([float("-inf")] * count, count)
        self._queue = RankedSemaphore(1)

    async def turn(self, need: Need = Need.ANSWER) -> None:
        async with self._queue.place(need):
            if (pause := self._free_at[0] - time.monotonic()) > 0:
                await asyncio.sleep(pause)
            if self._slots:
                await self._shared_turn(self._slots)
            self._free_at.append(time.monotonic() + self._seconds)

    async def until_spare(self) -> None:
        """Wait here and not in `turn`, where a request already holds discord.py's own bucket."""
        while not await self._has_spare():  # noqa: ASYNC110
            await asyncio.sleep(self._seconds / 10)

    async def _has_spare(self) -> bool:
        reserve = int(self._count * RESERVED)
        if self._slots:
            with suppress(StoreError):
                return await self._slots.busy(self._name, time.time()) < self._count - reserve
        return self._free_at[reserve] <= time.monotonic()

    async def _shared_turn(self, slots: Slots) -> None:
        try:
            at = await slots.take(self._name, self._count, self._seconds, time.time())
        except StoreError as error:
            _log.debug("Keeping to the limit on %s alone: %s", self._name, error)
        else:
            await asyncio.sleep(max(0, at - time.time()))


def counts(request: Request) -> bool:
    """Answers to interactions are exempt, and they alone go without the bot's token."""
    return "Authorization" in request.headers


def pace_requests(trace: aiohttp.TraceConfig, slots: Slots | None) -> Limit:
    """Pace requests as aiohttp sends them, so that discord.py's own retries count too."""
    limit = Limit("requests", REQUESTS, REQUEST_WINDOW, slots)

    async def wait(session: object, context: object, request: Request) -> None:
        if counts(request):
            with queueing():
                await limit.turn(current_need())

    async def heed(session: object, context: object, end: aiohttp.TraceRequestEndParams) -> None:
        # If discord.py were cancelled while it sits out a global 429, it would never send again.
        if end.response.status == 429:
            suspend()
        else:
            renew()  # It was answered, so there must be time to record that.

    trace.on_request_start.append(wait)
    trace.on_request_end.append(heed)
    return limit


def sweep_buckets_seldom(client: discord.Client) -> None:
    """discord.py looks through all of its rate-limit buckets whenever it makes one. Each channel
    and DM has its own for five minutes, so a busy bot has thousands and makes dozens a second."""
    sweep = cached(TTLCache(1, SWEEP_EVERY))(client.http._try_clear_expired_ratelimits)
    client.http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]


def login_pause(recent: int, limits: discord.SessionStartLimits | None) -> float:
    """Seconds to wait, for a shard that has logged in `recent` times in the last hour.

    Once half of the day's logins are gone, the rest are spread over what is left of it. Discord
    does that counting, so it holds for a bot that keeps crashing too.
    """
    back_off = min(LONGEST_LOGIN_PAUSE, 2.0 ** min(recent, 20) - 1)
    if limits is None or limits.remaining > limits.total / 2:
        return back_off
    return max(back_off, limits.reset_after / 1000 / max(1, limits.remaining - SPARE_LOGINS))


class Logins:
    """Discord resets the token of a bot that logs in to the gateway too often in a day."""

    def __init__(self, slots: Slots | None) -> None:
        self._slots = slots
        self._history = defaultdict[int, list[float]](list)
        self._due: dict[int, float] = {}
        self._limits: dict[int, Limit] = {}

    async def turn(self, shard: int, limits: discord.SessionStartLimits | None) -> None:
        now = time.monotonic()
        recent = self._history[shard] = [at for at in self._history[shard] if now - at < 3600]
        # discord.py gives up on a long wait and asks again, which must not start it afresh.
        pause = self._due.setdefault(shard, now + login_pause(len(recent), limits)) - now
        if pause > LOGIN_WINDOW:
            _log.warning("Shard %d waits %.0f s, to spare the day's logins", shard, pause)
        await asyncio.sleep(max(0, pause))
        lane = shard % limits.max_concurrency if limits else 0
        limit = Limit(f"logins:{lane}", 1, LOGIN_WINDOW, self._slots)
        await self._limits.setdefault(lane, limit).turn()
        del self._due[shard]
        recent.append(time.monotonic())
