import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from bot.pools.drawing import DrawingPool
from bot.screens.drawings import AnimationDrawing
from bot.screens.screen import Picture


@pytest.fixture
def pool():
    """Its pictures are drawn by functions, so that a test can hold them up."""

    def render(drawing):
        return (drawing.frames if isinstance(drawing, AnimationDrawing) else drawing)()

    with ThreadPoolExecutor(4) as threads:
        yield DrawingPool(render, threads)


@pytest.mark.parametrize("wrap", [lambda draw: draw, lambda draw: AnimationDrawing(draw, 1)])
async def test_a_picture_is_drawn_once_however_many_want_it_and_whenever(pool, wrap):
    drawings = []
    picture = Picture("board", "", wrap(lambda: drawings.append(1) or b"board"))
    assert await asyncio.gather(pool.draw(picture), pool.draw(picture, 1)) == [b"board"] * 2
    assert (await pool.draw(picture), drawings) == (b"board", [1])


async def test_a_clicks_picture_goes_ahead_of_a_backlog(pool):
    release, order = Event(), []

    def picture(name):
        return Picture(name, "", lambda: release.wait(120) and order.append(name))

    wanted = [pool.draw(picture(f"watcher {n}"), 4) for n in range(10)]
    drawn = asyncio.gather(*wanted, pool.draw(picture("panel")))
    for _ in range(5):
        await asyncio.sleep(0)
    release.set()
    await drawn
    assert order.index("panel") <= 4


async def test_no_board_waits_for_an_animation(pool):
    release = Event()
    slow = AnimationDrawing(lambda: release.wait(120) and b"gif", 1)
    animations = asyncio.gather(*(pool.draw(Picture(f"{n}.gif", "", slow)) for n in range(4)))
    await asyncio.sleep(0)
    assert await pool.draw(Picture("board.png", "", lambda: b"board"), 4) == b"board"
    assert not animations.done()
    release.set()
    assert await animations == [b"gif"] * 4
