"""`/play`, with a typed move and its autocomplete."""

from collections.abc import Sequence
from dataclasses import replace

from bot.screens.panel import move_picker, whereabouts
from bot.screens.scene import Scene
from bot.screens.screen import fit
from bot.screens.typed import (
    Ask,
    Open,
    Play,
    example_line,
    interpret,
    passing,
    question_screen,
    suggestions,
    typed_trip,
)
from bot.tables import play
from bot.tables.match import Match, deny
from bot.tables.preferences import Preferences
from bot.tables.table import Status
from cogs.core import lesson, lookup
from cogs.core.commands import suggests
from cogs.core.context import Context, Interaction, client_language, refusal_line
from cogs.core.panel import make_move, note_presence, show_panel
from cogs.core.routing import Feature
from engines import Move, Refusal, Words
from renderers.core.folding import fold
from renderers.core.typed_moves import MAX_LENGTH, TooLong

feature = Feature()


async def _is_for_a_lesson(interaction: Interaction, preferences: Preferences) -> bool:
    """A seat in this channel comes first, whatever lesson was left open."""
    if not preferences.practice:
        return False
    match = await lookup.table_to_play(interaction, preferences)
    if match and match.table.alone and match.table.id != preferences.own_table:
        match = None  # The lesson was opened since.
    seated = match and match.table.open and match.table.seat_of(interaction.user.id)
    return not seated and lesson.is_under_way(interaction.client, preferences)


@feature.command("play", in_dms=True)
async def play_command(ctx: Context, move: str | None = None) -> None:
    if await _is_for_a_lesson(ctx.interaction, ctx.preferences):
        page = lesson.open_page(ctx.bot, ctx.preferences)
        if move and move.strip():
            await lesson.play_typed(ctx, page, move)
        else:
            await lesson.show(ctx, page)
        return
    found = await lookup.table_to_play(ctx.interaction, ctx.preferences) or deny("no-table")
    match = await ctx.table(found.table.id)
    seat = match.seat_of(ctx.user)
    if not move or not move.strip():
        await show_panel(ctx, await note_presence(ctx, match), catch_up=True)
        return
    match.require(Status.PLAYING)
    play.check_not_resent(match, seat, typed := fold(move[:MAX_LENGTH]))
    scene = ctx.scene(match)
    if trip := typed_trip(scene, seat, move):
        await _play(ctx, match, trip, typed)
        return
    try:
        meant = interpret(scene, seat, move)
    except TooLong:
        raise  # Refused in a line: a panel would cost far more than the refusal saved.
    except Refusal as refusal:
        remarks = [refusal_line(scene.voice, refusal), example_line(scene, seat, move)]
        await show_panel(ctx, match, remarks=remarks)
        return
    match meant:
        case Play(words) if await _may_be_astray(ctx, match, Move(seat, words)):
            question = question_screen(move_picker(scene, seat), move, [words])
            warning = ctx.voice("typed-other-table", game=ctx.voice("title"))
            await ctx.show(
                replace(question, text=fit([warning, *whereabouts(scene), question.text]))
            )
        case Play(words):
            await _play(ctx, match, [words], typed)
        case Open(prefix):
            await show_panel(ctx, match, prefix)
        case Ask(meanings):
            await ctx.show(question_screen(move_picker(scene, seat), move, meanings))


async def _may_be_astray(ctx: Context, match: Match, move: Move) -> bool:
    """Whether a move that can't be undone, in a game alone, could be meant for a shared table."""
    if not match.table.alone or not await lookup.awaiting_me(ctx, match.table.id):
        return False
    return move.words == passing(match, move.seat) or not match.state.can_undo(move)


async def _play(ctx: Context, match: Match, moves: Sequence[Words], typed: str) -> None:
    seat = match.seat_of(ctx.user)
    decision = match.player(seat).decision

    def make(latest: Match) -> None:
        if latest.seat_of(ctx.user) != seat:
            deny("stale")
        play.note_typed(latest, seat, typed)
        # Only a move of this seat's since the words were read could change their meaning.
        play.check_fresh(latest, seat, decision)
        for words in moves:
            if words == passing(latest, seat):
                play.pass_halt(latest, seat)
            else:
                play.play(latest, Move(seat, words))

    await make_move(ctx, match, make)


@suggests(play_command, "move")
async def _suggest(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    bot, user = interaction.client, interaction.user.id
    if await _is_for_a_lesson(interaction, preferences := await lookup.preferences(interaction)):
        return lesson.suggestions(interaction, preferences, typed)
    match = await lookup.table_to_play(interaction, preferences) or deny("no-table")
    seat = match.seat_of(user)
    language = match.preferences_of(seat).language or client_language(interaction)
    scene = Scene(match, bot.presenters[match.table.game], language, seat)
    return suggestions(scene, seat, typed)
