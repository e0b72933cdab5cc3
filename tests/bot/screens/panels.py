"""The screens of a table in memory, and the labels on them."""

from bot.screens.panel import panel_screen
from bot.screens.scene import Scene
from bot.screens.screen import Menu
from bot.tables.recap import Recap
from renderers import load_presenter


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
