"""`/table leave`, `substitute` and `remove`, and what to do about an absent player."""

from collections.abc import Callable
from dataclasses import astuple

from bot import controls
from bot.discord_io.roll_call import roll_call
from bot.screens import seats
from bot.tables import seating, timeouts, votes
from bot.tables.match import Match, deny
from bot.tables.table import Status
from cogs.core.context import Context
from cogs.core.routing import Feature
from cogs.core.welcome import sit_down
from engines import Seat

feature = Feature()


@feature.about_table(command="leave", under_table=True)
async def ask_to_leave(ctx: Context, match: Match) -> None:
    seat = match.seat_of(ctx.user)
    match.require_open()
    await ctx.show(seats.leaving_screen(ctx.scene(match), seat))


@feature.about_table(controls.Quit)
async def leave(ctx: Context, match: Match) -> None:
    await ctx.change(match, lambda m: seating.leave(m, ctx.user))
    await ctx.say("reply-left")


@feature.about_table(command="substitute", under_table=True)
async def substitute(ctx: Context, match: Match) -> None:
    """A seat may be open without the table knowing yet, if its holder has left the server."""
    match.require(Status.PLAYING, Status.PAUSED)
    if match.table.challenge:
        deny("challenge-own-play")
    others = [person for person in match.table.people.values() if person.id != ctx.user]
    match = await roll_call(ctx.bot, ctx.referee, match, others)
    await ctx.show(seats.seats_screen(ctx.scene(match), with_mine=True))


@feature.about_table(controls.ShowSeats)
async def show_open_seats(ctx: Context, match: Match) -> None:
    match.require(Status.PLAYING, Status.PAUSED)
    await ctx.show(seats.seats_screen(ctx.scene(match), with_mine=False))


@feature.table_click(controls.Sit)
async def sit(ctx: Context, match: Match, click: controls.Sit) -> None:
    await sit_down(ctx, match, lambda m: votes.ask_for_seat(m, click.seat, ctx.person))


@feature.table_click(controls.SitToo)
async def sit_too(ctx: Context, match: Match, click: controls.SitToo) -> None:
    await ctx.change_quietly(match, lambda m: seating.take_further(m, ctx.user, click.seat))


@feature.table_click(controls.HandOver)
async def hand_over(ctx: Context, match: Match, click: controls.HandOver) -> None:
    if click.seat in match.table.held_with(match.seat_of(ctx.user)):
        await ctx.show(seats.leaving_screen(ctx.scene(match), click.seat, click.level))
    else:
        await confirm_hand_over(ctx, match, controls.ConfirmHandOver(*astuple(click)))


@feature.table_click(controls.ConfirmHandOver)
async def confirm_hand_over(ctx: Context, match: Match, click: controls.ConfirmHandOver) -> None:
    await ctx.change_quietly(
        match, lambda m: seating.seat_computer(m, ctx.user, click.seat, click.level)
    )


@feature.about_table(controls.ShowRemovable, command="remove", under_table=True)
async def show_removable(ctx: Context, match: Match) -> None:
    match.require_open()
    if not seating.may_remove(match, ctx.user, moderator=ctx.manages(match.table)):
        deny("cannot-remove")
    await ctx.show(seats.removable_screen(ctx.scene(match)))


@feature.table_click(controls.AskToRemove)
async def ask_to_remove(ctx: Context, match: Match, click: controls.AskToRemove) -> None:
    await ctx.show(seats.confirm_removal_screen(ctx.scene(match), click.mark))


@feature.table_click(controls.RemovePerson)
async def remove(ctx: Context, match: Match, click: controls.RemovePerson) -> None:
    moderator = ctx.manages(match.table)
    await ctx.change_quietly(
        match, lambda m: seating.remove(m, ctx.user, click.mark, moderator=moderator)
    )


@feature.about_table(controls.Unbar)
async def unbar(ctx: Context, match: Match) -> None:
    moderator = ctx.manages(match.table)
    await ctx.change_quietly(match, lambda m: seating.unbar_all(m, ctx.user, moderator=moderator))


def _about_absent(kind: type[controls.SeatControl], act: Callable[[Match, Seat], None]) -> None:
    @feature.table_click(kind)
    async def handle(ctx: Context, match: Match, click: controls.SeatControl) -> None:
        def change(latest: Match) -> None:
            moderator = ctx.manages(latest.table)
            timeouts.check_absent(latest, ctx.user, click.seat, moderator=moderator)
            act(latest, click.seat)

        await ctx.change_quietly(match, change)


_about_absent(controls.KeepWaiting, timeouts.wait_longer)
_about_absent(controls.Cover, timeouts.cover)
_about_absent(controls.OpenSeat, seating.evict)
