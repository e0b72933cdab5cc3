import asyncio
from contextlib import suppress
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.discord_io import errands, limits
from bot.discord_io.errands import Need
from bot.discord_io.limits import LONGEST_LOGIN_PAUSE, Limit, Logins, login_pause, pace_requests
from bot.store.database import StoreError
from bot.store.store import open_store
from tests.support.loopback import Discord

DAY = 86_400


@pytest.fixture
def clock(monkeypatch):
    """Sleeping takes no time, and moves this clock on."""
    clock = SimpleNamespace(now=0.0)
    clock.time = clock.monotonic = lambda: clock.now

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(limits, "time", clock)
    monkeypatch.setattr(limits, "asyncio", SimpleNamespace(sleep=sleep))
    return clock


def left(remaining=1000, seconds=DAY, lanes=1):
    return discord.SessionStartLimits(
        total=1000, remaining=remaining, reset_after=seconds * 1000, max_concurrency=lanes
    )


async def times(clock, turns):
    return [await turn or clock.now for turn in turns]


async def test_a_limit_lets_a_burst_through_and_holds_back_the_rest(clock):
    limit = Limit("requests", 3, 1, None)
    assert await times(clock, (limit.turn() for _ in range(7))) == [0, 0, 0, 1, 1, 1, 2]


async def test_processes_share_a_limit(clock, tmp_path):
    async with open_store(f"sqlite:///{tmp_path / 'test.db'}") as store:
        limits = [Limit("requests", 3, 1, store.slots) for _ in range(2)]
        assert await times(clock, (each.turn() for each in limits * 3)) == [0, 0, 0, 1, 1, 1]


@pytest.mark.parametrize("shared", [False, True])
async def test_spare_requests_leave_room_for_the_others(clock, tmp_path, shared):
    async with open_store(f"sqlite:///{tmp_path / 'test.db'}") as store:
        limit = Limit("requests", 5, 1, store.slots if shared else None)

        async def spare():
            await limit.until_spare()
            await limit.turn(Need.SPARE)

        assert await times(clock, [*(spare() for _ in range(4)), limit.turn()]) == [0] * 5
        clock.now = 10
        *first, last = await times(clock, (spare() for _ in range(5)))
        assert first == [10] * 4 and last >= 11


async def test_requests_that_must_wait_go_in_order_of_need():
    limit, order = Limit("requests", 1, 0.01, None), []

    async def request(need):
        await limit.turn(need)
        order.append(need)

    await asyncio.gather(*map(request, [Need.ANSWER] * 2 + [*reversed(Need)]))
    assert order == [Need.ANSWER] * 2 + [*Need]


async def test_without_the_database_a_process_keeps_to_the_limit_alone(clock):
    async def take(*_):
        raise StoreError("unavailable")

    limit = Limit("requests", 2, 1, SimpleNamespace(take=take))
    assert await times(clock, (limit.turn() for _ in range(3))) == [0, 0, 1]


@pytest.mark.parametrize(("lanes", "expected"), [(1, [0, 5, 10, 15]), (2, [0, 0, 5, 5])])
async def test_shards_log_in_five_seconds_apart_in_each_lane(clock, lanes, expected):
    logins = Logins(None)
    turns = (logins.turn(shard, left(lanes=lanes)) for shard in range(4))
    assert await times(clock, turns) == expected


async def test_a_shard_that_keeps_logging_in_backs_off_until_an_hour_is_calm(clock):
    logins = Logins(None)
    moments = await times(clock, (logins.turn(0, None) for _ in range(12)))
    assert moments[:5] == [0, 5, 10, 17, 32]
    assert moments[-1] - moments[-2] == LONGEST_LOGIN_PAUSE
    calm = clock.now = clock.now + 3600
    assert await times(clock, [logins.turn(0, None)]) == [calm]


def test_a_bot_that_crashes_all_day_never_uses_up_its_logins():
    now, remaining = 0, 1000
    while (now := now + 1 + login_pause(0, left(remaining, DAY - now))) < DAY:
        remaining -= 1
    assert 0 < remaining < 10


async def test_a_global_429_that_outlasts_an_errands_patience_is_sat_out(monkeypatch):
    monkeypatch.setattr(errands, "PATIENCE", 0.8)
    async with Discord(limit=1) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", server.url)
        pace_requests(trace := aiohttp.TraceConfig(), None)
        http = discord.http.HTTPClient(asyncio.get_running_loop(), http_trace=trace)
        await http.static_login(server.token)
        with suppress(TimeoutError):  # On a busy machine, a request itself may take that long.
            async with errands.errand(Need.CHANNEL):
                await http.get_bot_gateway()
        assert await asyncio.wait_for(http.get_bot_gateway(), 60)
        await http.close()
