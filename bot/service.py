"""The bot as a running process: from settings to a connection, and to a clean stop."""

import asyncio
import gc
import signal
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.api import aim
from bot.budget import Logins, pace_requests
from bot.catalogue import all_presenters, games_of
from bot.client import Gamemaster
from bot.health import monitored
from bot.logs import guard_logs
from bot.referee import Referee
from bot.settings import Settings
from bot.store.store import open_store
from engines.core.reading import Json


async def serve(settings: Settings, token: str, host_options: Mapping[str, Json]) -> None:
    """Run until a signal says to stop. Set logging up first.

    Raises `StoreError`, `CannotMonitor`, and discord.py's login errors.
    """
    guard_logs(token, settings.database_url)
    presenters, trace = all_presenters(), aiohttp.TraceConfig()
    aim(settings.discord_api_url, trace)
    async with open_store(settings.database_url) as store, AsyncExitStack() as stack:
        # A process that has every shard has Discord's limits to itself.
        slots = store.slots if settings.shard_ids else None
        pace_requests(trace, slots)
        bot = Gamemaster(
            Referee(store, games_of(presenters)),
            presenters,
            host_options,
            logins=Logins(slots),
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,
            http_trace=trace,
        )
        if port := settings.metrics_port:
            await stack.enter_async_context(monitored(bot, trace, settings.metrics_host, port))
        async with bot:
            await bot.login(token)
            await _learn_gateway(bot)
            gc.freeze()  # All this lasts, and a full collection that walked it would stall clicks.
            await _run_until_stopped(bot)


async def _learn_gateway(client: discord.Client) -> None:
    """discord.py falls back on a built-in address, when given a shard count or told to identify
    anew. It must never dial anything but what the API names."""
    _, url, _ = await client.http.get_bot_gateway()
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)


async def _run_until_stopped(bot: Gamemaster) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows: Ctrl+C cancels the task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    connection, stopping = asyncio.create_task(bot.connect()), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
        if connection.done():
            connection.result()
    finally:
        await bot.finish()
        connection.cancel()
        stopping.cancel()
