"""Asking Discord who is still in a server, and whether a channel is still there.

Events about members need a privileged intent, and those about bans a moderator's permission.
Asking for one member by id needs neither. If Discord doesn't answer, nothing is concluded.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import aiohttp
import discord

from bot.discord_io import errors
from bot.referee import Referee
from bot.screens.scene import tidy_name
from bot.tables import seating
from bot.tables.match import Match
from bot.tables.player import Person

_NO_ANSWER = (discord.HTTPException, aiohttp.ClientError, OSError)


async def roll_call(
    client: discord.Client, referee: Referee, match: Match, people: Iterable[Person]
) -> Match:
    """Open the seats of those who have left or been banned, and bring names up to date."""
    for person in {each.id: each for each in people if match.table.place.guild}.values():
        try:
            member = await client.http.get_member(match.table.place.guild, person.id)
        except _NO_ANSWER as error:
            if getattr(error, "code", 0) in errors.NOT_A_MEMBER:
                match = await referee.change(
                    match.table.id, partial(seating.depart, user=person.id)
                )
            continue
        user = member["user"]
        name = tidy_name(member.get("nick") or user.get("global_name") or user["username"])
        if name != person.name:
            match = await referee.rename(match, person.model_copy(update={"name": name}))
    return match


async def check_channel(client: discord.Client, referee: Referee, table: int, channel: int) -> None:
    """For one that was deleted while the bot was away. Archived threads are not in the cache."""
    with suppress(*_NO_ANSWER):
        try:
            client.get_channel(channel) or await client.fetch_channel(channel)
        except discord.NotFound:
            await referee.lose_channel(table, channel)
