"""The ids of menus and the values of their options, and the control that a click comes to.

| | The menu's id | An option's value |
|---|---|---|
| `Menu` | `menu:<row>` | its control |
| `SetMenu` | `set-of:<most>:<the control for fewer>` | `<its place>:<its control>` |
| `IdMenu` | `ids:<its control>` | a user's or a role's id |
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from bot import controls
from bot.controls import Control
from bot.screens.screen import MENU_SIZE, IdMenu, Menu, SetMenu
from bot.tables.match import deny

_MENU, _SET, _IDS = "menu", "set-of", "ids"
_NUMBERS = {str(number): number for number in range(MENU_SIZE + 1)}

_Playing: TypeAlias = controls.MakeMove | controls.AddStep | controls.LessonMove
_Browsing: TypeAlias = controls.Browse | controls.BrowsePlan | controls.BrowseLesson


def custom_id(menu: Menu, row: int) -> str:
    if isinstance(menu, IdMenu):
        return f"{_IDS}:{menu.control}"
    return f"{_SET}:{menu.most}:{menu.fewer}" if isinstance(menu, SetMenu) else f"{_MENU}:{row}"


def values(menu: Menu) -> list[str]:
    """Discord doesn't say in what order it returns those picked, so a set's hold their places."""
    if isinstance(menu, SetMenu):
        return [f"{place}:{option.control}" for place, option in enumerate(menu.options)]
    return [str(option.control) for option in menu.options]


def control_of(clicked: str, picked: Sequence[str]) -> Control:
    """From the id of a button or menu, and any values. What makes no sense is refused as stale."""
    action, _, rest = clicked.partition(":")
    if action == _IDS:
        return controls.parse(":".join([rest, *picked]))
    if action == _SET:
        return _merge(*_numbered(rest), picked)
    return controls.parse(next(iter(picked), "") if action == _MENU else clicked)


def _merge(most: int, fewer: Control, picked: Sequence[str]) -> Control:
    """Only the shape is checked here. The control's handler checks its seat, age and words."""
    members = dict(map(_numbered, picked))
    if not isinstance(fewer, _Browsing) or not 0 < len(members) == len(picked) <= most:
        deny("stale")
    words, moves = fewer.words, set[_Playing]()
    for _, member in sorted(members.items()):
        if not isinstance(member, _Playing) or not member.words.startswith(fewer.words):
            deny("stale")
        words += member.words.removeprefix(fewer.words)
        moves.add(replace(member, words=""))
    if len(moves) > 1:
        deny("stale")
    return replace(moves.pop() if len(picked) == most else fewer, words=words)


def _numbered(text: str) -> tuple[int, Control]:
    number, _, wire = text.partition(":")
    if number not in _NUMBERS:
        deny("stale")
    return _NUMBERS[number], controls.parse(wire)
