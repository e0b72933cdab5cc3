"""Looking, privately and at any time: `/board`, `/hand`, `/log`, `/watch`."""

from bot.screens import messages
from bot.screens.controls import Control
from bot.screens.lobby import lobby_screen
from bot.screens.recap import Recap
from bot.screens.scene import Scene
from bot.tables import seating
from bot.tables.history import by_turn
from bot.tables.match import Match, deny
from bot.tables.table import Status
from cogs.routing import ControlHandler, command, here, on_table
from cogs.visit import Visit


async def _board(visit: Visit, match: Match) -> None:
    scene = visit.scene(match, public=True)
    if match.table.status is Status.LOBBY:
        await visit.show(lobby_screen(scene))
        return
    recap = await Recap.load(visit.store, match, match.table.turn)
    here = visit.interaction.channel_id == match.table.place.channel
    await visit.show(messages.details_screen(scene, recap, shareable=here))


async def _show_to_channel(visit: Visit, match: Match) -> None:
    permissions, place = visit.interaction.permissions, match.table.place
    if not (permissions.send_messages_in_threads if place.parent else permissions.send_messages):
        deny("cannot-post")
    scene = Scene(match, visit.bot.presenters[match.table.game], match.table.language)
    recap = await Recap.load(visit.store, match, match.table.turn)
    await visit.reply.show_everyone(messages.details_screen(scene, recap, shareable=False))


async def _hand(visit: Visit, match: Match) -> None:
    match.seat_of(visit.user)
    await visit.show(messages.hand_screen(visit.scene(match)))


async def _log(visit: Visit, match: Match, last: int | None = None) -> None:
    scene = visit.scene(match)
    last = match.table.turn if last is None else min(last, match.table.turn)
    # A turn's last events share an entry with the start of a later turn.
    entries = await visit.store.tables.entries(match.table, last - messages.LOG_TURNS)
    if not entries:
        deny("not-started")
    await visit.show(messages.log_screen(scene, by_turn(match.game, entries), last))


async def _log_click(visit: Visit, click: Control) -> None:
    await _log(
        visit, await visit.table(click.number(0)), click.number(1) if click.text(1) else None
    )


async def _watch(visit: Visit, match: Match) -> None:
    if visit.user not in match.table.watchers:
        if not visit.preferences.dms:
            deny("dms-off")
        await visit.try_dms_again()
    match = await visit.change(match, lambda m: seating.toggle_watch(m, visit.user, visit.language))
    await visit.say(
        "reply-watching" if visit.user in match.table.watchers else "reply-not-watching"
    )


async def _unwatch(visit: Visit, click: Control) -> None:
    await visit.referee.change(click.number(0), lambda m: m.table.watchers.pop(visit.user, None))
    await visit.say("reply-not-watching")


COMMANDS = (
    command("board")(here(_board)),
    command("hand")(here(_hand)),
    command("log")(here(_log)),
    command("watch")(here(_watch)),
)
CONTROLS: dict[str, ControlHandler] = {
    "board": on_table(_board),
    "show": on_table(_show_to_channel),
    "hand": on_table(_hand),
    "log": _log_click,
    "watch": on_table(_watch),
    "unwatch": _unwatch,
}
