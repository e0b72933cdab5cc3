"""Choices made in advance: stops for events, standing consent and standing answers."""

from collections.abc import Callable

from bot import controls
from bot.screens.seat_options import options_screen, standing_screen
from bot.tables import advance
from bot.tables.match import Match, deny
from cogs.core.context import Context
from cogs.core.panel import show_panel
from cogs.core.routing import Feature
from engines.core.moves import Seat

feature = Feature()


async def _change(ctx: Context, match: Match, change: Callable[[Match, Seat], None]) -> Match:
    return await ctx.change(match, lambda m: change(m, m.seat_of(ctx.user)))


@feature.about_table(controls.More)
async def show_options(ctx: Context, match: Match) -> None:
    await ctx.show(options_screen(ctx.scene(match), match.seat_of(ctx.user)))


@feature.table_click(controls.StopOnce)
async def stop_once(ctx: Context, match: Match, click: controls.StopOnce) -> None:
    match = await _change(ctx, match, lambda m, seat: advance.set_stop_once(m, seat, click.on))
    await show_options(ctx, match)


@feature.table_click(controls.Consents)
async def consents(ctx: Context, match: Match, click: controls.Consents) -> None:
    match = await _change(ctx, match, lambda m, seat: advance.set_consents(m, seat, click.on))
    await show_options(ctx, match)


async def _show_standing(ctx: Context, match: Match, verb: str) -> None:
    """The choice may have been played at once, and then the panel shows what came of it."""
    seat = match.seat_of(ctx.user)
    if standing := advance.offered(match, seat, verb):
        await ctx.show(standing_screen(ctx.scene(match), seat, standing))
    else:
        await show_panel(ctx, match)


@feature.table_click(controls.ShowStanding)
async def show_standing(ctx: Context, match: Match, click: controls.ShowStanding) -> None:
    await _show_standing(ctx, match, click.verb)


@feature.table_click(controls.AddStanding)
async def add_standing(ctx: Context, match: Match, click: controls.AddStanding) -> None:
    def add(m: Match, seat: Seat) -> None:
        standing = advance.offered(m, seat, click.verb) or deny("stale")
        words = controls.decode(click.word, lambda _: (standing.words, False))
        advance.choose(m, seat, click.verb, words)

    await _show_standing(ctx, await _change(ctx, match, add), click.verb)


@feature.table_click(controls.RandomStanding)
async def random_standing(ctx: Context, match: Match, click: controls.RandomStanding) -> None:
    match = await _change(ctx, match, lambda m, seat: advance.choose(m, seat, click.verb, ()))
    await _show_standing(ctx, match, click.verb)


@feature.table_click(controls.ClearStanding)
async def clear_standing(ctx: Context, match: Match, click: controls.ClearStanding) -> None:
    match = await _change(ctx, match, lambda m, seat: advance.withdraw(m, seat, click.verb))
    await _show_standing(ctx, match, click.verb)
