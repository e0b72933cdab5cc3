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
    160005: "locked",
}
"""Keep the game, stop trying, and tell the players."""

DMS_CLOSED = {50007, 50278, 40003, 10013}
NOT_A_MEMBER = {10007, 10013}
UPLOADS_BARRED = 400001
TEXT_BLOCKED = 200000

ALREADY_ANSWERED = 40060
OUR_BUG = {ALREADY_ANSWERED, 50035}
"""Answered twice, or an invalid body: trying again would fail again."""


def may_pass(error: discord.HTTPException) -> bool:
    """Whether the same request could succeed later. An answer without a code is a proxy's."""
    return error.status >= 500 or error.status in (401, 429) or not error.code
