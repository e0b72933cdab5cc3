"""Fitting any number of choices into a few rows that suit a phone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from unicodedata import east_asian_width

from bot.screens.screen import MENU_SIZE, ROW_WIDTH, Button, Menu, Row, chunks, grid
from renderers import Voice

MANY = 15
"""More buttons than this are easier to find in a menu."""
ROOM, _EMOJI = 38, 4
"""Discord's advice on a button's label, in Latin letters. A phone may cut off a longer one."""
_SHORTEST = 6


def width(text: str) -> int:
    """In Latin letters. A Japanese character or an emoji is as wide as two."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def overflow(button: Button) -> int:
    return max(0, width(button.label) + _EMOJI * bool(button.emoji) - ROOM)


def priced(voice: Voice, button: Button) -> Button:
    """A button has no second line, so the cost joins its label."""
    if not button.note:
        return button
    label = voice("with-cost", label=button.label, cost=button.note)
    return replace(button, label=label, note=None)


def too_wide(voice: Voice, label: str, emoji: str | None, note: str | None) -> bool:
    """Whether a button with these would be cut off."""
    text = voice("with-cost", label=label, cost=note) if note else label
    return width(text) + _EMOJI * bool(emoji) > ROOM


def alone(voice: Voice, button: Button) -> Button:
    """For a move that the text above it spells out: its label is cut short, and never its cost."""
    label = button.label
    while overflow(priced(voice, button)) and width(label) > _SHORTEST:
        label = label[:-1]
        button = replace(button, label=f"{label.rstrip()}…")
    return priced(voice, button)


def as_buttons(voice: Voice, choices: Sequence[Button]) -> list[Row]:
    return grid([priced(voice, choice) for choice in choices])


def as_menus(choices: Sequence[Button], title: str) -> list[Row]:
    return [Menu(title, part) for part in chunks(choices, MENU_SIZE)]


def as_list(voice: Voice, choices: Sequence[Button], title: str, rows: int) -> list[Row]:
    """Buttons, if there are few and a phone shows each in full. A menu has two lines for each."""
    buttons = as_buttons(voice, choices)
    wide = any(overflow(priced(voice, choice)) for choice in choices)
    many = len(choices) > MANY or len(buttons) > rows
    return as_menus(choices, title) if wide or many else buttons


def above_a_menu(
    voice: Voice, usual: Sequence[Button], rest: Sequence[Button], rows: int
) -> list[Row]:
    """The usual choices as buttons, over one menu of the rest. Nothing, if they don't fit so."""
    if not (usual and 0 < len(rest) <= MENU_SIZE):
        return []
    first = as_list(voice, usual, "", rows - 1)
    return [] if isinstance(first[0], Menu) else [*first, *as_menus(rest, voice("prompt-other"))]


def as_groups(
    voice: Voice, usual: Sequence[Button], rest: Sequence[Button], rows: int
) -> list[Row]:
    """The usual choices and then the rest, as buttons. Each starts a row, if there is room.

    What is too wide for a phone goes in a menu, as do the last of the usual ones if they are many.
    """
    narrow, last = ([c for c in each if not overflow(priced(voice, c))] for each in (usual, rest))
    for menus in range(rows + 1):
        room = (rows - menus) * ROW_WIDTH
        first = narrow[: max(0, min(MANY, room - len(last)))]
        kept = [*first, *last][:room]
        left = [choice for choice in (*usual, *rest) if choice not in kept]
        if len(left) <= menus * MENU_SIZE:
            break
    more = as_menus(left, voice("prompt-other" if first else "prompt-verb"))
    apart = [*as_buttons(voice, first), *more, *as_buttons(voice, kept[len(first) :])]
    return apart if len(apart) <= rows else [*as_buttons(voice, kept), *more]


def with_extras(
    voice: Voice,
    usual: Sequence[Button],
    extras: Sequence[Button],
    rest: Sequence[Button],
    rows: int,
) -> list[Row]:
    """`as_groups`, with as many extras after the usual choices as push nothing else aside."""
    plain = as_groups(voice, usual, rest, rows)
    extras = [each for each in extras if not overflow(each)]
    for count in range(len(extras), 0, -1):
        fuller = as_groups(voice, [*usual, *extras[:count]], rest, rows)
        if _menus(fuller) == _menus(plain) and len(fuller) <= max(len(plain), rows - 1):
            return fuller
    return plain


def _menus(rows: Sequence[Row]) -> list[Menu]:
    return [row for row in rows if isinstance(row, Menu)]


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
