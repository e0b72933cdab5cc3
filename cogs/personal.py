"""What is mine wherever I play: `/games`, `/stats`, `/forget-me`."""

import asyncio

from discord import app_commands

from bot.screens.controls import Control, control
from bot.screens.games import games_screen
from bot.screens.screen import Button
from bot.screens.stats import leaders_screen, stats_screen
from bot.tables.scores import leaderboard
from cogs import places
from cogs.routing import ControlHandler, choices, command
from cogs.visit import Visit


@command("games", in_dms=True)
@app_commands.choices(scope=choices("scope", ("mine", "server")))
async def games(visit: Visit, scope: str | None = None) -> None:
    await _list_games(visit, scope == "server", 0)


async def _list_games(visit: Visit, server: bool, page: int) -> None:
    if server:
        everything = await visit.store.tables.in_guild(places.place_of(visit.interaction).guild)
        tables = [
            table
            for table in everything
            if table.seat_of(visit.user) or places.visible(visit.interaction, table.place)
        ]
    else:
        tables = await visit.store.tables.played_by(visit.user)
    scope, presenters = "server" if server else "mine", visit.bot.presenters
    await visit.show(games_screen(presenters, visit.language, tables, visit.user, scope, page))


@command("stats", in_dms=True)
async def stats(visit: Visit) -> None:
    await _show_stats(visit, "")


async def _show_stats(visit: Visit, ranked: str) -> None:
    """My results in every game, or this server's leaderboard for one."""
    presenters, guild = visit.bot.presenters, visit.interaction.guild_id
    if guild and ranked in presenters:
        scores = await visit.store.servers.scores(guild, ranked)
        leaders = await asyncio.to_thread(leaderboard, scores)
        screen = leaders_screen(presenters[ranked], visit.language, leaders)
    else:
        mine = await visit.store.users.scores(visit.user)
        screen = stats_screen(presenters, visit.language, mine, in_server=bool(guild))
    await visit.show(screen)


@command("forget-me", in_dms=True)
async def forget_me(visit: Visit) -> None:
    confirm = Button(visit.voice("button-forget"), control("forget"), style="danger")
    await visit.say("reply-confirm-forget", [confirm])


async def _forget(visit: Visit, click: Control) -> None:
    await visit.referee.forget(visit.user)
    await visit.say("reply-forgotten")


COMMANDS = (games, stats, forget_me)
CONTROLS: dict[str, ControlHandler] = {
    "games": lambda visit, click: _list_games(visit, click.text(0) == "server", click.number(1)),
    "stats": lambda visit, click: _show_stats(visit, click.text(0)),
    "forget": _forget,
}
