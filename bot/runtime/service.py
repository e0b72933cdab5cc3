"""The bot as a running process: from settings to a connection, and to a clean stop."""

import asyncio
import gc
from collections.abc import Mapping
from contextlib import AsyncExitStack

import aiohttp

from bot.catalogue import all_presenters, games_of
from bot.client import Gamemaster
from bot.config.settings import Settings
from bot.discord_io.address import learn_gateway, use_api
from bot.discord_io.limits import Logins, pace_requests, sweep_buckets_seldom
from bot.referee import Referee
from bot.runtime.health import monitored
from bot.runtime.logs import guard_logs
from bot.runtime.signals import stop_signal
from bot.store.sole_bot import sole_bot
from bot.store.store import open_store
from engines.core.reading import Json
from renderers.art.memory import RELEASE_EVERY, release_freed_memory

TICK = 0.1
"""Seconds between looks for due jobs. With fewer, jobs start in bunches that delay clicks."""
YOUNG_OBJECTS = 3000
"""Between garbage collections. Most of a click's objects are gone before one comes."""


async def serve(settings: Settings, token: str, host_options: Mapping[str, Json]) -> None:
    """Run until a signal says to stop. Set logging up first.

    Raises `StoreError`, `SecondBot`, `CannotMonitor`, and discord.py's login errors.
    """
    guard_logs(token, settings.database_url)
    presenters, trace = all_presenters(), aiohttp.TraceConfig()
    use_api(settings.discord_api_url, trace)
    async with AsyncExitStack() as stack:
        stack.enter_context(sole_bot(settings.database_url))
        store = await stack.enter_async_context(open_store(settings.database_url))
        # A process that has every shard has Discord's limits to itself.
        slots = store.slots if settings.shard_ids else None
        bot = Gamemaster(
            Referee(store, games_of(presenters)),
            presenters,
            host_options,
            logins=Logins(slots),
            requests=pace_requests(trace, slots),
            tick_seconds=TICK,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,
            http_trace=trace,
        )
        sweep_buckets_seldom(bot)
        if port := settings.metrics_port:
            await stack.enter_async_context(monitored(bot, trace, settings.metrics_host, port))
        async with bot:
            await bot.login(token)
            await learn_gateway(bot)
            bot.add_listener(_spare_the_collector, "on_ready")
            gc.set_threshold(YOUNG_OBJECTS)
            stack.callback(asyncio.create_task(_keep_memory_flat()).cancel)
            await _run_until_stopped(bot)


async def _keep_memory_flat() -> None:
    while True:
        await asyncio.sleep(RELEASE_EVERY)
        release_freed_memory()


async def _spare_the_collector() -> None:
    """The code and the servers stay until the next login; searching them would stall clicks."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


async def _run_until_stopped(bot: Gamemaster) -> None:
    stop = stop_signal()
    connection, stopping = asyncio.create_task(bot.connect()), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
    finally:
        await bot.finish()
        connection.cancel()
        stopping.cancel()
