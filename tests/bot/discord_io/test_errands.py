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
    for _ in range(int(errands.PATIENCE)):
        await wait(1)
    assert not asking.done()
    await wait(1)
    assert isinstance(asking.exception(), TimeoutError)


async def test_a_process_that_was_stalled_reads_the_answer_that_came_meanwhile(wait):
    asking = asyncio.create_task(ask(answer := asyncio.Future()))
    await wait(0)
    await wait(errands.PATIENCE * 10)
    answer.set_result("sent")
    assert await asking == "sent"
