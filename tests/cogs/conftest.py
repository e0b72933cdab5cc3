import logging
from contextlib import AsyncExitStack

import pytest
import simcord

from engines import GAME_IDS
from tests.support.rig import Rig, unillustrated


@pytest.fixture
def presenters():
    return {game: unillustrated(game) for game in GAME_IDS}


@pytest.fixture
async def rig(tmp_path, presenters, monkeypatch, caplog):
    """Fails the test on any logged error, or any message over Discord's limits."""
    async with AsyncExitStack() as stack:
        rig = Rig(f"sqlite:///{tmp_path / 'test.db'}", presenters, stack, monkeypatch)
        env = simcord.Env(await rig.new_bot(), settle_timeout=60)
        await env.start()
        rig.furnish(env)
        await rig.tick()
        yield rig
        await rig.bot.worker.stop(0)
        await env.shutdown()
        env.raise_errors()
        rig.check_limits()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
