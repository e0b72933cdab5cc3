"""Slash commands, named and described in both languages."""

from collections.abc import Awaitable, Callable, Iterable
from functools import wraps
from inspect import signature
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.screens.scene import speak
from bot.screens.screen import MENU_SIZE, clip
from bot.store.database import StoreError
from bot.store.tables import Corrupt
from cogs.core.context import Interaction, attend
from engines import Refusal
from renderers import LANGUAGES, Language

Command: TypeAlias = app_commands.Command[Any, ..., None]
Handler: TypeAlias = Callable[..., Awaitable[None]]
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
        await attend(interaction, lambda ctx: handler(ctx, **arguments))

    return callback


def slash_command(key: str, handler: Handler, *, in_dms: bool = False) -> Command:
    """Its texts are `command-<key>` and `parameter-<name>`, each with a `-name` beside it."""
    callback = attended(handler)
    for each in list(signature(handler).parameters)[1:]:
        app_commands.describe(**{each: said(f"parameter-{each}")})(callback)
        app_commands.rename(**{each: said(f"parameter-{each}-name")})(callback)
    if not in_dms:
        app_commands.guild_only(callback)
    app_commands.allowed_contexts(guilds=True, dms=in_dms, private_channels=False)(callback)
    name, description = said(f"command-{key}-name"), said(f"command-{key}")
    return app_commands.Command(name=name, description=description, callback=callback)


def group(key: str, subcommands: Iterable[Command]) -> app_commands.Group:
    name, description = said(f"command-{key}-name"), said(f"command-{key}")
    where = app_commands.AppCommandContext(guild=True, dm_channel=True)
    made = app_commands.Group(name=name, description=description, allowed_contexts=where)
    for subcommand in subcommands:
        made.add_command(subcommand)
    return made


def language_named(text: str | None) -> Language | None:
    return next((language for language in LANGUAGES if language == text), None)


def suggests(target: Command, parameter: str) -> Callable[[Suggester], None]:
    """Autocomplete from (label, value) pairs. A refusal means nothing to offer."""

    def decorate(suggester: Suggester) -> None:
        async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
            bot = interaction.client
            if not bot.throttle.allows(interaction.user.id, bot.referee.clock()):
                return []
            try:
                pairs = [
                    pair for pair in await suggester(interaction, typed) if len(pair[1]) <= 100
                ]
            except (Refusal, Corrupt, StoreError):
                return []
            return [app_commands.Choice(name=clip(n, 100), value=v) for n, v in pairs[:MENU_SIZE]]

        target.autocomplete(parameter)(complete)

    return decorate
