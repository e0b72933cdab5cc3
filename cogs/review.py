"""`/table replay` and `/table export`."""

from importlib.metadata import version
from io import BytesIO

import discord

from bot.screens.controls import Control
from bot.screens.ending import animation_screen, replay_screen
from bot.screens.screen import Screen
from bot.tables.history import Entry
from bot.tables.match import Match, deny
from cogs.routing import ControlHandler, command, here, on_table
from cogs.visit import Visit
from engines import Record

_UPLOAD_LIMIT = 8 * 2**20
"""Under Discord's 10 MiB, and little enough to load on a phone."""


async def _history(visit: Visit, match: Match) -> list[Entry]:
    return await visit.store.tables.entries(match.table) or deny("not-started")


async def _replay(visit: Visit, match: Match, turn: int = 0) -> None:
    await visit.show(
        replay_screen(visit.scene(match, public=True), await _history(visit, match), turn)
    )


async def _step(visit: Visit, click: Control) -> None:
    await _replay(
        visit, await visit.table(click.number(0)), click.number(1) if click.text(1) else 0
    )


async def _animate(visit: Visit, match: Match) -> None:
    if match.table.open:
        deny("still-running")
    limit = min(_UPLOAD_LIMIT, visit.interaction.filesize_limit)
    scene = visit.scene(match, public=True)
    await visit.show(animation_screen(scene, await _history(visit, match), limit))


async def _export(visit: Visit, match: Match) -> None:
    table = match.table
    if table.open:  # A record holds the seed, and with it every secret.
        deny("still-running")
    moves = tuple(move for entry in await _history(visit, match) for move in entry.moves)
    record = Record(table.game, len(table.players), table.options, table.seed, moves=moves)
    data = BytesIO(record.dump(version("gamemaster")).encode())
    file = discord.File(data, f"{table.game}-{table.id}.json")
    await visit.reply.show(Screen(visit.voice("reply-export", file=file.filename)), [file])


SUBCOMMANDS = (command("replay")(here(_replay)), command("export")(here(_export)))
CONTROLS: dict[str, ControlHandler] = {"replay": _step, "animate": on_table(_animate)}
