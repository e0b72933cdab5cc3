"""The messages of tables that have no channel to hold: a DM's board, and a week's standings."""

import logging
from functools import partial

import discord

from bot.discord_io import errors
from bot.discord_io.sender import SendOptions
from bot.jobs.deliver.delivery import Delivery
from bot.screens.challenge import standings_screen
from bot.screens.screen import Screen
from bot.store.posts import Purpose
from bot.tables.table import Challenge

_log = logging.getLogger(__name__)


async def update_alone(delivery: Delivery) -> None:
    """The game needs neither, so one that Discord refuses is done without."""
    table = delivery.match.table
    try:
        if table.challenge:
            await _standings(delivery, table.challenge)
        elif table.step and table.place.channel:
            await _board(delivery)
    except discord.HTTPException as error:
        if error.code not in (*errors.TROUBLES, *errors.DMS_CLOSED):
            raise
        _log.info("Table %d goes without its message: %s", table.id, error)
        if not table.challenge:  # Asking at every move would get the bot banned.
            for user in table.persons:
                users = delivery.referee.store.users
                await users.change(user, lambda own: own.update(dms_closed=True), create=False)


async def _board(delivery: Delivery) -> None:
    """One message to come back to. It is only ever edited, so that it never buries the panel."""
    match, post = delivery.match, delivery.post(Purpose.BOARD)
    if any(match.preferences_of(seat).dms_closed for seat in match.table.people):
        return
    compose = partial(delivery.public_screen, match.table.language, match.table.turn - 1)
    await delivery.sender.show(post, match.table.place.channel, compose, SendOptions(silent=True))


async def _standings(delivery: Delivery, challenge: Challenge) -> None:
    table, store, post = (
        delivery.match.table,
        delivery.referee.store,
        delivery.post(Purpose.STANDINGS),
    )
    if not challenge.closed or table.open or post.message:
        return
    server = await store.servers.get(table.place.guild)
    if not server.standings_channel:
        return
    tries = await store.tries.of_week(table.place.guild, challenge.week)

    async def compose(pictures: bool, names: bool) -> Screen:
        language, now = server.language or table.language, delivery.match.now
        return standings_screen(
            delivery.presenter, language, challenge.week, tries, now, named=names
        )

    await delivery.sender.show(post, server.standings_channel, compose, SendOptions())
