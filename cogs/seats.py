"""`/table leave` and `/table substitute`, and what to do about an absent player."""

from collections.abc import Callable

from bot.screens.controls import Control, control
from bot.screens.screen import Button, Row
from bot.tables import clocks, seating
from bot.tables.match import Match, deny
from bot.tables.table import Status
from cogs.lobby import level_of, sit_down
from cogs.routing import ControlHandler, command, here, on_table, quietly
from cogs.visit import Visit
from engines.core.game import LEVELS
from engines.core.moves import Seat


async def _ask_to_leave(visit: Visit, match: Match) -> None:
    match.seat_of(visit.user)
    match.require(Status.LOBBY, Status.PLAYING, Status.PAUSED)
    await visit.say("reply-confirm-leave", [visit.scene(match).button("quit", style="danger")])


async def _quit(visit: Visit, match: Match) -> None:
    await visit.change(match, lambda m: seating.vacate(m, m.seat_of(visit.user)))
    await visit.say("reply-left")


async def _seats(visit: Visit, match: Match) -> None:
    """A newcomer may take an open seat. A player may give one, or their own, to the computer."""
    match.require(Status.PLAYING, Status.PAUSED)
    voice, table = visit.scene(match).plain, match.table
    mine = table.seat_of(visit.user)
    rows: list[Row] = []
    for seat, player in table.seats.items():
        if mine and (player.vacant or seat == mine):
            rows.append(
                [
                    Button(
                        voice(
                            "button-hand-over", seat=voice.seat(seat), level=voice(f"level-{level}")
                        ),
                        control("hand-over", table.id, seat, level),
                        "🤖",
                    )
                    for level in LEVELS
                ]
            )
        elif player.vacant:
            label = voice("button-sit-in", number=seat)
            rows.append([Button(label, control("sit", table.id, seat), style="success")])
    if not rows:
        deny("no-open-seat")
    await visit.say("reply-hand-over" if mine else "reply-open-seats", *rows)


async def _sit(visit: Visit, click: Control) -> None:
    match = await visit.table(click.number(0))
    await sit_down(visit, match, lambda m: seating.substitute(m, click.number(1), visit.person))


def _about_absent(action: Callable[[Match, Seat], None]) -> ControlHandler:
    def change(match: Match, user: int, click: Control) -> None:
        clocks.check_absent(match, user, click.number(1))
        action(match, click.number(1))

    return quietly(change)


SUBCOMMANDS = (command("leave")(here(_ask_to_leave)), command("substitute")(here(_seats)))
CONTROLS: dict[str, ControlHandler] = {
    "quit": on_table(_quit),
    "seats": on_table(_seats),
    "sit": _sit,
    "hand-over": quietly(
        lambda m, user, c: seating.seat_computer(m, user, c.number(1), level_of(c.text(2)))
    ),
    "wait": _about_absent(clocks.wait_longer),
    "cover": _about_absent(clocks.cover),
    "open-seat": _about_absent(seating.vacate),
}
