"""What `gamemaster doctor` has found: a line for the host, and a report for a bug tracker."""

import platform
import sqlite3
from importlib.metadata import version

import discord

from bot.cli.failures import Failure
from bot.config.settings import Settings
from bot.store.store import SQLITE
from renderers import Voice


class Findings:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self.status = 0
        """For the command to exit with."""
        self._outcomes: dict[str, str] = {}

    def good(self, step: str, **details: object) -> None:
        """Its text is `doctor-<step>`."""
        self._tell("✓", self.voice(f"doctor-{step}", **details), step, "ok")

    def bad(self, step: str, failure: Failure, error: BaseException | None = None) -> None:
        self.status = max(self.status, failure.status)
        self._tell("✗", failure.message, step, f"FAILED {_named(error) if error else ''}".strip())

    def skipped(self, step: str, why: str) -> None:
        self._tell("–", self.voice(f"skipped-{why}"), step, f"not tried ({why})")

    def note(self, name: str, fact: str) -> None:
        """For the report alone."""
        self._outcomes[name] = fact

    def report(self, settings: Settings) -> str:
        """It holds versions, kinds and error codes, and no id, name, path or address."""
        facts = {name: version(name) for name in ("gamemaster", "discord.py", "pillow")} | {
            "python": platform.python_version(),
            "system": f"{platform.system()} {platform.machine()}",
            "store": f"SQLite {sqlite3.sqlite_version}"
            if settings.database_url.startswith(SQLITE)
            else "PostgreSQL",
            "api": "DISCORD_API_URL" if settings.discord_api_url else "Discord",
        }
        lines = [f"{name}: {fact}" for name, fact in (facts | self._outcomes).items()]
        return "\n".join(["", self.voice("doctor-report"), "```", *lines, "```"])

    def _tell(self, sign: str, line: str, step: str, outcome: str) -> None:
        print(f"{sign} {line}", flush=True)
        self._outcomes[step] = outcome


def _named(error: BaseException) -> str:
    """Its message could quote a request."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
