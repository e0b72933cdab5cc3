"""`/play`, with a typed move and its autocomplete."""

from bot.screens.scene import Scene
from bot.screens.typed import reader, suggestions
from bot.tables import play
from bot.tables.match import Match, deny
from bot.tables.table import Status
from cogs.core import lookup
from cogs.core.commands import suggests
from cogs.core.context import Context, Interaction, client_language
from cogs.core.panel import make_move, note_presence, show_panel
from cogs.core.routing import Feature
from engines import Move
from renderers.core.typed_moves import MAX_LENGTH, fold

feature = Feature()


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
    words = reader(scene, seat).read(move)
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
    return suggestions(scene, seat, typed)
