"""Choices made in advance: stops for events, standing consent and standing answers."""

from collections.abc import Callable

from bot import controls
from bot.screens.advance import events_screen, options_screen, standing_screen
from bot.tables import advance
from bot.tables.match import Match, deny
from bot.tables.written import PLAN, QUEUE
from cogs.core.context import Context
from cogs.core.panel import show_panel
from cogs.core.routing import Feature
from cogs.core.welcome import welcome_again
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


@feature.about_table(controls.AgreeAhead)
async def agree_ahead(ctx: Context, match: Match) -> None:
    match = await _change(ctx, match, lambda m, seat: advance.set_consents(m, seat, on=True))
    await welcome_again(ctx, match)


@feature.table_click(controls.Withdraw)
async def withdraw(ctx: Context, match: Match, click: controls.Withdraw) -> None:
    key = QUEUE if click.queue else PLAN
    await show_options(
        ctx, await _change(ctx, match, lambda m, seat: advance.withdraw(m, seat, key))
    )


@feature.about_table(controls.ShowEvents)
async def show_events(ctx: Context, match: Match) -> None:
    await ctx.show(events_screen(ctx.scene(match), match.seat_of(ctx.user)))


@feature.table_click(controls.SetWhen)
async def set_when(ctx: Context, match: Match, click: controls.SetWhen) -> None:
    def change(m: Match, seat: Seat) -> None:
        for card in controls.decode(click.card, lambda _: (m.state.interruptions(seat), False)):
            advance.set_when(m, seat, card, click.when)

    await show_events(ctx, await _change(ctx, match, change))


@feature.about_table(controls.KeepEvents)
async def keep_events(ctx: Context, match: Match) -> None:
    await show_panel(ctx, await _change(ctx, match, advance.keep_events))


async def _show_standing(ctx: Context, match: Match, verb: str) -> None:
    seat = match.seat_of(ctx.user)
    if standing := advance.offered(match, seat, verb):
        await ctx.show(standing_screen(ctx.scene(match), seat, standing))
    else:
        await show_panel(ctx, match)


@feature.table_click(controls.ShowStanding)
async def show_standing(ctx: Context, match: Match, click: controls.ShowStanding) -> None:
    await _show_standing(ctx, match, click.verb)


async def _choose(ctx: Context, match: Match, verb: str, code: controls.Code | None) -> None:
    """If the question has come meanwhile, nothing is set, and the screen says that it has."""

    def add(m: Match, seat: Seat) -> None:
        standing = advance.offered(m, seat, verb) or deny("stale")
        words = controls.decode(code or "", lambda _: (standing.words, False))
        if not advance.asked_now(m, seat, verb):
            advance.choose(m, seat, verb, next(iter(words), None))

    await _show_standing(ctx, await _change(ctx, match, add), verb)


@feature.table_click(controls.AddStanding)
async def add_standing(ctx: Context, match: Match, click: controls.AddStanding) -> None:
    await _choose(ctx, match, click.verb, click.word)


@feature.table_click(controls.RandomStanding)
async def random_standing(ctx: Context, match: Match, click: controls.RandomStanding) -> None:
    await _choose(ctx, match, click.verb, None)


@feature.table_click(controls.SetAfterwards)
async def set_afterwards(ctx: Context, match: Match, click: controls.SetAfterwards) -> None:
    def change(m: Match, seat: Seat) -> None:
        advance.set_afterwards(m, seat, click.verb, click.afterwards)

    await _show_standing(ctx, await _change(ctx, match, change), click.verb)


@feature.table_click(controls.ClearStanding)
async def clear_standing(ctx: Context, match: Match, click: controls.ClearStanding) -> None:
    match = await _change(ctx, match, lambda m, seat: advance.withdraw(m, seat, click.verb))
    await _show_standing(ctx, match, click.verb)
