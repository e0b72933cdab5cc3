"""Why the bot cannot run, in words that give the next step."""

from dataclasses import dataclass

import aiohttp
import discord
from yarl import URL

from bot.cli.output import BAD_INPUT, MAY_PASS
from bot.config.settings import Settings
from bot.discord_io import errors
from bot.discord_io.address import NotTheApi
from bot.runtime.health import CannotMonitor
from bot.store.database import StoreError
from bot.store.sole_bot import SecondBot
from bot.store.store import SQLITE, sqlite_path
from renderers import Voice

FORESEEN = (
    *(StoreError, OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound),
    *(SecondBot, discord.LoginFailure, discord.ConnectionClosed, discord.PrivilegedIntentsRequired),
)

_PASSING = ("full", "locked", "unavailable")
_CLOSE_CODES = {
    4004: "token-rejected",
    4010: "gateway-bad-shard",
    4011: "gateway-more-shards",
    4012: "gateway-outdated",
    4013: "gateway-outdated",
    4014: "gateway-intents",
}


@dataclass(frozen=True)
class Failure:
    message: str
    status: int = BAD_INPUT


def explain(error: BaseException, settings: Settings, voice: Voice) -> Failure:
    """For an error that is `FORESEEN`."""
    match error:
        case StoreError(cause=cause, detail=detail):
            message = voice(f"database-{cause}", place=database_place(settings), detail=detail)
            return Failure(message, MAY_PASS if cause in _PASSING else BAD_INPUT)
        case SecondBot():
            return Failure(voice("second-bot", place=database_place(settings)), MAY_PASS)
        case CannotMonitor():
            return Failure(voice("cannot-monitor", detail=str(error)))
        case discord.LoginFailure() | discord.HTTPException(status=401):
            return Failure(voice("token-rejected"))
        case discord.PrivilegedIntentsRequired():
            return Failure(voice("gateway-intents", code="4014"))
        case discord.ConnectionClosed(code=code) if code in _CLOSE_CODES:
            return Failure(voice(_CLOSE_CODES[code], code=str(code)))
        case discord.ConnectionClosed(code=code):
            return Failure(voice("gateway-closed", code=str(code)), MAY_PASS)
        case discord.GatewayNotFound(__cause__=BaseException() as origin):
            return explain(origin, settings, voice)
        case discord.HTTPException() if not errors.may_pass(error):
            why = " ".join(error.text.split())
            return Failure(voice("api-refused", code=str(error.code), reason=why))
        case discord.HTTPException(status=status):
            detail = f"HTTP {status}"
        case NotTheApi():
            detail = voice("api-not-json", kind=str(error))
        case aiohttp.ClientConnectorError(os_error=reason):
            detail = str(reason)
        case _:  # Its message could quote a request, headers and all.
            detail = type(error).__name__
    address = _bare(settings.discord_api_url or discord.http.Route.BASE)
    proxied = "yes" if settings.discord_api_url else "no"
    return Failure(voice("api-failed", address=address, detail=detail, proxied=proxied), MAY_PASS)


def database_place(settings: Settings) -> str:
    url = settings.database_url
    return str(sqlite_path(url).absolute()) if url.startswith(SQLITE) else "PostgreSQL"


def _bare(url: str) -> str:
    """Without any password."""
    return str(URL(url).with_user(None).with_query(None))
