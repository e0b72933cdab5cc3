"""The private panel's buttons, and `/undo`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot import controls
from bot.screens.panel import hint_screen, needed_screen
from bot.tables import computers, play
from bot.tables.match import Match, deny
from cogs.core import lookup
from cogs.core.context import Context
from cogs.core.panel import attempt_move, make_move, note_presence, show_panel, show_refusal
from cogs.core.routing import Feature
from engines import Move, Refusal
from engines.core.moves import Seat, Words

feature = Feature()


async def _decide(
    ctx: Context, match: Match, click: controls.DecisionControl, move: Callable[[Match], None]
) -> None:
    def checked(latest: Match) -> None:
        play.note_tap(latest, latest.seat_of(ctx.user), str(click))
        play.check_own(latest, ctx.user, click.seat, click.decision)
        move(latest)

    await make_move(ctx, match, checked)


def _words(match: Match, seat: Seat, code: controls.Code) -> Words:
    return controls.decode(code, partial(match.next_words, seat))


def _play(seat: Seat, codes: Sequence[controls.Code], match: Match) -> None:
    for code in codes:
        play.play(match, Move(seat, _words(match, seat, code)))


@feature.about_table(controls.OpenPanel, controls.Refresh)
async def open_panel(ctx: Context, match: Match) -> None:
    await show_panel(ctx, await note_presence(ctx, match), catch_up=True)


@feature.table_click(controls.TurnTo)
async def turn_to(ctx: Context, match: Match, click: controls.TurnTo) -> None:
    await show_panel(ctx, await ctx.change(match, lambda m: play.turn_to(m, ctx.user, click.seat)))


@feature.click(controls.NextTable)
async def next_table(ctx: Context, click: controls.NextTable) -> None:
    tables = await lookup.awaiting_me(ctx, click.after) or deny("nothing-awaits")
    match = await ctx.table(tables[0])
    if match.seat_of(ctx.user) in match.asked():
        await open_panel(ctx, match)
    else:  # It needs a vote, or a word about someone else's seat, and the board has those buttons.
        recap = await ctx.referee.recap(match, match.table.turn)
        await ctx.show(needed_screen(ctx.scene(match, public=True), recap))


@feature.table_click(controls.Browse)
async def browse(ctx: Context, match: Match, click: controls.Browse) -> None:
    match = await note_presence(ctx, match)
    try:
        play.check_own(match, ctx.user, click.seat, click.decision)
        if click.seat != match.seat_of(ctx.user):  # The panel has gone on to another of theirs.
            deny("stale")
        prefix = _words(match, click.seat, click.words)
    except Refusal as refusal:
        await show_refusal(ctx, match, refusal)
    else:
        await show_panel(ctx, match, prefix, click.section, whole=bool(click.whole))


@feature.table_click(controls.MakeMove)
async def move(ctx: Context, match: Match, click: controls.MakeMove) -> None:
    await _decide(ctx, match, click, partial(_play, click.seat, [click.words]))


@feature.table_click(controls.MakeTrip)
async def trip(ctx: Context, match: Match, click: controls.MakeTrip) -> None:
    await _decide(ctx, match, click, partial(_play, click.seat, [click.first, click.second]))


@feature.table_click(controls.AcceptAlways)
async def accept_always(ctx: Context, match: Match, click: controls.AcceptAlways) -> None:
    await _decide(ctx, match, click, lambda m: play.consent_always(m, click.seat))


@feature.table_click(controls.Pass)
async def pass_halt(ctx: Context, match: Match, click: controls.Pass) -> None:
    await _decide(ctx, match, click, lambda m: play.pass_halt(m, click.seat))


@feature.about_table(controls.Hint)
async def hint(ctx: Context, match: Match) -> None:
    match = await note_presence(ctx, match)
    seat = match.seat_of(ctx.user)
    if not match.table.hints or seat not in match.asked():
        await show_panel(ctx, match, remarks=[f"⚠️ {ctx.voice('deny-no-hint')}"])
        return
    with ctx.bot.hints.place(ctx.user):
        history = await lookup.history(ctx, match, positions=False)
        question = computers.question(match, seat, "strong", history)
        advice = await ctx.bot.thinking.advise(match.game, question)
    if advice:
        advice = replace(advice, words=match.state.canonical(Move(seat, advice.words)))
    recap = await ctx.referee.recap(match, match.table.turn)
    await ctx.show(hint_screen(ctx.scene(match), seat, recap, advice))


@feature.command("undo", in_dms=True)
async def undo(ctx: Context) -> None:
    found = await lookup.table_to_play(ctx.interaction, ctx.preferences) or deny("no-table")
    match = await ctx.table(found.table.id)
    await attempt_move(ctx, match, partial(ctx.referee.undo, match.table.id, ctx.user))


@feature.table_click(controls.Undo)
async def undo_click(ctx: Context, match: Match, click: controls.Undo) -> None:
    await attempt_move(ctx, match, partial(ctx.referee.undo, click.table, ctx.user, click.decision))
