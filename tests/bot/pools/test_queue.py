import asyncio

import pytest

from bot.pools.queue import RankedSemaphore


@pytest.mark.parametrize("admitted_first", [False, True])
async def test_places_go_by_rank_then_arrival_and_one_who_gives_up_loses_none(admitted_first):
    semaphore, order = RankedSemaphore(1), []

    async def enter(rank, name):
        async with semaphore.place(rank):
            order.append(name)

    async with semaphore.place(9):
        quitter, *rest = [
            asyncio.create_task(enter(*e)) for e in zip([0, 2, 1, 1], "qcab", strict=True)
        ]
        await asyncio.sleep(0)
        if not admitted_first:
            quitter.cancel()
    quitter.cancel()
    await asyncio.gather(*rest)
    assert order == [*"abc"]
