"""Which server discord.py takes for Discord's API."""

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


class NotTheApi(aiohttp.ClientError):
    """Some web page answered, such as a network's login page."""


def use_api(url: str | None, trace: aiohttp.TraceConfig) -> None:
    """Send requests to `url`, or with None to Discord. The client must be given `trace`."""
    if url:
        Route.BASE = url
    trace.on_request_end.append(_expect_json)


async def _expect_json(
    session: object, context: object, end: aiohttp.TraceRequestEndParams
) -> None:
    """discord.py would take the page's text for its data, and fail somewhere far from here."""
    if end.response.status == 200 and end.response.content_type != "application/json":
        end.response.close()
        raise NotTheApi(end.response.content_type)


async def learn_gateway(client: discord.Client) -> None:
    """discord.py falls back on a built-in address, when given a shard count or told to identify
    anew. It must never dial anything but what the API names."""
    _, url, _ = await client.http.get_bot_gateway()
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)
