"""Keeping tokens, passwords and hands out of the log, at any level."""

import logging
import re
import traceback
from collections.abc import Iterable
from copy import copy
from urllib.parse import unquote, unquote_plus

import aiohttp
import discord

from bot.jobs.worker import TryLater
from bot.store.database import StoreError
from bot.store.tables import Corrupt
from engines import Refusal

_TALKATIVE = ("aiosqlite", "asyncpg", "aiohttp", "discord", "PIL")
"""At DEBUG these print every value stored and every message sent."""
_DISCREET = (
    *(OSError, ImportError, aiohttp.ClientError, discord.HTTPException, discord.ClientException),
    *(StoreError, Corrupt, TryLater),
)
"""Any other error's message could name a card, as a `KeyError`'s does."""
_INTERACTION_TOKEN = r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"?]+"
_HIDDEN = "[hidden]"


def _message(error: BaseException) -> str:
    if isinstance(error, Refusal):
        return error.reason.key
    return str(error) if isinstance(error, _DISCREET) else _HIDDEN


def _traceback(error: BaseException | None) -> str:
    """Where it and its causes were raised, the earliest first."""
    told: dict[int, str] = {}
    while error and id(error) not in told:
        frames = "".join(traceback.format_tb(error.__traceback__))
        told[id(error)] = f"Traceback:\n{frames}{type(error).__name__}: {_message(error)}"
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return "\n".join(reversed(told.values()))


class _Redacting(logging.Formatter):
    def __init__(self, inner: logging.Formatter, secrets: Iterable[str]) -> None:
        super().__init__()
        self._inner, self._secrets = inner, sorted(secrets, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        if isinstance(record.args, tuple):
            record.args = tuple(_message(a) if isinstance(a, Exception) else a for a in record.args)
        if record.exc_info:
            record.exc_text = _traceback(record.exc_info[1])
            if record.name == "asyncio":  # Its further lines quote the task, result and all.
                record.msg, record.args = record.getMessage().partition("\n")[0], None
        text = re.sub(_INTERACTION_TOKEN, rf"\1{_HIDDEN}", self._inner.format(record))
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        return text


def guard_logs(token: str, database_url: str) -> None:
    """Call it once logging has been set up."""
    root = logging.getLogger()
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.INFO, root.level))
    passwords = [
        *re.findall(r"://[^:/]*:(.+)@", database_url),
        *re.findall(r"[?&]\w*password=([^&]+)", database_url),
    ]
    secrets = {token, *passwords, *map(unquote, passwords), *map(unquote_plus, passwords)}
    for handler in root.handlers:
        handler.setFormatter(_Redacting(handler.formatter or logging.Formatter(), secrets))
