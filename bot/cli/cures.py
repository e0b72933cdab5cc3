"""What to do about each way in which a step of `doctor --channel` can fail."""

import discord

from bot.cli.failures import Failure, explain
from bot.cli.output import MAY_PASS
from bot.config.settings import Settings
from bot.discord_io import errors
from renderers import Voice

_CURES = {
    10003: "no-channel",
    10004: "no-access",
    50001: "no-access",
    50013: "permission",
    50083: "locked",
    160005: "locked",
    errors.UPLOADS_BARRED: "uploads",
    errors.TEXT_BLOCKED: "automod",
    errors.TITLE_BLOCKED: "automod",
    errors.ALREADY_ANSWERED: "answered",
    errors.TAG_NEEDED: "tag",
    10062: "too-late",
    **dict.fromkeys(errors.DMS_CLOSED, "dms"),
}


class NotAsExpected(Exception):
    """Discord took a request, but did something else than the bot counts on."""


def cure(step: str, error: BaseException, settings: Settings, voice: Voice) -> Failure:
    """For `NotAsExpected`, or an error that is `FORESEEN`."""
    if isinstance(error, NotAsExpected):
        advice = Failure(voice("cure-unexpected"))
    elif isinstance(error, discord.HTTPException) and error.code in _CURES:
        advice = Failure(voice(f"cure-{_CURES[error.code]}", step=step))
    elif isinstance(error, discord.HTTPException) and error.code == errors.DMS_TOO_FAST:
        advice = Failure(voice("cure-later"), MAY_PASS)
    else:
        advice = explain(error, settings, voice)
    return Failure(voice("doctor-failed", step=step, cure=advice.message), advice.status)
