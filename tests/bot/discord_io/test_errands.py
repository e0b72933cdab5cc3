import asyncio

import pytest

from bot.discord_io import errands
from bot.discord_io.errands import Need, errand


@pytest.fixture
async def wait(monkeypatch):
    """Moves the loop's clock on, in one jump, and lets what is then due happen."""
    loop = asyncio.get_running_loop()

    async def wait(seconds):
        now = loop.time() + seconds
        monkeypatch.setattr(loop, "time", lambda: now)
        for _ in range(5):
            await asyncio.sleep(0)

    await wait(0)
    yield wait
    monkeypatch.undo()


async def ask(answer):
    async with errand(Need.CHANNEL):
        return await answer


async def test_a_request_that_hangs_is_given_up_on_time(wait):
    asking = asyncio.create_task(ask(asyncio.Future()))
    await wait(0)
    await wait(errands.PATIENCE - 0.01)
    assert not asking.done()
    await wait(0.02)
    await wait(0.01)
    assert isinstance(asking.exception(), TimeoutError)


@pytest.mark.parametrize("stalled_after", [0, errands.PATIENCE - 0.5])
async def test_a_stalled_process_reads_the_answer_that_came_meanwhile(wait, stalled_after):
    asking = asyncio.create_task(ask(answer := asyncio.Future()))
    for seconds in (0, stalled_after, 60, 1):
        await wait(seconds)
    answer.set_result("sent")
    assert await asking == "sent"


async def test_a_stalled_process_still_gives_up_a_request_that_hangs(wait):
    asking = asyncio.create_task(ask(asyncio.Future()))
    for seconds in (0, 60, 5):
        await wait(seconds)
    assert isinstance(asking.exception(), TimeoutError)


async def test_a_task_may_outlast_the_errand_that_started_it(wait):
    async def straggle():
        errands.renew()
        await wait(60)
        return errands.current_need()

    async with errand(Need.CHANNEL):
        straggler = asyncio.create_task(straggle())
    assert await straggler is Need.CHANNEL
