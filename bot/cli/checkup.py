"""What `gamemaster doctor` looks at. It changes no game, so the bot may be running meanwhile."""

import asyncio

import aiohttp
import discord

from bot.cli.failures import FORESEEN, Failure, database_place, explain
from bot.config.settings import Settings
from bot.discord_io.address import use_api
from bot.discord_io.permissions import INVITED_WITH
from bot.store.upkeep import examine
from renderers import Voice

PERMISSIONS = discord.Permissions(**dict.fromkeys(INVITED_WITH, True))
_PATIENCE = 20.0


class Checkup:
    def __init__(self, settings: Settings, voice: Voice) -> None:
        self._settings, self._voice = settings, voice
        self._status = 0

    async def perform(self) -> int:
        """Print a line for each finding. Returns the exit status."""
        self._good("doctor-settings")
        for check in (self._check_database, self._check_discord):
            try:
                await check()
            except FORESEEN as error:
                self._bad(explain(error, self._settings, self._voice))
        return self._status

    async def _check_database(self) -> None:
        exists = await examine(self._settings.database_url)
        key = "doctor-database" if exists else "doctor-database-new"
        self._good(key, place=database_place(self._settings))

    async def _check_discord(self) -> None:
        if self._settings.discord_token is None:
            self._bad(Failure(self._voice("token-missing")))
            return
        use_api(self._settings.discord_api_url, trace := aiohttp.TraceConfig())
        async with discord.Client(intents=discord.Intents(guilds=True), http_trace=trace) as client:
            async with asyncio.timeout(_PATIENCE):
                await client.login(self._settings.discord_token.get_secret_value())
            application = client.application
            assert application
            self._good("doctor-token", name=str(client.user))
        if application.interactions_endpoint_url:
            self._bad(Failure(self._voice("doctor-endpoint")))
        if application.bot_require_code_grant:
            self._bad(Failure(self._voice("doctor-code-grant")))
        link = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
        print(f"\n{self._voice('doctor-invite')}\n{link}")

    def _good(self, key: str, **details: object) -> None:
        print(f"✓ {self._voice(key, **details)}", flush=True)

    def _bad(self, failure: Failure) -> None:
        print(f"✗ {failure.message}", flush=True)
        self._status = max(self._status, failure.status)
