"""Fitting any number of choices into a few rows that suit a phone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.screens.screen import MENU_SIZE, Button, Menu, Row, chunks, grid
from renderers import Voice

MANY = 15
"""More buttons than this are easier to find in a menu."""
_WIDE = 48
"""A phone cuts off a longer label on a button, where a menu has two lines for it."""


def priced(voice: Voice, button: Button) -> Button:
    """A button has no second line, so the cost joins its label."""
    if not button.note:
        return button
    label = voice("with-cost", label=button.label, cost=button.note)
    return replace(button, label=label, note=None)


def as_buttons(voice: Voice, choices: Sequence[Button]) -> list[Row]:
    return grid([priced(voice, choice) for choice in choices])


def as_menus(choices: Sequence[Button], title: str) -> list[Row]:
    return [Menu(title, part) for part in chunks(choices, MENU_SIZE)]


def as_list(voice: Voice, choices: Sequence[Button], title: str) -> list[Row]:
    wide = any(len(priced(voice, choice).label) > _WIDE for choice in choices)
    if len(choices) > MANY or (wide and len(choices) > 1):
        return as_menus(choices, title)
    return as_buttons(voice, choices)


def sections(groups: Mapping[str, Sequence[Button]], rows: int) -> list[Menu]:
    """A menu for each heading. Neighbours share one, if that makes them fit in `rows`."""
    menus = []
    for heading, members in groups.items():
        for part in (parts := chunks(members, MENU_SIZE)):
            span = f"{part[0].label[:30]} – {part[-1].label[:30]}"
            whole = heading and len(parts) == 1
            menus.append(Menu(heading if whole else f"{heading} {span}".strip(), part))
    shared = _shared(menus)
    return shared if len(shared) <= rows < len(menus) else menus


def _shared(menus: Sequence[Menu]) -> list[Menu]:
    runs: list[list[Menu]] = []
    for menu in menus:
        if runs and sum(len(each.options) for each in (*runs[-1], menu)) <= MENU_SIZE:
            runs[-1].append(menu)
        else:
            runs.append([menu])
    return [
        Menu(" · ".join(m.placeholder for m in run), [o for m in run for o in m.options])
        for run in runs
    ]
