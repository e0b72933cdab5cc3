"""What `gamemaster doctor` looks at. It changes no game, so the bot may be running meanwhile."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord

from bot.cli.failures import FORESEEN, Failure, database_place, explain
from bot.cli.findings import Findings
from bot.config.settings import Settings
from bot.discord_io.address import use_api
from bot.discord_io.permissions import invite_link
from bot.store.upkeep import examine

_PATIENCE = 20.0


@asynccontextmanager
async def logged_in(
    settings: Settings, token: str, **options: Any
) -> AsyncIterator[discord.Client]:
    """A client that can make requests. It has not connected to the gateway."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    use_api(settings.discord_api_url, trace := aiohttp.TraceConfig())
    options |= {"allowed_mentions": discord.AllowedMentions.none(), "http_trace": trace}
    async with discord.Client(intents=discord.Intents(guilds=True), **options) as client:
        async with asyncio.timeout(_PATIENCE):
            await client.login(token)
        yield client


def traps(application: discord.AppInfo) -> list[str]:
    """The texts for what is set in the portal that would keep the bot from working."""
    found = {
        "doctor-endpoint": application.interactions_endpoint_url,
        "doctor-code-grant": application.bot_require_code_grant,
    }
    return [key for key, is_set in found.items() if is_set]


class Checkup:
    def __init__(self, settings: Settings, findings: Findings) -> None:
        self._settings, self._findings, self._voice = settings, findings, findings.voice

    async def perform(self) -> int | None:
        """Returns the application's id, if Discord accepted the token."""
        self._findings.good("settings")
        await self._check_database()
        if self._settings.discord_token is None:
            self._findings.bad("token", Failure(self._voice("token-missing")))
            return None
        try:
            return await self._check_token(self._settings.discord_token.get_secret_value())
        except FORESEEN as error:
            self._findings.bad("token", explain(error, self._settings, self._voice), error)
            return None

    def invite(self, application: int) -> None:
        print(f"\n{self._voice('doctor-invite')}\n{invite_link(application)}")

    async def _check_database(self) -> None:
        try:
            exists = await examine(self._settings.database_url)
        except FORESEEN as error:
            self._findings.bad("database", explain(error, self._settings, self._voice), error)
        else:
            step = "database" if exists else "database-new"
            self._findings.good(step, place=database_place(self._settings))

    async def _check_token(self, token: str) -> int:
        async with logged_in(self._settings, token) as client:
            application = client.application
            assert application
            self._findings.good("token", name=str(client.user))
        for key in traps(application):
            self._findings.bad(key.removeprefix("doctor-"), Failure(self._voice(key)))
        return application.id
