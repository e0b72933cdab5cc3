"""Slash commands and clicks: read an interaction, call a table, answer.

Each module here is one feature, built from `cogs.core`. The client loads this package by name, as
a discord.py extension.
"""

from bot.client import Gamemaster
from cogs import (
    advance,
    challenge,
    learn,
    lobby,
    looking,
    new,
    organising,
    personal,
    planning,
    playing,
    replay,
    review,
    rules,
    seats,
    server,
    settings,
    table,
    talk,
    typed,
)
from cogs.core.commands import Translator, group
from cogs.core.routing import Router

FEATURES = [
    module.feature
    for module in (
        *(typed, playing, planning, advance, looking, rules, learn, personal, settings, server),
        *(table, seats, new, lobby, organising, replay, review, challenge, talk),
    )
]


async def setup(bot: Gamemaster) -> None:
    await bot.tree.set_translator(Translator())
    await bot.add_cog(Router(FEATURES))
    for command in (
        group("new", map(new.game_command, bot.presenters.values())),
        group("table", (command for each in FEATURES for command in each.table_commands)),
        *(command for each in FEATURES for command in each.commands),
    ):
        bot.tree.add_command(command)


__all__ = ["setup"]
