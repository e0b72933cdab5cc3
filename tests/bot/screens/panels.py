"""The screens of a table in memory, and the labels on them."""

from functools import cache

from bot.screens.panel import panel_screen
from bot.screens.scene import Scene
from bot.screens.screen import Menu
from bot.tables.recap import Recap
from renderers import load_presenter
from tests.support.tabletop import PEOPLE, Tabletop


def scene(table, language, seat):
    return Scene(table.read(), load_presenter(table.game.id), language, seat)


def panel(table, language, *prefix, seat=1):
    return panel_screen(scene(table, language, seat), seat, Recap([], {}), prefix)


def choices(screen):
    """Every button, and every option of a menu."""
    return [each for row in screen.rows for each in (row.options if isinstance(row, Menu) else row)]


def labels(screen):
    """With a menu's second line."""
    return [f"{each.label} {each.note or ''}".strip() for each in choices(screen)]


def buttons(screen):
    """The labels of what takes a single tap."""
    return [each.label for row in screen.rows if not isinstance(row, Menu) for each in row]


def scene_at(game, state, seat, language="en"):
    """Of a state that no table has led to. Everyone is asked at every halt."""
    match = _started(game, state.players).read()
    match.current = state
    for player in match.table.players:
        player.stop_once = True
    return Scene(match, load_presenter(game), language, seat)


@cache
def _started(game, players):
    return Tabletop(game, *PEOPLE[:players]).start()
