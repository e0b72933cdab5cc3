"""The lobby's buttons."""

from collections.abc import Callable

from bot import controls
from bot.screens.lobby import lobby_screen
from bot.screens.seats import order_screen
from bot.tables import lobby, order, seating
from bot.tables.match import Match
from bot.tables.table import Status
from cogs.core.context import Context
from cogs.core.panel import show_panel_after_board
from cogs.core.routing import Feature
from cogs.core.welcome import sit_down

feature = Feature()


async def _change(ctx: Context, match: Match, change: Callable[[Match], object]) -> None:
    """A lobby in a DM is a private reply, which nothing else brings up to date."""
    match = await ctx.change(match, change)
    await (ctx.show(lobby_screen(ctx.scene(match))) if match.table.alone else ctx.done())


@feature.about_table(controls.ShowLobby)
async def show_lobby(ctx: Context, match: Match) -> None:
    await ctx.turn_to(match.table)
    await ctx.show(lobby_screen(ctx.scene(match)))


@feature.about_table(controls.Join)
async def join(ctx: Context, match: Match) -> None:
    await sit_down(ctx, match, lambda m: lobby.join(m, ctx.person))


@feature.about_table(controls.LeaveLobby)
async def leave(ctx: Context, match: Match) -> None:
    await _change(ctx, match, lambda m: lobby.leave(m, ctx.user))


@feature.about_table(controls.Decline)
async def decline(ctx: Context, match: Match) -> None:
    await ctx.change(match, lambda m: lobby.decline(m, ctx.user))
    await ctx.say("reply-declined")


@feature.about_table(controls.AddSeat)
async def add_seat(ctx: Context, match: Match) -> None:
    await _show_seats(ctx, await ctx.change(match, lambda m: lobby.add_seat(m, ctx.user)))


@feature.about_table(controls.DropSeat)
async def drop_seat(ctx: Context, match: Match) -> None:
    await _show_seats(ctx, await ctx.change(match, lambda m: lobby.drop_seat(m, ctx.user)))


async def _show_seats(ctx: Context, match: Match) -> None:
    await (show_lobby if match.table.alone else show_order)(ctx, match)


@feature.about_table(controls.Start)
async def start(ctx: Context, match: Match) -> None:
    match = await ctx.change(match, lambda m: lobby.start(m, ctx.user, ctx.referee.seeds()))
    await ctx.reply.leave(lobby_screen(ctx.scene(match)))  # Or the new board would bury the panel.
    if match.seat_of(ctx.user) in match.asked() or match.table.alone:
        await show_panel_after_board(ctx, match)
    else:
        await ctx.done()


@feature.table_click(controls.AddComputer)
async def add_computer(ctx: Context, match: Match, click: controls.AddComputer) -> None:
    await _change(ctx, match, lambda m: lobby.add_computer(m, ctx.user, click.level))


@feature.about_table(controls.RemoveComputer)
async def remove_computer(ctx: Context, match: Match) -> None:
    await _change(ctx, match, lambda m: lobby.remove_computer(m, ctx.user))


@feature.table_click(controls.Vote)
async def vote(ctx: Context, match: Match, click: controls.Vote) -> None:
    await _change(ctx, match, lambda m: lobby.toggle_vote(m, m.seat_of(ctx.user), click.option))


@feature.table_click(controls.Pick)
async def pick(ctx: Context, match: Match, click: controls.Pick) -> None:
    await _change(
        ctx, match, lambda m: lobby.pick(m, m.seat_of(ctx.user), click.option, click.choice or "")
    )


@feature.about_table(controls.ShowOrder)
async def show_order(ctx: Context, match: Match) -> None:
    match.require(Status.LOBBY)
    may_remove = seating.may_remove(match, ctx.user, moderator=ctx.manages(match.table))
    await ctx.show(order_screen(ctx.scene(match), may_remove=may_remove))


@feature.table_click(controls.MoveUp)
async def move_up(ctx: Context, match: Match, click: controls.MoveUp) -> None:
    await show_order(ctx, await ctx.change(match, lambda m: order.move_up(m, ctx.user, click.mark)))


@feature.table_click(controls.ChooseBystander)
async def choose_bystander(ctx: Context, match: Match, click: controls.ChooseBystander) -> None:
    match = await ctx.change(match, lambda m: order.choose_bystander(m, ctx.user, click.mark))
    await show_order(ctx, match)


@feature.about_table(controls.ResetOrder)
async def reset_order(ctx: Context, match: Match) -> None:
    await show_order(ctx, await ctx.change(match, lambda m: order.reset(m, ctx.user)))
