"""A table's DMs: calls, hands, word of a lost channel, and watchers' boards."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import product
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
from bot.store.jobs import JobKey, JobKind
from bot.store.posts import CHANNEL, Post, Purpose
from bot.tables import calls, watching
from bot.tables.pace import MINUTE
from bot.tables.preferences import Preferences
from engines.core.moves import Seat

Update: TypeAlias = Callable[[], Awaitable[None]]
"""Brings one message up to date."""

_MOST_TURNS = 20
"""That a watcher is told of at once: more than a message can hold."""


def behind(delivery: Delivery) -> Iterator[JobKey]:
    """The jobs that have something to do."""
    table = delivery.match.table
    users = set() if table.alone else {*table.persons, *table.watchers}
    users |= {post.recipient for post in delivery.posts.values()} - {CHANNEL}
    for user, (kind, updates) in product(users, UPDATES.items()):
        if any(updates(delivery, user)):
            yield JobKey(table.id, kind, user)


def _calls(delivery: Delivery, user: int) -> Iterator[Update]:
    """That the table awaits a player, or has lost its channel."""
    match, table = delivery.match, delivery.match.table
    if not (seat := match.seat_for(user)):
        yield from _forget(delivery, user, Purpose.CALL, Purpose.TROUBLE)
        return
    if not match.preferences_of(seat).reachable:
        return
    options = SendOptions(fresh=True, silent=calls.asleep(match, seat))
    tell = partial(_to_seat, delivery, seat, options)
    waits = (match.player(each).wait for each in table.held_with(seat) if calls.by_dm(match, each))
    call, post = (
        max((wait.call for wait in waits if wait), default=0),
        delivery.post(Purpose.CALL, user),
    )
    if call > post.call:
        post.call = call
        yield partial(tell, post, lambda scene, _: messages.call_screen(scene))
    post = delivery.post(Purpose.TROUBLE, user)
    if table.trouble and table.open and post.bulletin != table.trouble_number:
        post.bulletin = table.trouble_number
        yield partial(tell, post, lambda scene, _: messages.trouble_screen(scene))


def _hands(delivery: Delivery, user: int) -> Iterator[Update]:
    match, post = delivery.match, delivery.post(Purpose.HAND, user)
    if not (seat := match.table.seat_of(user)):
        yield from _forget(delivery, user, Purpose.HAND)
        return
    if not match.table.step:
        return
    preferences, scene = match.preferences_of(seat), delivery.scene(match.language_of(seat), seat)
    if not (post.message or post.retired):
        dealt = match.table.open and delivery.presenter.hand(scene.voice, scene.view)
        wanted = preferences.reachable and bool(dealt)
    elif delivery.sender.retry:
        wanted = True
    else:
        wanted = preferences.reachable and not post.shows(
            preferences.dm_channel or 0,
            messages.hand_screen(scene, pictures=match.now >= post.no_pictures_until).digest,
        )
    if wanted:
        yield partial(_hand, delivery, seat, post)


async def _hand(delivery: Delivery, seat: Seat, post: Post) -> None:
    match = delivery.match
    if not post.message or delivery.sender.retry:
        # Recorded first. If the bot died after sending, or the DMs have closed since the last
        # attempt, the message might otherwise never be looked at again.
        post.retired, post.doubtful = post.retired or not post.message, True
        await delivery.referee.store.posts.save(match.table.id, post)

    def screen(scene: Scene, pictures: bool) -> Screen:
        return messages.hand_screen(scene, pictures=pictures)

    # Only the first is news; one sent again because the old can't be edited is not.
    silent = bool(post.sends) or calls.asleep(match, seat)
    options = SendOptions(silent=silent, edit_only=delivery.settled(post))
    await _to_seat(delivery, seat, options, post, screen)


def _watchers(delivery: Delivery, user: int) -> Iterator[Update]:
    post, table = delivery.post(Purpose.WATCH, user), delivery.match.table
    if user not in table.watchers:
        yield from _forget(delivery, user, Purpose.WATCH)
        return
    preferences = delivery.match.preferences.get(user) or Preferences()
    moment = table.turn if table.open else -1
    has_digest = user in table.digests and table.open and post.bulletin == table.rounds
    if preferences.reachable and not (post.message and (post.turn == moment or has_digest)):
        yield partial(_watcher, delivery, post, preferences, moment)


async def _watcher(delivery: Delivery, post: Post, preferences: Preferences, moment: int) -> None:
    match, table, user = delivery.match, delivery.match.table, post.recipient
    if not await may_see(delivery.client, table.place, user):
        await delivery.referee.change(table.id, lambda match: watching.unwatch(match, user))
        return
    language = preferences.language or table.watchers[user]
    first_turn, post.turn = post.turn or table.turn, moment
    post.bulletin = table.rounds

    async def compose(pictures: bool, names: bool) -> Screen:
        # A table's watchers are served one after another, and nearly all get the same.
        key = (table.id, table.version, match.now // MINUTE, language, first_turn, pictures, names)
        if screen := delivery.watched.get(key):
            return screen
        if table.step:
            public = await delivery.public_screen(
                language, first_turn, pictures, names, _MOST_TURNS
            )
        else:
            public = lobby_screen(delivery.scene(language, named=names))
        screen = delivery.watched[key] = messages.watcher_screen(delivery.scene(language), public)
        return screen

    options = SendOptions(fresh=True, silent=preferences.quiet.covers(match.now))
    await _send(delivery, post, preferences, compose, options)


UPDATES = {JobKind.CALL: _calls, JobKind.HAND: _hands, JobKind.WATCH: _watchers}
"""For each kind of job, what it has to do for one user."""


def _forget(delivery: Delivery, user: int, *purposes: Purpose) -> Iterator[Update]:
    posts = (delivery.posts.get((purpose, user)) for purpose in purposes)
    return (partial(_departed, delivery, post) for post in posts if post)


async def _departed(delivery: Delivery, post: Post) -> None:
    """Someone has left: the hand that they were sent goes blank, and its record goes."""
    if post.purpose is Purpose.HAND:
        blank = messages.departed_screen(delivery.scene(post.language))
        await delivery.sender.sign_off(post, blank, or_delete=True)
    await delivery.referee.store.posts.delete(delivery.match.table.id, post)


async def _to_seat(
    delivery: Delivery,
    seat: Seat,
    options: SendOptions,
    post: Post,
    screen: Callable[[Scene, bool], Screen],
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
