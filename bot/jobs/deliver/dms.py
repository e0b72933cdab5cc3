"""A table's DMs: calls, hands, word of a lost channel, and watchers' boards."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import TypeAlias

import discord

from bot.discord_io import errors
from bot.discord_io.audience import may_see
from bot.discord_io.sender import Compose, SendOptions
from bot.jobs.deliver.delivery import Delivery
from bot.screens import messages
from bot.screens.lobby import lobby_screen
from bot.screens.scene import Scene
from bot.screens.screen import Screen
from bot.store.posts import CHANNEL, Post, Purpose
from bot.tables import calls, watching
from bot.tables.preferences import Preferences
from engines.core.moves import Seat

Update: TypeAlias = Callable[[], Awaitable[None]]
"""Brings one message up to date."""

_MOST_TURNS = 20
"""That a watcher is told of at once: more than a message can hold."""


def private_calls(delivery: Delivery) -> Iterator[Update]:
    return (partial(_call, delivery, seat) for seat in delivery.match.table.people)


def other_dms(delivery: Delivery) -> Iterator[Update]:
    table = delivery.match.table
    yield from (partial(_hand, delivery, seat) for seat in table.people if table.step)
    yield from (partial(_trouble, delivery, seat) for seat in table.people if table.trouble)
    yield from (partial(_watcher, delivery, user) for user in table.watchers)
    for post in delivery.posts.values():
        watches = post.purpose is Purpose.WATCH and post.recipient in table.watchers
        if post.recipient != CHANNEL and not table.seat_of(post.recipient) and not watches:
            yield partial(_departed, delivery, post)


async def _call(delivery: Delivery, seat: Seat) -> None:
    match = delivery.match
    wait, post = match.player(seat).wait, _post(delivery, Purpose.CALL, seat)
    if wait and wait.call > post.call and calls.by_dm(match, seat):
        post.call = wait.call
        options = SendOptions(fresh=True, silent=calls.asleep(match, seat))
        await _to_seat(delivery, seat, post, lambda scene, _: messages.call_screen(scene), options)


async def _hand(delivery: Delivery, seat: Seat) -> None:
    match, post = delivery.match, _post(delivery, Purpose.HAND, seat)
    if not (post.message or post.retired):
        if not (match.table.open and match.preferences_of(seat).reachable):
            return
        scene = delivery.scene("en", seat)
        if not delivery.presenter.hand(scene.voice, scene.view):
            return
        # Recorded before it is sent. If the bot died in between, and the game then ended or the
        # hand emptied, the message would otherwise never be looked at again.
        post.retired = True
        await delivery.referee.store.posts.save(match.table.id, post)

    def screen(scene: Scene, pictures: bool) -> Screen:
        return messages.hand_screen(scene, pictures=pictures)

    # Only the first is news; one sent again because the old can't be edited is not.
    silent = bool(post.sends) or calls.asleep(match, seat)
    await _to_seat(
        delivery, seat, post, screen, SendOptions(silent=silent, edit_only=delivery.settled(post))
    )


async def _trouble(delivery: Delivery, seat: Seat) -> None:
    table, post = delivery.match.table, _post(delivery, Purpose.TROUBLE, seat)
    if table.open and post.bulletin != table.trouble_number:
        post.bulletin = table.trouble_number
        options = SendOptions(fresh=True, silent=calls.asleep(delivery.match, seat))
        await _to_seat(delivery, seat, post, lambda s, _: messages.trouble_screen(s), options)


async def _watcher(delivery: Delivery, user: int) -> None:
    post, match, table = delivery.post(Purpose.WATCH, user), delivery.match, delivery.match.table
    preferences = match.preferences.get(user) or Preferences()
    moment = table.turn if table.open else -1
    if (post.message and post.turn == moment) or not preferences.reachable:
        return
    digest = user in table.digests and table.open
    if digest and post.message and post.bulletin == table.rounds:
        return
    if not await may_see(delivery.client, table.place, user):
        await delivery.referee.change(table.id, lambda match: watching.unwatch(match, user))
        return
    language = preferences.language or table.watchers[user]
    first_turn, post.turn = post.turn or table.turn, moment
    post.bulletin = table.rounds

    async def compose(pictures: bool, names: bool) -> Screen:
        if table.step:
            public = await delivery.public_screen(
                language, first_turn, pictures, names, _MOST_TURNS
            )
        else:
            public = lobby_screen(delivery.scene(language, named=names))
        return messages.watcher_screen(delivery.scene(language), public)

    options = SendOptions(fresh=True, silent=preferences.quiet.covers(match.now))
    await _send(delivery, post, preferences, compose, options)


async def _departed(delivery: Delivery, post: Post) -> None:
    """Someone has left: the hand that they were sent goes blank, and its record goes."""
    if post.purpose is Purpose.HAND:
        blank = messages.departed_screen(delivery.scene(post.language))
        await delivery.sender.sign_off(post, blank, or_delete=True)
    await delivery.referee.store.posts.delete(delivery.match.table.id, post)


def _post(delivery: Delivery, purpose: Purpose, seat: Seat) -> Post:
    return delivery.post(purpose, delivery.match.table.people[seat].id)


async def _to_seat(
    delivery: Delivery,
    seat: Seat,
    post: Post,
    screen: Callable[[Scene, bool], Screen],
    options: SendOptions,
) -> None:
    preferences = delivery.match.preferences_of(seat)
    post.language = delivery.match.language_of(seat)

    async def compose(pictures: bool, names: bool) -> Screen:
        return screen(delivery.scene(post.language, seat, named=names), pictures)

    await _send(delivery, post, preferences, compose, options)


async def _send(
    delivery: Delivery, post: Post, preferences: Preferences, compose: Compose, options: SendOptions
) -> None:
    async def remember(**facts: object) -> None:
        preferences.update(**facts)
        users = delivery.referee.store.users
        await users.change(post.recipient, lambda stored: stored.update(**facts), create=False)

    if not preferences.reachable:
        return
    try:
        if preferences.dm_channel is None:
            channel = await delivery.client.create_dm(discord.Object(post.recipient))
            await remember(dm_channel=channel.id)
        await delivery.sender.show(post, preferences.dm_channel or 0, compose, options)
    except discord.HTTPException as error:
        if error.code not in (*errors.DMS_CLOSED, *errors.TROUBLES):
            raise
        await remember(dms_closed=True, dm_channel=None)
