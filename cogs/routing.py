"""From Discord's commands and clicks to handlers that take a `Visit`."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import wraps
from inspect import signature
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery.payload import MENU
from bot.screens.controls import Control
from bot.screens.scene import speak
from bot.screens.screen import MENU_SIZE, clip
from bot.store.database import StoreError
from bot.store.tables import Corrupt
from bot.tables.match import Match, deny
from cogs.visit import Interaction, Visit, attend
from engines import Refusal
from renderers import Language

Command: TypeAlias = app_commands.Command[Any, ..., None]
Handler: TypeAlias = Callable[..., Awaitable[None]]
ControlHandler: TypeAlias = Callable[[Visit, Control], Awaitable[None]]
TableHandler: TypeAlias = Callable[[Visit, Match], Awaitable[None]]
Suggester: TypeAlias = Callable[[Interaction, str], Awaitable[Iterable[tuple[str, str]]]]


def both(text: Callable[[Language], str]) -> app_commands.locale_str:
    return app_commands.locale_str(text("en"), ja=text("ja"))


def said(key: str) -> app_commands.locale_str:
    return both(lambda language: speak(language)(key))


def choices(key: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    """Named by the texts `<key>-<value>`."""
    return [app_commands.Choice(name=said(f"{key}-{value}"), value=value) for value in values]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        return string.extras.get("ja") if locale is discord.Locale.japanese else None


def attended(handler: Handler) -> Callable[..., Any]:
    """A command's callback. discord.py reads the parameters from the handler's signature."""

    @wraps(handler)
    async def callback(interaction: Interaction, **arguments: Any) -> None:
        await attend(interaction, lambda visit: handler(visit, **arguments))

    return callback


def command(key: str, *, in_dms: bool = False) -> Callable[[Handler], Command]:
    """Its texts are `command-<key>` and `parameter-<name>`, each with a `-name` beside it."""

    def decorate(handler: Handler) -> Command:
        callback = attended(handler)
        for each in list(signature(handler).parameters)[1:]:
            app_commands.describe(**{each: said(f"parameter-{each}")})(callback)
            app_commands.rename(**{each: said(f"parameter-{each}-name")})(callback)
        if not in_dms:
            app_commands.guild_only(callback)
        name, description = said(f"command-{key}-name"), said(f"command-{key}")
        return app_commands.Command(name=name, description=description, callback=callback)

    return decorate


def here(handler: TableHandler) -> Handler:
    """A command about this channel's table."""

    async def handle(visit: Visit) -> None:
        await handler(visit, await visit.table_here())

    return handle


def on_table(handler: TableHandler) -> ControlHandler:
    """A click about the table that its control names."""

    async def handle(visit: Visit, click: Control) -> None:
        await handler(visit, await visit.table(click.number(0)))

    return handle


def quietly(change: Callable[[Match, int, Control], None]) -> ControlHandler:
    """A click whose outcome the channel's message shows. `change` is given the user's id."""

    async def handle(visit: Visit, click: Control) -> None:
        match = await visit.table(click.number(0))
        await visit.change(match, lambda m: change(m, visit.user, click))
        await visit.done()

    return handle


def suggests(target: Command, parameter: str) -> Callable[[Suggester], None]:
    """Autocomplete from (label, value) pairs. A refusal means nothing to offer."""

    def decorate(suggester: Suggester) -> None:
        async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
            try:
                pairs = [
                    pair for pair in await suggester(interaction, typed) if len(pair[1]) <= 100
                ]
            except (Refusal, Corrupt, StoreError):
                return []
            return [app_commands.Choice(name=clip(n, 100), value=v) for n, v in pairs[:MENU_SIZE]]

        target.autocomplete(parameter)(complete)

    return decorate


class Router(commands.Cog):
    """Every click, on any message however old, goes by the action in its id."""

    def __init__(self, handlers: Mapping[str, ControlHandler]) -> None:
        self._handlers = handlers

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data: Mapping[str, Any] = interaction.data or {}
        control = Control.parse(data.get("custom_id", ""))
        if control.action == MENU:
            control = Control.parse(next(iter(data.get("values", ())), ""))

        async def handle(visit: Visit) -> None:
            await (self._handlers.get(control.action) or deny("stale"))(visit, control)

        await attend(interaction, handle)
