"""A small web server for a host's monitoring: `/health`, and `/metrics` with that extra."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web

from bot.client import Gamemaster
from bot.store.database import StoreError

DATABASE_PATIENCE = 2.0

_log = logging.getLogger(__name__)


class CannotMonitor(OSError):
    """The address is taken, or is not this machine's."""


@asynccontextmanager
async def monitored(
    bot: Gamemaster, trace: aiohttp.TraceConfig, host: str, port: int
) -> AsyncIterator[None]:
    """Enter it before logging in, which freezes `trace`. Raises `CannotMonitor`."""

    async def health(request: web.Request) -> web.Response:
        wanted = set(bot.shard_ids or range(bot.shard_count or 1))
        checks = {"database": await _database_answers(bot), "gateway": wanted <= bot.connected}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    app = web.Application()
    app.router.add_get("/health", health)
    try:
        from bot.runtime.metrics import Metrics
    except ModuleNotFoundError:
        command = f"{sys.executable} -m pip install prometheus-client"
        _log.warning("Serving /health only. For /metrics: %s", command)
    else:
        app.router.add_get("/metrics", Metrics(bot, trace).serve)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise CannotMonitor(f"METRICS_HOST, METRICS_PORT ({host}:{port}): {error}") from None
        yield
    finally:
        await runner.cleanup()


async def _database_answers(bot: Gamemaster) -> bool:
    try:
        async with asyncio.timeout(DATABASE_PATIENCE):
            await bot.store.jobs.due(bot.referee.clock(), 1)
    except (StoreError, TimeoutError):
        return False
    return True
