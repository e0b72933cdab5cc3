"""The lobby's buttons."""

from collections.abc import Callable

from bot.screens.controls import Control
from bot.screens.screen import Screen
from bot.screens.settings import quiet_screen
from bot.store.jobs import Kind
from bot.tables import lobby, seating
from bot.tables.match import Match, deny
from bot.tables.table import Status, Table
from cogs.playing import show_panel
from cogs.routing import (
    ControlHandler,
    quietly,
)
from cogs.visit import Visit
from engines.core.game import LEVELS, Level

_BOARD_PATIENCE = 3.0


async def welcome(visit: Visit, table: Table, greeting: str) -> None:
    """Say that DMs will follow and, the first time that it matters, offer quiet hours."""
    text = f"{greeting} {visit.voice('reply-dms' if visit.preferences.dms else 'reply-no-dms')}"
    if table.pace.live or visit.preferences.quiet_offered:
        await visit.show(Screen(text))
        return
    await visit.change_preferences(lambda preferences: setattr(preferences, "quiet_offered", True))
    await visit.show(quiet_screen(visit.voice, visit.preferences, visit.referee.clock(), text))


async def sit_down(visit: Visit, match: Match, change: Callable[[Match], None]) -> None:
    await visit.try_dms_again()
    async with visit.referee.room_for(visit.user):
        match = await visit.change(match, change)
    await welcome(visit, match.table, visit.voice("reply-joined"))


async def _join(visit: Visit, click: Control) -> None:
    await sit_down(visit, await visit.table(click.number(0)), lambda m: lobby.join(m, visit.person))


async def _start(visit: Visit, click: Control) -> None:
    match = await visit.table(click.number(0))
    match = await visit.change(match, lambda m: lobby.start(m, visit.user, visit.referee.seeds()))
    if match.seat_of(visit.user) in match.asked():
        # The board goes first, or it would bury the panel.
        await visit.reply.acknowledge()
        await visit.bot.worker.done(match.table.id, Kind.DELIVER, _BOARD_PATIENCE)
        await show_panel(visit, await visit.table(match.table.id), catch_up=True)
    else:
        await visit.done()


def level_of(text: str) -> Level:
    return next((level for level in LEVELS if level == text), None) or deny("stale")


def _leave(match: Match, user: int, click: Control) -> None:
    match.require(Status.LOBBY)
    seating.vacate(match, match.seat_of(user))


CONTROLS: dict[str, ControlHandler] = {
    "join": _join,
    "start": _start,
    "leave": quietly(_leave),
    "add": quietly(lambda m, user, c: lobby.add_computer(m, user, level_of(c.text(1)))),
    "remove": quietly(lambda m, user, c: lobby.remove_computer(m, user)),
    "vote": quietly(lambda m, user, c: lobby.toggle_vote(m, m.seat_of(user), c.text(1))),
    "pick": quietly(lambda m, user, c: lobby.pick(m, m.seat_of(user), c.text(1), c.text(2))),
}
