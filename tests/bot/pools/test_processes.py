import os
import time
from functools import partial

import psutil
import pytest

from bot.pools.processes import Processes
from tests.support.loopback import until


@pytest.fixture
def processes():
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
