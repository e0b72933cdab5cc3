"""`/play`, with a typed move and its autocomplete."""

from functools import partial

from bot.screens.choices import forced
from bot.screens.scene import Scene
from bot.screens.spelling import spell
from bot.tables import play
from bot.tables.match import Match, deny
from bot.tables.table import Status
from cogs.playing import act, present, show_panel
from cogs.routing import command, suggests
from cogs.visit import Interaction, Visit, client_language
from engines import Move
from engines.core.moves import Seat
from renderers import LANGUAGES
from renderers.core.typed_moves import MoveReader

_COMMON_SUGGESTIONS = 12
"""Half of the list, so that every verb still has a place."""


def _reader(scene: Scene, seat: Seat) -> MoveReader:
    voices = [Scene(scene.match, scene.presenter, each, seat).plain for each in LANGUAGES]
    return MoveReader(partial(scene.match.next_words, seat), voices)


@command("play")
async def play_command(visit: Visit, move: str | None = None) -> None:
    match = await visit.table_here()
    seat = match.seat_of(visit.user)
    if not move or not move.strip():
        await show_panel(visit, await present(visit, match), catch_up=True)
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


COMMANDS = (play_command,)
