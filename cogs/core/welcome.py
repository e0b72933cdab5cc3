"""Giving someone a seat, and greeting them."""

from collections.abc import Callable

from bot.screens.settings import welcome_screen
from bot.tables.match import Match
from cogs.core import hosting
from cogs.core.context import Context


async def welcome(ctx: Context, match: Match, greeting: str) -> None:
    """Say that DMs will follow and, the first time that it matters, offer quiet hours."""
    text = f"{greeting}\n{ctx.voice('reply-dms' if ctx.preferences.dms else 'reply-no-dms')}"
    if quiet := not (match.table.pace.live or ctx.preferences.quiet_offered):
        await ctx.set_preferences(quiet_offered=True)
    await ctx.show(welcome_screen(ctx.scene(match), ctx.preferences, text, quiet=quiet))
    await hosting.add_to_thread(ctx.interaction, match.table.place)


async def welcome_again(ctx: Context, match: Match) -> None:
    """After one of the welcome's offers has been taken, so that the others stay."""
    saved, quiet = ctx.voice("settings-saved"), not match.table.pace.live
    await ctx.show(welcome_screen(ctx.scene(match), ctx.preferences, saved, quiet=quiet))


async def sit_down(ctx: Context, match: Match, change: Callable[[Match], None]) -> None:
    await ctx.try_dms_again()
    async with ctx.referee.room_for(ctx.user):
        match = await ctx.change(match, change)
    if match.table.seat_of(ctx.user):
        await welcome(ctx, match, ctx.voice("reply-joined"))
    else:
        await ctx.say("reply-asked-to-return")
