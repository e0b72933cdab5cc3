import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from bot.pools.processes import Processes
from tests.support.loopback import until


@pytest.fixture
async def processes():
    yield (processes := Processes(1, patience=120))
    processes.stop()


async def test_one_that_died_while_idle_is_replaced_unnoticed(processes):
    first = await processes.run(os.getpid)
    psutil.Process(first).kill()
    assert await processes.run(os.getpid) not in (first, os.getpid())


async def test_one_that_hangs_is_killed_and_replaced(processes):
    first = await processes.run(os.getpid)
    processes._patience = 0.01
    with pytest.raises(TimeoutError):
        await processes.run(partial(time.sleep, 600))
    await until(lambda: not psutil.pid_exists(first))
    assert await processes.run(os.getpid) != first, "starting takes longer than that patience"


async def test_an_error_comes_back_with_where_it_was_raised(processes):
    with pytest.raises(ValueError, match="invalid literal") as raised:
        await processes.run(partial(int, "x"))
    assert "Traceback" in raised.value.__notes__[0]


async def test_each_caller_gets_its_own_answer_though_one_gives_up():
    processes = Processes(1, patience=120, queued=2)
    sizes = (3_000_000, 1, 200_000)
    first, *rest = (asyncio.create_task(processes.run(partial(bytes, size))) for size in sizes)
    await asyncio.sleep(0)
    first.cancel()
    assert [len(answer) for answer in await asyncio.gather(*rest)] == [1, 200_000]
    processes.stop()


async def test_a_second_process_starts_only_while_the_first_is_busy():
    processes = Processes(2, patience=120)
    assert await processes.run(os.getpid) == await processes.run(os.getpid)
    assert len({*await asyncio.gather(processes.run(os.getpid), processes.run(os.getpid))}) == 2
    processes.stop()
