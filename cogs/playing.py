"""`/play`, `/undo`, and the private panel."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.screens.choices import forced
from bot.screens.controls import Control, decode
from bot.screens.panel import hint_screen, panel_screen
from bot.screens.recap import TURNS, Recap
from bot.screens.scene import Scene
from bot.screens.spelling import spell
from bot.store.database import StoreError
from bot.store.jobs import Kind
from bot.tables import play
from bot.tables.match import Match, deny
from bot.tables.table import Status
from cogs.routing import ControlHandler, command, suggests
from cogs.visit import Interaction, Visit, client_language
from engines import Move, Refusal
from engines.core.moves import Seat, Words
from renderers import LANGUAGES
from renderers.core.typed_moves import MoveReader

COMPUTER_PATIENCE = 20.0
"""How long a panel stays on to show what the computers did next."""
_COMMON_SUGGESTIONS = 12
"""Half of the list, so that every verb still has a place."""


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


async def _present(visit: Visit, match: Match) -> Match:
    """At a live table, looking at the panel puts off the ping."""
    wait = match.player(match.seat_of(visit.user)).wait
    return await visit.change(match, lambda m: None) if wait and wait.ping_at else match


async def _open(visit: Visit, click: Control) -> None:
    await show_panel(
        visit, await _present(visit, await visit.table(click.number(0))), catch_up=True
    )


async def _browse(visit: Visit, click: Control) -> None:
    match = await _present(visit, await visit.table(click.number(0)))
    try:
        seat = own_seat(match, visit.user, click)
        prefix = decode(click.text(3), partial(match.next_words, seat))
    except Refusal as refusal:
        await show_panel(visit, match, remarks=[f"⚠️ {visit.voice.refusal(refusal)}"])
    else:
        await show_panel(visit, match, prefix, click.number(4))


async def _hint(visit: Visit, click: Control) -> None:
    match = await _present(visit, await visit.table(click.number(0)))
    seat = match.seat_of(visit.user)
    if not match.table.hints or seat not in match.asked():
        await show_panel(visit, match, remarks=[f"⚠️ {visit.voice('deny-no-hint')}"])
        return
    advice = await visit.bot.computers.advise(match, seat, "strong")
    if advice:
        advice = replace(advice, words=match.state.canonical(Move(seat, advice.words)))
    recap = await Recap.load(visit.store, match, match.table.turn)
    await visit.show(hint_screen(visit.scene(match), seat, recap, advice))


def _reader(scene: Scene, seat: Seat) -> MoveReader:
    voices = [Scene(scene.match, scene.presenter, each, seat).plain for each in LANGUAGES]
    return MoveReader(partial(scene.match.next_words, seat), voices)


@command("play")
async def play_command(visit: Visit, move: str | None = None) -> None:
    match = await visit.table_here()
    seat = match.seat_of(visit.user)
    if not move or not move.strip():
        await show_panel(visit, await _present(visit, match), catch_up=True)
        return
    match.require(Status.PLAYING)
    scene = visit.scene(match)
    words = _reader(scene, seat).read(move)
    following, whole = match.next_words(seat, words)
    if following and not whole:
        # Half a move: the panel takes it from there, and nothing is played unseen.
        await show_panel(visit, match, words)
        return
    decision = match.player(seat).decision

    def make(latest: Match) -> None:
        # Only a move of this seat's since the words were read could change their meaning.
        play.check_fresh(latest, latest.seat_of(visit.user), decision)
        play.play(latest, Move(seat, words))

    await act(visit, match, partial(visit.change, match, make))


@suggests(play_command, "move")
async def _suggest(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    bot, user = interaction.client, interaction.user.id
    table = await bot.store.tables.in_channel(interaction.channel_id or 0) or deny("no-table")
    match = await bot.referee.read(table)
    seat = match.seat_of(user)
    language = match.preferences_of(seat).language or client_language(interaction)
    scene = Scene(match, bot.presenters[match.table.game], language, seat)
    state, next_words = match.state, partial(match.next_words, seat)
    common = [] if typed.strip() else [m for m in state.shortcuts(seat) if next_words(m)[1]]
    begun = [forced(next_words, words) for words in _reader(scene, seat).complete(typed)]
    return [
        (spell(scene, state, Move(seat, words)) + "…" * (not next_words(words)[1]), " ".join(words))
        for words in dict.fromkeys(common[:_COMMON_SUGGESTIONS] + begun)
    ]


@command("undo")
async def undo(visit: Visit) -> None:
    match = await visit.table_here()
    await act(visit, match, partial(visit.referee.undo, match.table.id, visit.user))


async def _undo(visit: Visit, click: Control) -> None:
    match = await visit.table(click.number(0))
    await act(
        visit, match, partial(visit.referee.undo, match.table.id, visit.user, click.number(2))
    )


COMMANDS = (play_command, undo)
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
