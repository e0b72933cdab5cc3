"""The private panel's buttons, and `/undo`."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.screens.controls import Control, decode
from bot.screens.panel import hint_screen, panel_screen
from bot.screens.recap import TURNS, Recap
from bot.store.database import StoreError
from bot.store.jobs import Kind
from bot.tables import play
from bot.tables.match import Match, deny
from bot.tables.table import Status
from cogs.routing import ControlHandler, command
from cogs.visit import Visit
from engines import Move, Refusal
from engines.core.moves import Seat, Words

COMPUTER_PATIENCE = 20.0
"""How long a panel stays on to show what the computers did next."""


async def show_panel(
    visit: Visit,
    match: Match,
    prefix: Words = (),
    section: int = 0,
    *,
    remarks: Sequence[str] = (),
    catch_up: bool = False,
) -> None:
    seat, scene = match.seat_of(visit.user), visit.scene(match)
    recap = await Recap.load(visit.store, match, match.table.turn - (0 if prefix else TURNS))
    preferences = visit.preferences
    if preferences.dms and preferences.dms_closed and not preferences.told_dms_closed:
        remarks = [*remarks, scene.say("reply-dms-closed")]
        with suppress(StoreError):  # Or a move that was just saved would be called unsaved.
            await visit.change_preferences(lambda p: setattr(p, "told_dms_closed", True))
    if match.table.trouble:
        remarks = [*remarks, scene.say("trouble-short")]
    await visit.show(
        panel_screen(scene, seat, recap, prefix, section, remarks=remarks, catch_up=catch_up)
    )


async def act(visit: Visit, match: Match, attempt: Callable[[], Awaitable[Match]]) -> None:
    """Try something at my seat, and answer with a fresh panel whether it worked or not."""
    match.seat_of(visit.user)
    match.require(Status.PLAYING)
    try:
        match = await attempt()
    except Refusal as refusal:
        match = await visit.table(match.table.id)
        await show_panel(visit, match, remarks=[f"⚠️ {visit.voice.refusal(refusal)}"])
        return
    await show_panel(visit, match)
    if any(match.player(seat).computer for seat in match.asked()):
        await visit.bot.worker.done(match.table.id, Kind.THINK, COMPUTER_PATIENCE)
        later = await visit.referee.read(match.table.id)
        if later.table.seat_of(visit.user) and later.table.step != match.table.step:
            await show_panel(visit, later)


def own_seat(match: Match, user: int, click: Control) -> Seat:
    """The seat that a control was made for, if it is this user's and the control is fresh."""
    seat = match.seat_of(user)
    if seat != click.number(1):
        deny("not-yours")
    play.check_fresh(match, seat, click.number(2))
    return seat


def at_my_seat(change: Callable[[Match, Seat, Control], None]) -> ControlHandler:
    async def handle(visit: Visit, click: Control) -> None:
        match = await visit.table(click.number(0))
        checked = partial(
            visit.change, match, lambda m: change(m, own_seat(m, visit.user, click), click)
        )
        await act(visit, match, checked)

    return handle


def _move(match: Match, seat: Seat, click: Control) -> None:
    play.play(match, Move(seat, decode(click.text(3), partial(match.next_words, seat))))


def _always(match: Match, seat: Seat, click: Control) -> None:
    play.play(match, Move(seat, ("accept",)))
    match.player(seat).always_consents = True
    match.undoer = None  # Taking it back would only have it given again.


async def present(visit: Visit, match: Match) -> Match:
    """At a live table, looking at the panel puts off the ping."""
    wait = match.player(match.seat_of(visit.user)).wait
    return await visit.change(match, lambda m: None) if wait and wait.ping_at else match


async def _open(visit: Visit, click: Control) -> None:
    await show_panel(visit, await present(visit, await visit.table(click.number(0))), catch_up=True)


async def _browse(visit: Visit, click: Control) -> None:
    match = await present(visit, await visit.table(click.number(0)))
    try:
        seat = own_seat(match, visit.user, click)
        prefix = decode(click.text(3), partial(match.next_words, seat))
    except Refusal as refusal:
        await show_panel(visit, match, remarks=[f"⚠️ {visit.voice.refusal(refusal)}"])
    else:
        await show_panel(visit, match, prefix, click.number(4))


async def _hint(visit: Visit, click: Control) -> None:
    match = await present(visit, await visit.table(click.number(0)))
    seat = match.seat_of(visit.user)
    if not match.table.hints or seat not in match.asked():
        await show_panel(visit, match, remarks=[f"⚠️ {visit.voice('deny-no-hint')}"])
        return
    advice = await visit.bot.computers.advise(match, seat, "strong")
    if advice:
        advice = replace(advice, words=match.state.canonical(Move(seat, advice.words)))
    recap = await Recap.load(visit.store, match, match.table.turn)
    await visit.show(hint_screen(visit.scene(match), seat, recap, advice))


@command("undo")
async def undo(visit: Visit) -> None:
    match = await visit.table_here()
    await act(visit, match, partial(visit.referee.undo, match.table.id, visit.user))


async def _undo(visit: Visit, click: Control) -> None:
    match = await visit.table(click.number(0))
    await act(
        visit, match, partial(visit.referee.undo, match.table.id, visit.user, click.number(2))
    )


COMMANDS = (undo,)
CONTROLS: dict[str, ControlHandler] = {
    "play": _open,
    "refresh": _open,
    "browse": _browse,
    "hint": _hint,
    "undo": _undo,
    "move": at_my_seat(_move),
    "always": at_my_seat(_always),
    "pass": at_my_seat(lambda match, seat, _: play.pass_halt(match, seat)),
}
