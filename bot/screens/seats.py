"""Taking an open seat, or giving one to the computer."""

from bot import controls
from bot.screens.scene import Scene
from bot.screens.screen import Button, Row, Screen
from bot.tables.match import deny
from engines.core.game import LEVELS
from engines.core.moves import Seat


def seats_screen(scene: Scene) -> Screen:
    """A newcomer may take an open seat. A player may give one, or their own, to the computer."""
    table, mine = scene.table, scene.viewer
    rows: list[Row] = []
    for seat, player in table.seats.items():
        if mine and (player.vacant or seat == mine):
            rows.append(_to_computer(scene, seat))
        elif player.vacant:
            label = scene.plain("button-sit-in", number=seat)
            rows.append([Button(label, controls.Sit(table.id, seat), style="success")])
    if not rows:
        deny("no-open-seat")
    return Screen(scene.voice("reply-hand-over" if mine else "reply-open-seats"), rows)


def _to_computer(scene: Scene, seat: Seat) -> list[Button]:
    voice = scene.plain
    return [
        Button(
            voice("button-hand-over", seat=voice.seat(seat), level=voice(f"level-{level}")),
            controls.HandOver(scene.table.id, seat, level),
            "🤖",
        )
        for level in LEVELS
    ]
