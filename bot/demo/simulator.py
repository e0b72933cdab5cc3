"""A Discord server in memory. Every use of simcord's inner parts is here.

simcord's `Env` is made for tests: its clock stands still, and each click waits until the bot has
nothing left to do. The demo joins the bot straight to simcord's model of Discord instead, so that
time passes, computers think and people click all at once, as they do in Discord.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import discord
from simcord import _dpy_internals as wiring
from simcord._clock import Clock
from simcord.backend import Backend, serializers
from simcord.backend.access import channel_accessible
from simcord.gateway import ShardRouter
from simcord.http import FakeHTTPClient, FakeWebhookAdapter
from simcord.interactions import base_payload

from bot.client import Gamemaster
from bot.store.jobs import MESSAGES
from bot.tables.pace import DAY
from engines.core.reading import Json
from renderers import Language, Voice

_USERS = 5
_PATIENCE = 30.0
_FORUM = discord.ChannelType.forum.value
_LOCALES = {"en": discord.Locale.american_english.value, "ja": discord.Locale.japanese.value}


@dataclass(frozen=True)
class Message:
    id: int
    text: str
    sent_at: str
    private: bool
    thinking: bool
    rows: Sequence[Json]
    files: Sequence[Json]
    thread: int | None
    """The thread that it announces, if it is Discord's own word of a new one."""


@dataclass(frozen=True)
class Answer:
    """What an interaction gets besides messages."""

    suggestions: list[Json] | None = None
    form: Json | None = None


class Calendar(Clock):
    """The real time, and as many days as have been skipped."""

    skipped = 0

    def time(self) -> float:
        return time.time() + self.skipped

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.time(), UTC)


class _Cues(list[Any]):
    """simcord logs all that happens, for ever. We keep none of it, but take each as a cue."""

    def __init__(self, cue: Callable[[], None]) -> None:
        self._cue = cue

    def append(self, entry: Any) -> None:
        self._cue()


class Simulator:
    def __init__(self, bot: Gamemaster, calendar: Calendar, voice: Voice) -> None:
        """The first user owns the server. `voice` names what is in it."""
        names = [voice(f"user-{number}") for number in range(1, _USERS + 1)]
        self.calendar = calendar
        self.watchers: set[asyncio.Event] = set()
        """Each is set whenever anything may have changed."""
        self._bot = bot
        self._backend = backend = Backend(clock=calendar)
        backend.transcript = backend.http_requests = _Cues(self._cue)
        backend.bot_user.name = "Gamemaster"
        self._webhooks = FakeWebhookAdapter(backend)
        self.users = {backend.make_user(name).id: name for name in names}
        owner, *others = self.users
        self._guild = backend.create_guild("Demo", owner_id=owner)
        for user in others:
            backend.add_member(self._guild.id, user)
        role = backend.create_role(self._guild.id, voice("role"), mentionable=True)
        self.roles = {role.id: role.name}
        self.main_channel = backend.create_channel(self._guild.id, voice("channel")).id
        self.forum = backend.create_channel(self._guild.id, voice("forum"), type=_FORUM)
        """It has no tab, since only its posts can be written in."""

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        bot, backend, state = self._bot, self._backend, wiring.get_state(self._bot)
        wiring.install_http(bot, FakeHTTPClient(backend, asyncio.get_running_loop()))
        wiring.set_guild_ready_timeout(bot, 0.0)
        state.shard_count, state.shard_ids = 1, [0]
        gateway = ShardRouter(backend, state, bot.dispatch, 1, (0,))
        backend.subscribers.append(gateway.feed)
        async with bot:
            await bot.login("demo")
            wiring.install_shards(bot, gateway.shards)
            gateway.identify(0, replay_guilds=True)
            await bot.wait_until_ready()
            yield

    def channels(self, user: int) -> dict[int, str | None]:
        """The names of all that the user can read. Their DMs come last, with no name."""
        backend = self._backend
        dms = backend.get_dm_channel(user).id
        named = (
            each for each in backend.channels.values() if each.guild_id and each.type != _FORUM
        )
        readable = {c.id: c.name for c in named if channel_accessible(backend, c.id, user)}
        return readable | {dms: None}

    def messages(self, user: int, channel: int) -> list[Message]:
        """What the user sees there, oldest first."""
        loading = discord.MessageFlags.loading.flag
        return [
            Message(
                id=each.id,
                text=each.content,
                sent_at=each.timestamp,
                private=each.is_ephemeral,
                thinking=bool(each.flags & loading),
                rows=each.components,
                files=each.attachments,
                thread=each.system_metadata.channel_id if each.system_metadata else None,
            )
            for each in self._backend.messages.get(channel, {}).values()
            if each.visible_to(user)
        ]

    async def awaited(self, channel: int) -> set[int]:
        """The users that this channel's table is waiting for."""
        if (table := await self._bot.store.tables.in_channel(channel)) is None:
            return set()
        match = await self._bot.referee.read(table)
        people = match.table.people
        return {people[seat].id for seat in match.asked() if seat in people}

    def commands(self, user: int, channel: int) -> list[Json]:
        return self._backend.visible_commands(user_id=user, channel_id=channel)

    def download(self, url: str) -> bytes | None:
        return self._backend.cdn.get(url)

    async def interact(
        self, user: int, channel: int, language: Language, kind: int, data: Json, clicked: int
    ) -> Answer:
        """Send what a Discord client would, and wait for the bot."""
        backend = self._backend
        guild = backend.get_channel(channel).guild_id
        data = data | {"resolved": self._everyone()}
        record, payload = base_payload(
            backend, type=kind, channel_id=channel, guild_id=guild, user_id=user, data=data
        )
        record.initial_response_deadline = None  # A slow laptop must not lose a click.
        payload["locale"] = _LOCALES[language]
        if message := backend.messages.get(channel, {}).get(clicked):
            record.source_message_id = message.id
            payload["message"] = serializers.message_payload(backend, message)
        elif clicked:
            return Answer()
        self._forget_replaced_files()
        wiring.set_webhook_adapter(self._webhooks)  # The tasks that answer inherit it.
        backend.emit("INTERACTION_CREATE", payload)
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                while not record.responded or await self._bot_is_writing():  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        return Answer(record.autocomplete_choices, record.modal)

    async def skip_day(self) -> Answer:
        """Clocks run on, and a week can close, without the wait."""
        await self._bot.store.uptime.forget_beats()
        self.calendar.skipped += DAY
        await self._bot.tick()
        self._cue()
        return Answer()

    async def _bot_is_writing(self) -> bool:
        bot = self._bot
        if bot.interactions:
            return True
        backlog = await bot.store.jobs.backlog(bot.referee.clock())
        return any(backlog[kind][0] for kind in MESSAGES)

    def _everyone(self) -> Json:
        """Whoever a command's option may name."""
        backend, guild = self._backend, self._guild
        return {
            "users": {str(u): serializers.user_payload(backend.users[u]) for u in self.users},
            "members": {
                str(u): serializers.member_payload(backend, guild, guild.members[u])
                for u in self.users
            },
        }

    def _forget_replaced_files(self) -> None:
        messages = (m for channel in self._backend.messages.values() for m in channel.values())
        shown = {file["url"] for message in messages for file in message.attachments}
        files = self._backend.cdn._blobs
        for url in files.keys() - shown:
            del files[url]

    def _cue(self) -> None:
        for watcher in self.watchers:
            watcher.set()
