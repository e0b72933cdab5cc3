"""`/table leave` and `/table substitute`, and what to do about an absent player."""

from collections.abc import Callable

from bot import controls
from bot.screens.seats import seats_screen
from bot.tables import clocks, seating
from bot.tables.match import Match
from bot.tables.table import Status
from cogs.core.context import Context
from cogs.core.routing import Feature
from cogs.core.welcome import sit_down
from engines.core.moves import Seat

feature = Feature()


@feature.about_table(command="leave", under_table=True)
async def ask_to_leave(ctx: Context, match: Match) -> None:
    match.seat_of(ctx.user)
    match.require_open()
    confirm = ctx.scene(match).button(controls.Quit(match.table.id), style="danger")
    await ctx.say("reply-confirm-leave", [confirm])


@feature.about_table(controls.Quit)
async def leave(ctx: Context, match: Match) -> None:
    await ctx.change(match, lambda m: seating.vacate(m, m.seat_of(ctx.user)))
    await ctx.say("reply-left")


@feature.about_table(controls.ShowSeats, command="substitute", under_table=True)
async def show_seats(ctx: Context, match: Match) -> None:
    match.require(Status.PLAYING, Status.PAUSED)
    await ctx.show(seats_screen(ctx.scene(match)))


@feature.table_click(controls.Sit)
async def sit(ctx: Context, match: Match, click: controls.Sit) -> None:
    await sit_down(ctx, match, lambda m: seating.substitute(m, click.seat, ctx.person))


@feature.table_click(controls.HandOver)
async def hand_over(ctx: Context, match: Match, click: controls.HandOver) -> None:
    await ctx.change_quietly(
        match, lambda m: seating.seat_computer(m, ctx.user, click.seat, click.level)
    )


def _about_absent(kind: type[controls.SeatControl], act: Callable[[Match, Seat], None]) -> None:
    @feature.table_click(kind)
    async def handle(ctx: Context, match: Match, click: controls.SeatControl) -> None:
        def change(latest: Match) -> None:
            clocks.check_absent(latest, ctx.user, click.seat)
            act(latest, click.seat)

        await ctx.change_quietly(match, change)


_about_absent(controls.KeepWaiting, clocks.wait_longer)
_about_absent(controls.Cover, clocks.cover)
_about_absent(controls.OpenSeat, seating.vacate)
