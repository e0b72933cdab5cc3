from bot.store.jobs import JobKey, JobKind
from bot.store.uptime import OUTAGE
from bot.tables.pace import DAY
from tests.bot.store.rows import GUILD, NOW, add

EVEN, ODD = 2 << 22, 3 << 22
"""Servers on the first and the second of two shards."""


async def test_a_server_is_attended_while_its_own_shard_beats(store, rival):
    await rival.uptime.beat([1], 2, NOW)
    assert await store.uptime.attended(ODD, NOW + OUTAGE - 1)
    assert not await store.uptime.attended(ODD, NOW + OUTAGE + 1)
    assert not await store.uptime.attended(EVEN, NOW)


async def test_a_long_silence_is_an_outage_for_that_shard_only(store):
    await store.uptime.beat([0, 1], 2, NOW)
    for seconds in (10, 20, 30):
        await store.uptime.beat([0], 2, NOW + seconds)
    await store.uptime.beat([1], 2, NOW + 30)
    assert await store.uptime.outages(ODD, NOW) == [(NOW, NOW + 30)]
    assert await store.uptime.outages(ODD, NOW + 30) == []
    assert await store.uptime.outages(EVEN, NOW) == []


async def test_an_outage_spans_a_change_in_the_number_of_shards(store):
    await store.uptime.beat([0], 1, NOW)
    await store.uptime.beat([0, 1], 2, NOW + 100)
    for guild in (EVEN, ODD):
        assert await store.uptime.outages(guild, NOW) == [(NOW, NOW + 100)]


async def test_a_clock_that_jumped_ahead_and_was_put_right_leaves_no_outage_or_late_timer(store):
    await store.uptime.beat([0], 1, NOW)
    await store.uptime.beat([0], 1, NOW + DAY)
    await add(store, jobs={JobKind.WAKE: NOW + DAY + 120})
    await store.uptime.beat([0], 1, NOW + 10)
    assert await store.uptime.outages(GUILD, 0) == []
    assert await store.jobs.due(NOW + 10, 5) == [JobKey(1, JobKind.WAKE)]
