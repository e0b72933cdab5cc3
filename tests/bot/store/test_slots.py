import asyncio


async def test_processes_that_book_at_once_keep_to_one_limit(store, rival):
    bookings = [each.slots.take("requests", 5, 1.0, 100.0) for each in [store, rival] * 6]
    assert sorted(await asyncio.gather(*bookings)) == [100] * 5 + [101] * 5 + [102] * 2


async def test_idle_time_is_not_saved_up(store):
    await store.slots.take("requests", 1, 1.0, 100.0)
    assert [await store.slots.take("requests", 1, 1.0, 500.0) for _ in range(2)] == [500, 501]


async def test_each_limit_has_slots_of_its_own(store):
    assert [await store.slots.take(name, 1, 5.0, 100.0) for name in "aba"] == [100, 100, 105]
