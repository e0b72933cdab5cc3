"""A screen in discord.py's terms, clipped to Discord's limits."""

import logging
from collections.abc import Sequence
from io import BytesIO

import discord

from bot.discord_io import menus
from bot.discord_io.errands import current_need, queueing
from bot.discord_io.mentions import Mentions
from bot.pools.drawing import DrawingPool
from bot.screens.screen import (
    MAX_TEXT,
    Button,
    Form,
    IdMenu,
    Link,
    Menu,
    Picture,
    Screen,
    SetMenu,
    clip,
)

_log = logging.getLogger(__name__)


def content(screen: Screen, mentions: Mentions) -> str:
    return mentions.put_in(clip(screen.text, MAX_TEXT))


def view(screen: Screen) -> discord.ui.View:
    result = discord.ui.View(timeout=None)
    for index, row in enumerate(row for row in screen.rows if row):
        if isinstance(row, IdMenu):
            kind = discord.ui.UserSelect if row.of == "users" else discord.ui.RoleSelect
            prompt, name = clip(row.placeholder, 150), menus.custom_id(row, index)
            result.add_item(
                kind(custom_id=name, placeholder=prompt, max_values=row.most, row=index)
            )
        elif isinstance(row, Menu):
            result.add_item(_select(row, index))
        else:
            for button in row:
                result.add_item(_button(button, index))
    # Stopped, so that discord.py does not keep it in memory. Clicks are routed by their ids.
    result.stop()
    return result


def modal(form: Form) -> discord.ui.Modal:
    result = discord.ui.Modal(title=clip(form.title, 45), custom_id=str(form.control), timeout=None)
    field = discord.ui.TextInput[discord.ui.Modal](
        custom_id="text", default=form.text or None, max_length=form.longest, required=False
    )
    result.add_item(discord.ui.Label(text=clip(form.label, 45), component=field))
    result.stop()  # As with a view.
    return result


async def files(drawing: DrawingPool, pictures: Sequence[Picture]) -> list[discord.File]:
    """A picture that can't be drawn is left out: the game matters more."""
    drawn = []
    for picture in pictures:
        try:
            with queueing():
                data = await drawing.draw(picture, current_need())
        except Exception:
            _log.exception("Could not draw %s", picture.name)
            continue
        if data:
            alt = clip(picture.alt, 1024)
            drawn.append(discord.File(BytesIO(data), picture.name, description=alt))
    return drawn


def _button(button: Button, row: int) -> discord.ui.Button[discord.ui.View]:
    label = clip(button.label, 80)
    if isinstance(button.control, Link):
        return discord.ui.Button(label=label, url=button.control.url, emoji=button.emoji, row=row)
    style = discord.ButtonStyle[button.style]
    return discord.ui.Button(
        label=label, custom_id=str(button.control), emoji=button.emoji, style=style, row=row
    )


def _select(menu: Menu, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clip(option.label, 100),
            value=value,
            description=option.note and clip(option.note, 100),
            emoji=option.emoji,
            default=option.selected,
        )
        for option, value in zip(menu.options, menus.values(menu), strict=True)
    ]
    least, most = (menu.least, menu.most) if isinstance(menu, SetMenu) else (1, 1)
    return discord.ui.Select(
        custom_id=menus.custom_id(menu, row),
        placeholder=clip(menu.placeholder, 150),
        min_values=least,
        max_values=most,
        options=options,
        row=row,
    )
