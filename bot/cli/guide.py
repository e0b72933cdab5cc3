"""What `gamemaster setup` asks and tells, from a token to a bot that is in a server."""

import asyncio
import os
import unicodedata
from collections.abc import Awaitable, Callable
from getpass import getpass
from typing import TypeVar

import discord
from pydantic import ValidationError

from bot.cli import startup
from bot.cli.checkup import logged_in, traps
from bot.cli.failures import FORESEEN, explain
from bot.cli.output import LANG_SETTING, Lang, fail
from bot.config import dotenv
from bot.config.settings import Settings
from bot.discord_io.permissions import invite_link

T = TypeVar("T")

TOKEN_SETTING = "DISCORD_TOKEN"
ATTEMPTS = 5
POLL = 2.0
"""Seconds between asking whether the bot has been added. It needs no gateway login."""
LONGEST_WAIT = 600.0


class Guide:
    def __init__(self, lang: Lang) -> None:
        self._lang, self._voice, self._program = lang, lang.voice, startup.program()
        self._settings = startup.settings(lang, discord_token=None)

    def lead(self) -> bool:
        """Returns whether the host wants the bot started now."""
        token, application = self._kept_token() or self._new_token()
        self._save(token)
        while faults := traps(application):
            print(*(f"✗ {self._voice(key)}" for key in faults), sep="\n")
            input(f"{self._voice('setup-when-mended')} ")
            application = self._check(token) or fail(self._voice("token-rejected"))
        self._invite(token, application)
        self._say("setup-what-next")
        # The bot would take that one, and not the token that was just checked.
        if self._token_in(os.getenv(TOKEN_SETTING) or token) != self._token_in(token):
            fail(self._voice("setup-overridden"))
        try:
            return self._agrees("setup-start-now")
        except (KeyboardInterrupt, EOFError):  # All is done, so it only means no.
            return False

    def _kept_token(self) -> tuple[str, discord.AppInfo] | None:
        """The file's before the environment's, since the one that is kept is written there."""
        if not (
            token := dotenv.read().settings.get(TOKEN_SETTING) or dotenv.setting(TOKEN_SETTING)
        ):
            return None
        if not (application := self._check(token)):
            self._say("setup-old-rejected")
            return None
        return (token, application) if self._agrees("setup-keep", name=application.name) else None

    def _new_token(self) -> tuple[str, discord.AppInfo]:
        self._say("setup-where")
        for _ in range(ATTEMPTS):
            typed = unicodedata.normalize("NFKC", getpass(f"{self._voice('setup-paste')} "))
            line = dotenv.parse(typed.encode(errors="replace")).settings.get(TOKEN_SETTING)
            if application := self._check(token := line or typed):
                print(f"✓ {self._voice('doctor-token', name=application.name)}")
                return token, application
            print(f"✗ {self._voice('setup-rejected' if typed.strip() else 'setup-empty')}")
        return fail(self._voice("setup-stopped", program=self._program))

    def _check(self, token: str) -> discord.AppInfo | None:
        """None if it is no token, or Discord rejects it."""

        async def application(client: discord.Client) -> discord.AppInfo | None:
            return client.application

        try:
            return self._ask_discord(token, application)
        except discord.LoginFailure:
            return None

    def _save(self, token: str) -> None:
        changes = {TOKEN_SETTING: self._token_in(token)}
        if self._lang is not Lang.en and not dotenv.setting(LANG_SETTING):
            changes[LANG_SETTING] = self._lang.value
        path = str(dotenv.FILE.absolute())
        try:
            dotenv.write(changes)
        except OSError as error:
            fail(self._voice("setup-unwritable", path=path, detail=error.strerror))
        print(f"✓ {self._voice('setup-saved', path=path, system=os.name)}")

    def _invite(self, token: str, application: discord.AppInfo) -> None:
        async def joined(client: discord.Client) -> list[str]:
            return [guild["name"] for guild in await client.http.get_guilds(5, with_counts=False)]

        async def once_joined(client: discord.Client) -> list[str]:
            for _ in range(round(LONGEST_WAIT / POLL)):
                await asyncio.sleep(POLL)
                if names := await joined(client):
                    return names
            return []

        print(f"\n{self._voice('doctor-invite')}\n{invite_link(application.id)}")
        if not (names := self._ask_discord(token, joined)):
            self._say("setup-waiting")
            names = self._ask_discord(token, once_joined)
        if not names:
            fail(self._voice("setup-not-added", program=self._program), 1)
        # A server's name is anyone's text, so it must not reach the terminal as control codes.
        print(
            f"✓ {self._voice('setup-joined', servers=self._voice.listing(map(_printable, names)))}"
        )

    def _ask_discord(self, token: str, question: Callable[[discord.Client], Awaitable[T]]) -> T:
        """Raises `LoginFailure`. Any other fault ends the command."""

        async def ask() -> T:
            async with logged_in(self._settings, bare) as client:
                return await question(client)

        if not (bare := self._token_in(token)):
            raise discord.LoginFailure
        try:
            return asyncio.run(ask())
        except discord.LoginFailure:
            raise
        except FORESEEN as error:
            failure = explain(error, self._settings, self._voice)
            fail(failure.message, failure.status)

    def _token_in(self, text: str) -> str:
        """The token in it, as the settings would read it; or else nothing."""
        try:
            token = Settings(discord_token=text).discord_token  # type: ignore[arg-type]
        except ValidationError:
            return ""
        return token.get_secret_value() if token else ""

    def _agrees(self, key: str, **details: object) -> bool:
        while True:
            typed = input(f"{self._voice(key, **details)} [Y/n] ")
            answer = unicodedata.normalize("NFKC", typed).strip().lower()
            if answer in ("", "y", "yes", "はい", "n", "no", "いいえ"):
                return answer in ("", "y", "yes", "はい")

    def _say(self, key: str) -> None:
        print(f"\n{self._voice(key, program=self._program)}", flush=True)


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))
