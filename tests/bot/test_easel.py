import asyncio
from contextlib import closing
from threading import Event

import pytest

from bot.delivery.easel import Easel
from bot.screens.screen import Picture


@pytest.fixture
def easel():
    with closing(Easel()) as easel:
        yield easel


async def test_a_picture_that_two_want_is_drawn_once(easel):
    drawings = []
    picture = Picture("board.png", "", lambda: drawings.append(1) or b"board")
    both = await asyncio.gather(easel.draw(picture), easel.draw(picture, urgent=False))
    assert (both, drawings) == ([b"board", b"board"], [1])


async def test_only_an_optional_undrawn_picture_is_spared_and_only_in_a_backlog(easel):
    release = Event()
    drawn, new = (Picture(name, "", lambda: b"", optional=True) for name in ("a.png", "b.png"))
    await easel.draw(drawn)
    slow = [Picture(f"{n}.png", "", lambda: release.wait(120) and b"late") for n in range(10)]
    backlog = asyncio.gather(*(easel.draw(picture, urgent=False) for picture in slow))
    await asyncio.sleep(0)
    spared = [easel.spares(picture) for picture in (new, drawn, slow[-1])]
    release.set()
    await backlog
    assert spared == [True, False, False]
    assert not easel.spares(new)


async def test_a_clicks_picture_does_not_wait_behind_a_backlog(easel):
    release = Event()
    slow = [Picture(f"{n}.png", "", lambda: release.wait(120) and b"late") for n in range(10)]
    backlog = asyncio.gather(*(easel.draw(picture, urgent=False) for picture in slow))
    await asyncio.sleep(0)
    assert await easel.draw(Picture("panel.png", "", lambda: b"panel")) == b"panel"
    assert not backlog.done()
    release.set()
    assert await backlog == [b"late"] * 10
