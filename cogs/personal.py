"""What is mine wherever I play: `/games`, `/stats`, `/forget-me`."""

from typing import get_args

from discord import app_commands

from bot import controls
from bot.screens.games import TABLES_A_PAGE, finished_screen, games_screen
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
    known = (each for each in get_args(controls.Scope) if each == scope)
    await list_games(ctx, controls.ListGames(next(known, "mine"), 0))


@feature.click(controls.ListGames)
async def list_games(ctx: Context, click: controls.ListGames) -> None:
    if click.scope == "finished":
        skip = min(click.page, 10**6) * TABLES_A_PAGE
        over = await lookup.my_finished_tables(ctx, skip, TABLES_A_PAGE + 1)
        await ctx.show(
            finished_screen(ctx.bot.presenters, ctx.language, over, ctx.user, click.page)
        )
        return
    tables = await (lookup.server_tables if click.scope == "server" else lookup.my_tables)(ctx)
    presenters = ctx.bot.presenters
    await ctx.show(
        games_screen(presenters, ctx.language, tables, ctx.user, click.scope, click.page)
    )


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
