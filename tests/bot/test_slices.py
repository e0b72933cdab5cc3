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
