"""A table's messages in its channel: the lobby, and then the board."""

import logging
from collections.abc import Sequence
from functools import partial

import discord

from bot.discord_io import errors
from bot.discord_io.sender import SendOptions
from bot.jobs.deliver.alone import update_alone
from bot.jobs.deliver.delivery import Delivery
from bot.screens.lobby import lobby_screen
from bot.screens.messages import moved_screen
from bot.screens.organising import advert_screen, invitation_screen
from bot.screens.screen import Screen
from bot.store.jobs import JobKey, JobKind
from bot.store.posts import CHANNEL, Post, Purpose
from bot.tables import calls, seating
from bot.tables.outcome import moving_until
from bot.tables.pace import MINUTE
from bot.tables.player import Person
from bot.tables.table import Status, Trouble

BURIED_AFTER = 10 * MINUTE
"""A board this old has probably scrolled away, so a change is posted anew and not edited in."""
BURIED_MOVES = 10
"""Nobody is watching such a board, so it waits for a pause, the turn's end or this many moves."""
_ADVERT_ATTEMPTS = 4

_log = logging.getLogger(__name__)


async def update_channel(delivery: Delivery) -> None:
    table = delivery.match.table
    if table.alone:
        await update_alone(delivery)
        return
    if table.trouble:
        return
    try:
        if table.step:
            await _board(delivery)
        await _lobby(delivery)
        await _invitations(delivery)
    except discord.HTTPException as error:
        if (trouble := errors.TROUBLES.get(error.code)) is None:
            raise
        _log.info("Table %d has lost its channel: %s", table.id, error)
        await _lose(delivery, trouble)


async def _lose(delivery: Delivery, trouble: Trouble) -> None:
    """Players who were told of a loss, and have seen nothing there since, are not told again."""
    table = delivery.match.table
    posts = (await delivery.referee.store.posts.of(table.id)).values()
    told = max((post.version for post in posts if post.purpose is Purpose.TROUBLE), default=0)
    never_back = bool(told) and all(
        post.channel == table.place.channel and post.version < told
        for post in posts
        if post.recipient == CHANNEL
    )
    lose = partial(
        seating.lose_channel, channel=table.place.channel, trouble=trouble, told=never_back
    )
    await delivery.referee.change(table.id, lose)


async def _leave_link(delivery: Delivery, post: Post) -> None:
    """The table has moved, so its last message in the old channel says where to."""
    table = delivery.match.table
    if post.channel != table.place.channel:
        await delivery.sender.sign_off(post, moved_screen(delivery.scene(table.language)))


async def _lobby(delivery: Delivery) -> None:
    post, table = delivery.post(Purpose.LOBBY), delivery.match.table
    over = table.status is not Status.LOBBY
    if over and not post.message:
        return

    async def compose(pictures: bool, names: bool) -> Screen:
        return lobby_screen(delivery.scene(table.language, named=names))

    rematch = (each.person for each in table.invited if not (each.invited_in or post.sends))
    invited = [person.id for person in rematch if person]
    await _leave_link(delivery, post)
    options = SendOptions(edit_only=over, ping=invited)
    await delivery.sender.show(post, table.place.channel, compose, options)
    if over:
        await delivery.referee.store.posts.delete(table.id, post)


async def _invitations(delivery: Delivery) -> None:
    """Each call to a lobby is a message of its own, sent once and never edited."""
    post, table = delivery.post(Purpose.INVITATION), delivery.match.table
    if table.status is not Status.LOBBY:
        return
    for call in range(post.call + 1, table.calls + 1):
        people = [each.person for each in table.invited if each.person and each.invited_in == call]
        role = table.advert.role if table.advert and table.advert.call == call else None
        if people or role:
            post.call = call
            night = (delivery.match.preferences.get(person.id) for person in people)
            asleep = all(each and each.rest.covers(delivery.match.now) for each in night)
            ping = [person.id for person in people]
            options = SendOptions(
                fresh=True, final=True, ping=ping, ping_role=role, silent=asleep and not role
            )
            compose = partial(_call_to_lobby, delivery, people, role)
            try:
                await delivery.sender.show(post, table.place.channel, compose, options)
            except discord.DiscordServerError:
                # Discord can fail for good on a large role's ping, which must not hold up the rest.
                if not (role and delivery.sender.attempt >= _ADVERT_ATTEMPTS):
                    raise
                _log.warning("Table %d could not ping its role", table.id)
                await delivery.referee.store.posts.save(table.id, post)


async def _call_to_lobby(
    delivery: Delivery, people: Sequence[Person], role: int | None, pictures: bool, names: bool
) -> Screen:
    scene = delivery.scene(delivery.match.table.language, named=names)
    return advert_screen(scene, role) if role else invitation_screen(scene, people)


async def _put_off(delivery: Delivery, buried: Post) -> bool:
    """Come back to a buried board later, if its player is still moving. Returns whether so."""
    match, table = delivery.match, delivery.match.table
    until = moving_until(match)
    if (
        until <= match.now
        or delivery.sender.retry
        or table.version >= buried.version + BURIED_MOVES
    ):
        return False
    await delivery.referee.store.jobs.ask([JobKey(table.id, JobKind.DELIVER)], until)
    return True


async def _board(delivery: Delivery) -> None:
    post, match, table = delivery.post(Purpose.BOARD), delivery.match, delivery.match.table
    called = calls.in_channel_since(match, post.call)
    same_turn = post.turn == table.turn and bool(post.message)
    fresh = bool(called) or (post.turn, post.bulletin) != (table.turn, table.bulletins)
    # The channel may be another table's by now. Release 0.1.0 didn't note when it gave one up.
    fresh &= not (delivery.settled(post) and table.left_channel_in)
    buried = table.holds_channel and match.now - post.sent_at >= BURIED_AFTER
    if buried and same_turn and not fresh and await _put_off(delivery, post):
        return
    if fresh and not same_turn:
        post.first_turn = min(post.turn, table.turn - 1)
    post.turn, post.bulletin, post.call = table.turn, table.bulletins, table.calls

    async def remove(message: int) -> None:
        await delivery.referee.ask(JobKey(table.id, JobKind.REMOVE, message))

    awake = [seat for seat in called if not calls.asleep(match, seat)]
    # Removing a board takes its mentions away, so one that pings nobody repeats them silently.
    unanswered = calls.unanswered(match) if same_turn else []
    mentioned = awake or called or unanswered
    options = SendOptions(
        fresh=fresh,
        buried=buried,
        edit_only=delivery.settled(post) and not fresh,
        ping=[table.people[seat].id for seat in mentioned],
        silent=bool(mentioned) and not awake,
        replacing=remove if same_turn else None,
    )
    compose = partial(delivery.public_screen, table.language, post.first_turn)
    await _leave_link(delivery, post)
    await delivery.sender.show(post, table.place.channel, compose, options)
