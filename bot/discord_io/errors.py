"""Discord's error codes, by what must be done about them."""

import discord

from bot.tables.table import Trouble

MESSAGE_UNUSABLE = {10008, 30046, 50083}
"""Deleted, too old to edit, or in an archived thread: post a new one."""

TROUBLES: dict[int, Trouble] = {
    10003: "channel",
    10004: "channel",
    50001: "permissions",
    50013: "permissions",
    50083: "locked",  # A send would have reopened a thread that was only archived.
    160005: "locked",
}
"""Keep the game, stop trying, and tell the players."""

DMS_CLOSED = {50007, 50278, 10013}
DMS_TOO_FAST = 40003
NOT_A_MEMBER = {10007, 10013}
UPLOADS_BARRED = 400001
TEXT_BLOCKED = 200000
TITLE_BLOCKED = 200001
TAG_NEEDED = 40067

ALREADY_ANSWERED = 40060
UNANSWERABLE = {ALREADY_ANSWERED, 10062, 10015, 50027}
"""Answered already, or the interaction or its token has expired."""
OUR_BUG = {ALREADY_ANSWERED, 50035}
"""Answered twice, or an invalid body: trying again would fail again."""


def may_pass(error: discord.HTTPException) -> bool:
    """Whether the same request could succeed later. An answer without a code is a proxy's."""
    return error.status >= 500 or error.status in (401, 429) or error.code in (0, DMS_TOO_FAST)
