"""Giving someone a seat, and greeting them."""

from collections.abc import Callable
from dataclasses import replace

from bot.screens.lobby import organise_button
from bot.screens.settings import welcome_screen
from bot.tables import seating
from bot.tables.match import Match
from bot.tables.table import Status
from cogs.core import hosting
from cogs.core.context import Context


async def welcome(ctx: Context, match: Match, greeting: str) -> None:
    """Say that DMs will follow and, the first time that it matters, offer quiet hours."""
    text = f"{greeting}\n{ctx.voice('reply-dms' if ctx.preferences.dms else 'reply-no-dms')}"
    if quiet := not (match.table.pace.live or ctx.preferences.quiet_offered):
        await ctx.set_preferences(quiet_offered=True)
    await _show(ctx, match, text, quiet=quiet)
    await hosting.add_to_thread(ctx.interaction, match.table.place)


async def welcome_again(ctx: Context, match: Match) -> None:
    """After one of the welcome's offers has been taken, so that the others stay."""
    saved, quiet = ctx.voice("settings-saved"), not match.table.pace.live
    await _show(ctx, match, saved, quiet=quiet)


async def _show(ctx: Context, match: Match, text: str, *, quiet: bool) -> None:
    """It covers the lobby on a phone, so it repeats the owner's way to invite people."""
    scene = ctx.scene(match)
    screen = welcome_screen(scene, ctx.preferences, text, quiet=quiet)
    owns = match.table.status is Status.LOBBY and seating.owner(match.table) == ctx.user
    await ctx.show(replace(screen, rows=[*screen.rows, *[[organise_button(scene)]] * owns]))


async def sit_down(ctx: Context, match: Match, change: Callable[[Match], None]) -> None:
    await ctx.try_dms_again()
    async with ctx.referee.room_for(ctx.user):
        match = await ctx.change(match, change)
    if match.table.seat_of(ctx.user):
        channel = match.table.place.channel
        key = "reply-joined" if channel == ctx.interaction.channel_id else "reply-joined-in"
        await welcome(ctx, match, ctx.voice(key, channel=f"<#{channel}>"))
    else:
        await ctx.say(
            "reply-asked-to-return" if match.table.has_sat(ctx.user) else "reply-asked-to-sit"
        )
