"""What is mine wherever I play: `/games`, `/stats`, `/forget-me`."""

from typing import get_args

from discord import app_commands

from bot import controls
from bot.screens.games import TABLES_A_PAGE, Shelves
from bot.screens.screen import Button
from bot.screens.stats import leaders_screen, stats_screen
from cogs.core import lookup
from cogs.core.commands import choices
from cogs.core.context import Context
from cogs.core.routing import Feature

feature = Feature()


@feature.command("games", in_dms=True)
@app_commands.choices(scope=choices("scope", get_args(controls.Scope)))
async def games(ctx: Context, scope: str | None = None) -> None:
    """With no scope, my own tables; or, if I have none, those that I could join."""
    known = next((each for each in get_args(controls.Scope) if each == scope), None)
    looking = not known and ctx.interaction.guild_id and not await lookup.my_tables(ctx)
    await list_games(ctx, controls.ListGames(known or ("server" if looking else "mine"), 0))


@feature.click(controls.ListGames)
async def list_games(ctx: Context, click: controls.ListGames) -> None:
    presenters, in_server = ctx.bot.presenters, bool(ctx.interaction.guild_id)
    shelves = Shelves(presenters, ctx.language, ctx.user, click, in_server=in_server)
    skip, most = min(click.page, 10**6) * TABLES_A_PAGE, TABLES_A_PAGE + 1
    match click.scope:
        case "mine":
            mine = [table for table in await lookup.my_tables(ctx) if table.game in presenters]
            screen = shelves.mine(mine[skip : skip + most], len(mine))
        case "server":
            screen = shelves.open(await lookup.server_tables(ctx, skip, most, finished=False))
        case "past":
            screen = shelves.finished(await lookup.server_tables(ctx, skip, most, finished=True))
        case "finished":
            screen = shelves.finished(await lookup.my_finished_tables(ctx, skip, most))
    await ctx.show(screen)


@feature.command("stats", in_dms=True)
async def stats(ctx: Context) -> None:
    await show_stats(ctx, controls.ShowStats())


@feature.click(controls.ShowStats)
async def show_stats(ctx: Context, click: controls.ShowStats) -> None:
    presenters, guild = ctx.bot.presenters, ctx.interaction.guild_id
    if guild and click.game and click.game in presenters:
        leaders = await lookup.leaders(ctx, guild, click.game)
        screen = leaders_screen(presenters[click.game], ctx.language, leaders)
    else:
        mine = await lookup.my_tallies(ctx)
        screen = stats_screen(presenters, ctx.language, mine, in_server=bool(guild))
    await ctx.show(screen)


@feature.command("forget-me", in_dms=True)
async def forget_me(ctx: Context) -> None:
    confirm = Button(ctx.voice("button-forget"), controls.Forget(), style="danger")
    await ctx.say("reply-confirm-forget", [confirm])


@feature.click(controls.Forget)
async def forget(ctx: Context, click: controls.Forget) -> None:
    await ctx.referee.forget(ctx.user)
    await ctx.say("reply-forgotten")
