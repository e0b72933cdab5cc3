"""A table's messages in its channel: the lobby, and then the board."""

import logging
from functools import partial

import discord

from bot.discord_io import errors
from bot.discord_io.sender import SendOptions
from bot.jobs.deliver.delivery import Delivery
from bot.screens.lobby import lobby_screen
from bot.screens.screen import Screen
from bot.store.posts import Purpose
from bot.tables import clocks, seating
from bot.tables.match import Match
from bot.tables.table import MINUTE, Status

BURIED_AFTER = 10 * MINUTE
"""A board this old has probably scrolled away, so a change is posted anew and not edited in."""

_log = logging.getLogger(__name__)


async def update_channel(delivery: Delivery) -> None:
    table = delivery.match.table
    if table.trouble:
        return
    try:
        if table.step:
            await _board(delivery)
        await _lobby(delivery)
    except discord.HTTPException as error:
        if (trouble := errors.TROUBLES.get(error.code)) is None:
            raise
        _log.info("Table %d has lost its channel: %s", table.id, error)

        def record(match: Match) -> None:
            if match.table.place == table.place:
                seating.lose_channel(match, trouble)

        await delivery.referee.change(table.id, record)


async def _lobby(delivery: Delivery) -> None:
    post, table = delivery.post(Purpose.LOBBY), delivery.match.table
    over = table.status is not Status.LOBBY
    if over and not post.message:
        return

    async def compose(pictures: bool, names: bool) -> Screen:
        return lobby_screen(delivery.scene(table.language, named=names))

    await delivery.sender.show(post, table.place.channel, compose, SendOptions(edit_only=over))
    if over:
        await delivery.referee.store.posts.delete(table.id, post)


async def _board(delivery: Delivery) -> None:
    post, match, table = delivery.post(Purpose.BOARD), delivery.match, delivery.match.table
    called = {
        seat: person.id
        for seat, person in table.people.items()
        if (wait := match.player(seat).wait) and wait.call > post.call
        if not clocks.called_by_dm(match, seat)
    }
    awake = [user for seat, user in called.items() if not clocks.asleep(match, seat)]
    fresh = bool(called) or (post.turn, post.bulletin) != (table.turn, table.bulletins)
    if fresh:
        post.first_turn = min(post.turn, table.turn - 1)
    post.turn, post.bulletin, post.call = table.turn, table.bulletins, table.calls
    options = SendOptions(
        fresh=fresh,
        buried=table.open and match.now - post.sent_at >= BURIED_AFTER,
        ping=awake or [*called.values()],
        silent=bool(called) and not awake,
    )
    compose = partial(delivery.public_screen, table.language, post.first_turn)
    await delivery.sender.show(post, table.place.channel, compose, options)
