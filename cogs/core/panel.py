"""Answering with a player's private panel."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from bot.screens.lobby import lobby_screen
from bot.screens.panel import panel_screen, unmet, whereabouts
from bot.store.database import StoreError
from bot.store.jobs import JobKey, JobKind
from bot.tables import computers
from bot.tables.match import Match
from bot.tables.pace import MINUTE
from bot.tables.recap import TURNS
from bot.tables.table import Status
from cogs.core import lookup
from cogs.core.context import Context, refusal_line
from engines import Refusal
from engines.core.moves import Words

COMPUTER_PATIENCE = 20.0
"""How long a panel stays on to show what the computers did next."""
_BOARD_PATIENCE = 3.0


async def show_panel(
    ctx: Context,
    match: Match,
    prefix: Words = (),
    section: int = 0,
    *,
    remarks: Sequence[str] = (),
    catch_up: bool = False,
    whole: bool = False,
) -> None:
    seat, scene = match.seat_of(ctx.user), ctx.scene(match)
    await ctx.turn_to(match.table)
    if match.table.alone and match.table.status is Status.LOBBY:
        await ctx.show(lobby_screen(scene))
        return
    if match.table.alone and match.current and not match.table.open:  # No channel announces it.
        await ctx.show(await lookup.final_message(ctx, match))
        return
    up_to_date = prefix or match.last_moved(seat) >= match.table.step
    recap = await ctx.referee.recap(match, match.table.turn - (0 if up_to_date else TURNS))
    preferences = ctx.preferences
    untold = preferences.dms_closed and not preferences.told_dms_closed
    if preferences.dms and untold and not match.table.alone:
        remarks = [*remarks, scene.say("reply-dms-closed")]
        with suppress(StoreError):  # The error would tell the user that their move was not saved.
            await ctx.set_preferences(told_dms_closed=True)
    if match.table.trouble:
        remarks = [*remarks, scene.say("trouble-short")]
    notes = [] if prefix else unmet(scene, seat, recap, preferences)
    if match.table.place.channel != ctx.interaction.channel_id or match.table.alone:
        remarks = [*remarks, *whereabouts(scene)]
    busy = match.table.alone or prefix or seat in match.asked()
    waiting = () if busy else await lookup.awaiting_me(ctx, match.table.id)
    await ctx.show(
        panel_screen(
            scene,
            seat,
            recap,
            prefix,
            section,
            remarks=remarks,
            catch_up=catch_up,
            whole=whole,
            notes=notes,
            other_tables=len(waiting),
        )
    )
    if notes:
        with suppress(StoreError):
            await ctx.remember_notes(match.table.game, notes)


async def show_refusal(ctx: Context, match: Match, refusal: Refusal) -> None:
    await show_panel(ctx, match, remarks=[refusal_line(ctx.voice, refusal)])


async def wait_for_board(ctx: Context, match: Match) -> None:
    await ctx.reply.acknowledge()
    await ctx.bot.worker.done(JobKey(match.table.id, JobKind.DELIVER), _BOARD_PATIENCE)


async def show_panel_after_board(ctx: Context, match: Match) -> None:
    """Let the channel's new board go first, or it would bury the panel."""
    await wait_for_board(ctx, match)
    if match.table.alone:  # It is all that they have to follow the computers by.
        await ctx.bot.worker.done(JobKey(match.table.id, JobKind.THINK), COMPUTER_PATIENCE)
    await show_panel(ctx, await ctx.table(match.table.id), catch_up=True)


async def attempt_move(ctx: Context, match: Match, attempt: Callable[[], Awaitable[Match]]) -> None:
    """Try something at the user's seat, and answer with a fresh panel whether it worked or not."""
    match.seat_of(ctx.user)
    match.require(Status.PLAYING)
    try:
        match = await attempt()
    except Refusal as refusal:
        await show_refusal(ctx, await ctx.table(match.table.id), refusal)
        return
    await show_panel(ctx, match)
    if computers.awaited(match):
        await ctx.bot.worker.done(JobKey(match.table.id, JobKind.THINK), COMPUTER_PATIENCE)
        later = await ctx.referee.read(match.table.id)
        if later.table.seat_of(ctx.user) and later.table.step != match.table.step:
            await show_panel(ctx, later)


async def make_move(ctx: Context, match: Match, move: Callable[[Match], object]) -> None:
    await attempt_move(ctx, match, lambda: ctx.change(match, move))


async def note_presence(ctx: Context, match: Match) -> Match:
    """Looking at the panel puts off a ping that is about to be sent."""
    wait = match.player(match.seat_of(ctx.user)).wait
    if wait and wait.ping_at and wait.ping_at < match.now + MINUTE:
        with suppress(StoreError):  # Looking must work while the database can't be written.
            return await ctx.change(match, lambda m: None)
    return match
