"""Slash commands and components: read an interaction, call a table, answer.

The client loads this package by name, as a discord.py extension.
"""

from bot.client import Gamemaster
from cogs import (
    lobby,
    looking,
    new,
    personal,
    planning,
    playing,
    review,
    rules,
    seats,
    server,
    settings,
    table,
    typed,
)
from cogs.routing import Router, Translator

_WITH_COMMANDS = (typed, playing, looking, rules, personal, settings, server)
_UNDER_TABLE = (table, seats, new, review)
_WITH_CONTROLS = (*_UNDER_TABLE, lobby, playing, planning, looking, rules, personal, settings)


async def setup(bot: Gamemaster) -> None:
    await bot.tree.set_translator(Translator())
    await bot.add_cog(Router({a: h for each in _WITH_CONTROLS for a, h in each.CONTROLS.items()}))
    for command in (
        new.new_command(bot.presenters.values()),
        table.table_command(command for each in _UNDER_TABLE for command in each.SUBCOMMANDS),
        *(command for each in _WITH_COMMANDS for command in each.COMMANDS),
    ):
        bot.tree.add_command(command)


__all__ = ["setup"]
