"""`/challenge`: each week, one deal of each game for a server."""

from bot import controls
from bot.screens.challenge import share_line, standings_screen, week_screen
from bot.screens.scene import escape
from bot.screens.screen import Screen
from bot.tables import challenges
from bot.tables.match import Match, deny
from cogs.core import lookup, places
from cogs.core.context import Context
from cogs.core.panel import show_panel_after_board
from cogs.core.routing import Feature

feature = Feature()


def _this_week(ctx: Context) -> int:
    return challenges.week_of(ctx.referee.clock())


def _known(ctx: Context, week: int) -> int:
    return week if week <= _this_week(ctx) else deny("stale")


@feature.command("challenge")
async def challenge(ctx: Context) -> None:
    await show_week(ctx, controls.ShowWeek(_this_week(ctx)))


@feature.click(controls.ShowChallenge)
async def show_challenge(ctx: Context, _: controls.ShowChallenge) -> None:
    await show_week(ctx, controls.ShowWeek(_this_week(ctx)))


@feature.click(controls.ShowWeek)
async def show_week(ctx: Context, click: controls.ShowWeek) -> None:
    guild, week = places.place_of(ctx.interaction).guild, _known(ctx, click.week)
    tries, earlier = (
        await lookup.tries(ctx, guild, week),
        await lookup.week_before(ctx, guild, week),
    )
    games, now = ctx.bot.presenters.values(), ctx.referee.clock()
    await ctx.show(week_screen(games, ctx.language, week, tries, ctx.user, now, earlier))


@feature.click(controls.ShowStandings)
async def show_standings(ctx: Context, click: controls.ShowStandings) -> None:
    guild, week = places.place_of(ctx.interaction).guild, _known(ctx, click.week)
    presenter = ctx.bot.presenters.get(click.game) or deny("stale")
    tries, now = await lookup.tries(ctx, guild, week), ctx.referee.clock()
    await ctx.show(
        standings_screen(presenter, ctx.language, week, tries, now, click.page, ctx.user)
    )


@feature.click(controls.TryChallenge)
async def try_challenge(ctx: Context, click: controls.TryChallenge) -> None:
    guild = places.place_of(ctx.interaction).guild
    game = ctx.referee.games.get(click.game) or deny("stale")
    if click.week != _this_week(ctx):
        deny("challenge-closed")
    tries = await lookup.tries(ctx, guild, click.week)
    if mine := next((t for t in tries if (t.game, t.user) == (game.id, ctx.user)), None):
        match = await ctx.table(mine.table)
    else:
        options = ctx.bot.host_options.get(game.id, {})
        match = await ctx.referee.try_challenge(
            game, guild, ctx.usual_language, options, ctx.person
        )
    await show_panel_after_board(ctx, match)


@feature.about_table(controls.ShareResult)
async def share_result(ctx: Context, match: Match) -> None:
    table = match.table
    if not table.challenge or ctx.interaction.guild_id != table.place.guild:
        deny("stale")
    if not places.may_post(ctx.interaction):
        deny("cannot-post")
    tries = await lookup.tries(ctx, table.place.guild, table.challenge.week)
    mine = next((t for t in tries if (t.table, t.user) == (table.id, ctx.user)), None)
    if not (mine and mine.result):
        deny("still-running" if mine else "not-yours")
    line = share_line(ctx.voice, table.challenge.week, tries, mine)
    await ctx.reply.show_everyone(Screen(f"**{escape(ctx.person.name)}**\n{line}"))
