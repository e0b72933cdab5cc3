"""`/play`, with a typed move and its autocomplete."""

from functools import partial

from bot.screens.choices import forced
from bot.screens.scene import Scene
from bot.screens.spelling import spell
from bot.tables import play
from bot.tables.match import Match, deny
from bot.tables.table import Status
from cogs.core import lookup
from cogs.core.commands import suggests
from cogs.core.context import Context, Interaction, client_language
from cogs.core.panel import make_move, note_presence, show_panel
from cogs.core.routing import Feature
from engines import Move
from engines.core.moves import Seat, Words
from renderers import LANGUAGES
from renderers.core.typed_moves import MAX_LENGTH, MoveReader, fold

_COMMON_SUGGESTIONS = 12
"""Half of the list, so that every verb still has a place."""

feature = Feature()


def _reader(scene: Scene, seat: Seat) -> MoveReader:
    voices = [Scene(scene.match, scene.presenter, each, seat).plain for each in LANGUAGES]
    match = scene.match

    def seats_due(prefix: Words) -> Words:
        following = match.next_words(seat, prefix)[0]
        named = (match.state.describe(seat, (*prefix, word)).kind == "seat" for word in following)
        return (*map(str, match.table.seats),) if following and all(named) else ()

    return MoveReader(partial(match.next_words, seat), voices, seats_due)


@feature.command("play")
async def play_command(ctx: Context, move: str | None = None) -> None:
    match = await ctx.table_here()
    seat = match.seat_of(ctx.user)
    if not move or not move.strip():
        await show_panel(ctx, await note_presence(ctx, match), catch_up=True)
        return
    match.require(Status.PLAYING)
    play.check_not_resent(match, seat, typed := fold(move[:MAX_LENGTH]))
    scene = ctx.scene(match)
    words = _reader(scene, seat).read(move)
    following, whole = match.next_words(seat, words)
    if following and not whole:
        # Half a move: the panel takes it from there, and nothing is played unseen.
        await show_panel(ctx, match, words)
        return
    decision = match.player(seat).decision

    def make(latest: Match) -> None:
        play.note_typed(latest, latest.seat_of(ctx.user), typed)
        # Only a move of this seat's since the words were read could change their meaning.
        play.check_fresh(latest, latest.seat_of(ctx.user), decision)
        play.play(latest, Move(seat, words))

    await make_move(ctx, match, make)


@suggests(play_command, "move")
async def _suggest(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    bot, user = interaction.client, interaction.user.id
    match = await lookup.table_in_channel(interaction) or deny("no-table")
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
