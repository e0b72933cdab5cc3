"""Slash commands and components: read an interaction, call a table, answer.

The client loads this package by name, as a discord.py extension.
"""

from bot.client import Gamemaster
from cogs import lobby, looking, personal, planning, playing, review, server, table
from cogs.routing import Router, Translator


async def setup(bot: Gamemaster) -> None:
    modules = (lobby, playing, planning, looking, table, review, personal, server)
    await bot.tree.set_translator(Translator())
    await bot.add_cog(Router({a: h for module in modules for a, h in module.CONTROLS.items()}))
    bot.tree.add_command(lobby.new_command(bot.presenters.values()))
    bot.tree.add_command(
        table.table_command([*table.SUBCOMMANDS, *lobby.SUBCOMMANDS, *review.SUBCOMMANDS])
    )
    for command in (*playing.COMMANDS, *looking.COMMANDS, *personal.COMMANDS, *server.COMMANDS):
        bot.tree.add_command(command)


__all__ = ["setup"]
