"""Delivery that catches up: whatever is behind, and would look different, is brought up to date."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
import discord

from bot.delivery import errors
from bot.delivery.audience import may_see
from bot.delivery.easel import Easel
from bot.delivery.postman import Compose, Manner, Postman
from bot.referee import Referee
from bot.screens import messages
from bot.screens.board import board_screen
from bot.screens.ending import final_screen
from bot.screens.lobby import lobby_screen
from bot.screens.recap import Recap
from bot.screens.scene import Scene
from bot.screens.screen import Screen
from bot.store.jobs import Job
from bot.store.posts import CHANNEL, Post, Purpose
from bot.tables import clocks, seating
from bot.tables.match import Match
from bot.tables.preferences import Preferences
from bot.tables.table import MINUTE, Status
from bot.worker import TryLater
from engines.core.moves import Seat
from renderers import Language, Presenter

BURIED_AFTER = 10 * MINUTE

_log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self,
        client: discord.Client,
        referee: Referee,
        presenters: Mapping[str, Presenter[Any]],
        easel: Easel,
    ) -> None:
        self.client, self.referee, self.presenters, self.easel = client, referee, presenters, easel

    async def deliver(self, job: Job) -> None:
        match = await self.referee.read(job.table)
        posts = await self.referee.store.posts.of(job.table)
        await _Round(self, match, posts, retry=job.attempts > 1).run()


class _Round:
    """One look at all that should be showing for one version of a table."""

    def __init__(
        self, courier: Courier, match: Match, posts: dict[tuple[Purpose, int], Post], *, retry: bool
    ) -> None:
        self._client, self._referee = courier.client, courier.referee
        self._store = courier.referee.store
        self._presenter = courier.presenters[match.table.game]
        self._match, self._table, self._posts = match, match.table, posts
        self._postman = Postman(courier.client, self._store, courier.easel, match, retry=retry)

    async def run(self) -> None:
        """One message that fails holds up none of the others."""
        table = self._table
        seated = {person.id for person in table.people.values()}
        errands: list[Callable[[], Awaitable[None]]] = [
            *(partial(self._call, seat) for seat in table.people),
            self._channel,
            *(partial(self._hand, seat) for seat in table.people if table.step),
            *(partial(self._trouble, seat) for seat in table.people if table.trouble),
            *(partial(self._watcher, user) for user in table.watchers if table.step),
            *(
                partial(self._part_with, post)
                for post in self._posts.values()
                if post.recipient not in (CHANNEL, *seated)
                if post.purpose is not Purpose.WATCH or post.recipient not in table.watchers
            ),
        ]
        faults = []
        for errand in errands:
            try:
                await errand()
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                faults.append(error)
        if faults:
            raise TryLater(str(faults[0]))

    # The channel.

    async def _channel(self) -> None:
        if self._table.trouble:
            return
        try:
            if self._table.step:
                await self._board()
            await self._lobby()
        except discord.HTTPException as error:
            if (trouble := errors.TROUBLES.get(error.code)) is None:
                raise
            _log.info("Table %d has lost its channel: %s", self._table.id, error)

            def record(match: Match) -> None:
                if match.table.place == self._table.place:
                    seating.lose_channel(match, trouble)

            await self._referee.change(self._table.id, record)

    async def _lobby(self) -> None:
        post, table = self._post(Purpose.LOBBY), self._table
        over = table.status is not Status.LOBBY
        if over and not post.message:
            return

        async def compose(pictures: bool, names: bool) -> Screen:
            return lobby_screen(self._scene(table.language, named=names))

        await self._postman.show(post, table.place.channel, compose, Manner(edit_only=over))
        if over:
            await self._store.posts.delete(table.id, post)

    async def _board(self) -> None:
        post, table = self._post(Purpose.BOARD), self._table
        called = {
            seat: person.id
            for seat, person in table.people.items()
            if (wait := table.players[seat - 1].wait) and wait.call > post.call
            if not self._called_by_dm(seat)
        }
        awake = [user for seat, user in called.items() if not self._asleep(seat)]
        fresh = bool(called) or (post.turn, post.bulletin) != (table.turn, table.bulletins)
        if fresh:
            post.first_turn = min(post.turn, table.turn - 1)
        post.turn, post.bulletin, post.call = table.turn, table.bulletins, table.calls
        manner = Manner(
            fresh=fresh,
            buried=table.open and self._match.now - post.sent_at >= BURIED_AFTER,
            ping=awake or [*called.values()],
            silent=bool(called) and not awake,
        )
        compose = partial(self._public, table.language, post.first_turn)
        await self._postman.show(post, table.place.channel, compose, manner)

    async def _public(
        self, language: Language, first_turn: int, pictures: bool, names: bool
    ) -> Screen:
        scene = self._scene(language, named=names)
        if not self._table.open:
            entries = await self._store.tables.entries(self._table)
            return final_screen(scene, entries, pictures=pictures)
        recap = await Recap.load(self._store, self._match, first_turn)
        return board_screen(scene, recap, pictures=pictures)

    # DMs.

    async def _call(self, seat: Seat) -> None:
        wait, post = self._match.player(seat).wait, self._post(Purpose.CALL, self._user(seat))
        if wait and wait.call > post.call and self._called_by_dm(seat):
            post.call = wait.call
            manner = Manner(fresh=True, silent=self._asleep(seat))
            await self._dm_seat(seat, post, lambda scene, _: messages.call_screen(scene), manner)

    async def _hand(self, seat: Seat) -> None:
        post = self._post(Purpose.HAND, self._user(seat))
        scene = self._scene("en", seat)
        due = self._table.open and self._presenter.hand(scene.voice, scene.view)
        if (
            due
            and not (post.message or post.retired)
            and self._match.preferences_of(seat).reachable
        ):
            # Noted first, or one that went out unrecorded would outlast the cards or the game.
            post.retired = True
            await self._store.posts.save(self._table.id, post)
        if post.message or post.retired:
            await self._dm_seat(
                seat,
                post,
                lambda scene, pictures: messages.hand_screen(scene, pictures=pictures),
                # Only the first is news; one sent again because the old can't be edited is not.
                Manner(silent=bool(post.sends) or self._asleep(seat)),
            )

    async def _trouble(self, seat: Seat) -> None:
        post = self._post(Purpose.TROUBLE, self._user(seat))
        if self._table.open and post.bulletin != self._table.trouble_number:
            post.bulletin = self._table.trouble_number
            manner = Manner(fresh=True, silent=self._asleep(seat))
            await self._dm_seat(seat, post, lambda scene, _: messages.trouble_screen(scene), manner)

    async def _watcher(self, user: int) -> None:
        post, table = self._post(Purpose.WATCH, user), self._table
        preferences = self._match.preferences.get(user) or Preferences()
        moment = table.turn if table.open else -1
        if (post.message and post.turn == moment) or not preferences.reachable:
            return
        if not await may_see(self._client, table.place, user):
            await self._referee.change(table.id, lambda match: match.table.watchers.pop(user, None))
            return
        language = preferences.language or table.watchers[user]
        first_turn, post.turn = post.turn or table.turn, moment

        async def compose(pictures: bool, names: bool) -> Screen:
            public = await self._public(language, first_turn, pictures, names)
            return messages.watcher_screen(self._scene(language), public)

        silent = preferences.quiet.covers(self._match.now)
        await self._dm(post, preferences, compose, Manner(fresh=True, silent=silent))

    async def _part_with(self, post: Post) -> None:
        """Someone has left: the hand that they were sent goes blank, and its record goes."""
        if post.purpose is Purpose.HAND:

            async def compose(pictures: bool, names: bool) -> Screen:
                return messages.departed_screen(self._scene(post.language))

            with suppress(discord.Forbidden, discord.NotFound):
                await self._postman.show(post, post.channel, compose, Manner(edit_only=True))
        await self._store.posts.delete(self._table.id, post)

    async def _dm_seat(
        self, seat: Seat, post: Post, screen: Callable[[Scene, bool], Screen], manner: Manner
    ) -> None:
        preferences = self._match.preferences_of(seat)
        post.language = preferences.language or self._table.people[seat].language

        async def compose(pictures: bool, names: bool) -> Screen:
            return screen(self._scene(post.language, seat, named=names), pictures)

        await self._dm(post, preferences, compose, manner)

    async def _dm(
        self, post: Post, preferences: Preferences, compose: Compose, manner: Manner
    ) -> None:
        if not preferences.reachable:
            return
        try:
            if preferences.dm_channel is None:
                channel = await self._client.create_dm(discord.Object(post.recipient))
                await self._learn(post.recipient, preferences, dm_channel=channel.id)
            await self._postman.show(post, preferences.dm_channel or 0, compose, manner)
        except discord.HTTPException as error:
            if error.code not in (*errors.DMS_CLOSED, *errors.TROUBLES):
                raise
            await self._learn(post.recipient, preferences, dms_closed=True, dm_channel=None)

    async def _learn(self, user: int, loaded: Preferences, **facts: object) -> None:
        def update(preferences: Preferences) -> None:
            for name, value in facts.items():
                setattr(preferences, name, value)

        update(loaded)
        await self._store.users.change(user, update, create=False)

    # Small questions.

    def _called_by_dm(self, seat: Seat) -> bool:
        wait, preferences = self._match.player(seat).wait, self._match.preferences_of(seat)
        wants = preferences.remind_by_dm and preferences.reachable
        return wait is not None and (wait.unnamed or (wants and wait.reminders > 0))

    def _asleep(self, seat: Seat) -> bool:
        return clocks.quiet_hours(self._match, seat).covers(self._match.now)

    def _user(self, seat: Seat) -> int:
        return self._table.people[seat].id

    def _post(self, purpose: Purpose, recipient: int = CHANNEL) -> Post:
        return self._posts.get((purpose, recipient)) or Post(purpose=purpose, recipient=recipient)

    def _scene(self, language: Language, seat: Seat | None = None, *, named: bool = True) -> Scene:
        return Scene(self._match, self._presenter, language, seat, named=named)
