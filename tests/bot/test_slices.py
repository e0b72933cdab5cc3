import asyncio
from itertools import count

from bot import slices


async def test_other_tasks_get_a_turn_after_each_slice(monkeypatch):
    monkeypatch.setattr(slices, "perf_counter", count().__next__)
    monkeypatch.setattr(slices, "SLICE", 3)
    order = []
    asyncio.get_running_loop().call_soon(order.append, "other")
    assert await slices.in_slices(order.append(n) or n for n in range(5)) == [0, 1, 2, 3, 4]
    assert order == [0, 1, 2, "other", 3, 4]


async def test_spare_work_waits_until_the_loop_has_been_idle(monkeypatch):
    spent = iter([0, 1, 1, 2, 2, 2])
    monkeypatch.setattr(slices, "thread_time", spent.__next__)
    await slices.until_lull(patience=600)
    assert not [*spent]


async def test_spare_work_goes_ahead_on_a_loop_that_is_never_idle(monkeypatch):
    clock = count()
    monkeypatch.setattr(slices, "thread_time", count().__next__)
    monkeypatch.setattr(slices, "perf_counter", clock.__next__)
    await slices.until_lull(patience=3)
    assert next(clock) == 4
