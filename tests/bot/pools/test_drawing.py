import asyncio
from contextlib import closing
from threading import Event

import pytest

from bot.pools.drawing import DrawingPool
from bot.screens.screen import Picture


@pytest.fixture
def pool():
    """Its pictures are drawn by functions, so that a test can hold them up."""
    with closing(DrawingPool(lambda draw: draw())) as pool:
        yield pool


async def test_a_picture_that_two_want_is_drawn_once(pool):
    drawings = []
    picture = Picture("board.png", "", lambda: drawings.append(1) or b"board")
    both = await asyncio.gather(pool.draw(picture), pool.draw(picture, urgent=False))
    assert (both, drawings) == ([b"board", b"board"], [1])


async def test_only_an_optional_undrawn_picture_is_skipped_and_only_in_a_backlog(pool):
    release = Event()
    drawn, new = (Picture(name, "", lambda: b"", optional=True) for name in ("a.png", "b.png"))
    await pool.draw(drawn)
    slow = [Picture(f"{n}.png", "", lambda: release.wait(120) and b"late") for n in range(10)]
    backlog = asyncio.gather(*(pool.draw(picture, urgent=False) for picture in slow))
    await asyncio.sleep(0)
    skipped = [pool.skips(picture) for picture in (new, drawn, slow[-1])]
    release.set()
    await backlog
    assert skipped == [True, False, False]
    assert not pool.skips(new)


async def test_a_clicks_picture_does_not_wait_behind_a_backlog(pool):
    release = Event()
    slow = [Picture(f"{n}.png", "", lambda: release.wait(120) and b"late") for n in range(10)]
    backlog = asyncio.gather(*(pool.draw(picture, urgent=False) for picture in slow))
    await asyncio.sleep(0)
    assert await pool.draw(Picture("panel.png", "", lambda: b"panel")) == b"panel"
    assert not backlog.done()
    release.set()
    assert await backlog == [b"late"] * 10
