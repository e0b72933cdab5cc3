"""Giving someone a seat, and greeting them."""

from collections.abc import Callable

from bot.screens.screen import Screen
from bot.screens.settings import quiet_screen
from bot.tables.match import Match
from bot.tables.table import Table
from cogs.core.context import Context


async def welcome(ctx: Context, table: Table, greeting: str) -> None:
    """Say that DMs will follow and, the first time that it matters, offer quiet hours."""
    text = f"{greeting} {ctx.voice('reply-dms' if ctx.preferences.dms else 'reply-no-dms')}"
    if table.pace.live or ctx.preferences.quiet_offered:
        await ctx.show(Screen(text))
        return
    await ctx.set_preferences(quiet_offered=True)
    await ctx.show(quiet_screen(ctx.voice, ctx.preferences, ctx.referee.clock(), text))


async def sit_down(ctx: Context, match: Match, change: Callable[[Match], None]) -> None:
    await ctx.try_dms_again()
    async with ctx.referee.room_for(ctx.user):
        match = await ctx.change(match, change)
    await welcome(ctx, match.table, ctx.voice("reply-joined"))
