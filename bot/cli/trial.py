"""`gamemaster doctor --channel`: trying, in a real channel, what no simulator can vouch for."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from io import BytesIO
from typing import Any, TypeAlias

import discord

from bot.catalogue import all_presenters
from bot.cli.checkup import logged_in
from bot.cli.cures import NotAsExpected, cure
from bot.cli.failures import FORESEEN, Failure
from bot.cli.findings import Findings
from bot.config.settings import Settings
from bot.controls import DoctorTest
from bot.discord_io import payload, threads
from bot.discord_io.address import learn_gateway
from bot.discord_io.permissions import is_vocal, lacking, needed, words
from bot.pools.render import render
from bot.screens.drawings import BoardDrawing
from bot.screens.scene import speak
from bot.screens.screen import Button, Screen
from bot.store.uptime import shard_of
from renderers import Overlay

Venue: TypeAlias = (
    discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread
)

_CONNECTING = 30
_FEWEST_LOGINS = 100
"""With fewer left for the day, none is spent on this: running out resets the token."""


async def try_channel(settings: Settings, findings: Findings, channel: int, wait: int) -> None:
    """`wait` is how many seconds the host has to press the button."""
    assert settings.discord_token
    trial = _Trial(settings, findings, settings.discord_token.get_secret_value(), wait)
    await trial.run(channel)


def _expect(fact: object) -> None:
    if not fact:
        raise NotAsExpected


async def _edit(message: discord.Message, **changes: Any) -> discord.Message:
    return await message.edit(allowed_mentions=discord.AllowedMentions.none(), **changes)


class _Trial:
    def __init__(self, settings: Settings, findings: Findings, token: str, wait: int) -> None:
        self._settings, self._findings, self._voice = settings, findings, findings.voice
        self._token, self._wait = token, wait
        self._sent: list[discord.PartialMessage] = []
        self._thread: discord.Thread | None = None

    @contextmanager
    def _step(self, step: str, *, quiet: bool = False) -> Iterator[None]:
        """A failure ends the block, and is told with its cure. If `quiet`, success is not told."""
        try:
            yield
        except (*FORESEEN, NotAsExpected) as error:
            self._findings.bad(step, cure(step, error, self._settings, self._voice), error)
        else:
            if not quiet:
                self._findings.good(step)

    async def run(self, channel_id: int) -> None:
        with self._step("channel", quiet=True):
            async with logged_in(self._settings, self._token) as client:
                channel = await client.fetch_channel(channel_id)
                self._findings.note("channel type", str(getattr(channel, "type", None)))
                if not isinstance(channel, Venue | discord.ForumChannel):
                    self._findings.bad("channel", Failure(self._voice("doctor-no-venue")))
                    return
                self._findings.good("channel")
                outer = await self._check_permissions(client, channel)
                try:
                    await self._try_all(client, channel, outer)
                finally:
                    await self._clear_up(client, outer)

    async def _check_permissions(
        self, client: discord.Client, channel: Venue | discord.ForumChannel
    ) -> discord.abc.GuildChannel:
        """Returns the channel that grants them: a thread's parent, or else this one."""
        guild = await client.fetch_guild(channel.guild.id)
        in_thread, forum = (isinstance(channel, k) for k in (discord.Thread, discord.ForumChannel))
        outer = await guild.fetch_channel(getattr(channel, "parent_id", channel.id))
        assert client.user and not isinstance(outer, discord.Thread)
        # As granted. A text channel's own method hides some from those who may only use threads.
        member = await guild.fetch_member(client.user.id)
        granted = discord.abc.GuildChannel.permissions_for(outer, member)
        wanted = needed(in_thread=in_thread, new_thread=forum, forum=forum, vocal=is_vocal(channel))
        if missing := lacking(granted, wanted):
            names = speak(self._voice.language).names(words(missing, forum=forum))
            self._findings.bad("permissions", Failure(self._voice("doctor-lacks", names=names)))
            self._findings.note("missing", ", ".join(missing))
        else:
            self._findings.good("permissions")
        return outer

    async def _try_all(
        self,
        client: discord.Client,
        channel: Venue | discord.ForumChannel,
        outer: discord.abc.GuildChannel,
    ) -> None:
        if isinstance(outer, threads.Parent):
            with self._step("thread"):
                name, opening = self._voice("trial-thread"), self._voice("trial-message")
                self._thread = await threads.open_thread(outer, name, opening)
                if isinstance(outer, discord.ForumChannel):  # A post's first message has its id.
                    self._sent.append(self._thread.get_partial_message(self._thread.id))
                self._sent.append(await self._thread.send(opening, silent=True))
        else:
            self._findings.skipped("thread", "no-threads")
        venue = self._thread if isinstance(channel, discord.ForumChannel) else channel
        if not (venue and (message := await self._try_pictures(venue))):
            self._findings.skipped("press", "no-message")
            return
        control = DoctorTest(int(time.time()) + _CONNECTING + self._wait + 10)
        button = Button(self._voice("trial-button"), control, "🩺", "primary")
        with self._step("press", quiet=True):
            async with self._listening(client, venue.guild.id, str(control)) as press:
                with self._step("buttons"):
                    message = await _edit(message, view=payload.view(Screen("", [[button]])))
                    _expect(message.components)
                if press and not message.components:
                    self._findings.skipped("press", "no-message")
                elif press:
                    await self._await_press(client, press, message)

    async def _try_pictures(self, venue: Venue) -> discord.Message | None:
        text, message = self._voice("trial-message"), None
        with self._step("picture"):
            message = await venue.send(text, file=self._board(0), silent=True)
            self._sent.append(message)
            _expect(message.attachments)
        if message and message.attachments:
            with self._step("edit"):
                edited = await _edit(message, attachments=[file := self._board(1)])
                _expect([each.filename for each in edited.attachments] == [file.filename])
                message = edited
            with self._step("keep"):
                _expect((await _edit(message, content=self._voice("trial-edited"))).attachments)
        elif not message:
            with self._step("message"):
                self._sent.append(message := await venue.send(text, silent=True))
        return message

    def _board(self, seed: int) -> discord.File:
        presenters = all_presenters()
        game = next(iter(presenters.values())).game
        view = game.begin(2, seed=seed).state.view(None)
        data = render(presenters, BoardDrawing(game.id, self._voice.language, view, Overlay()))
        return discord.File(BytesIO(data or b""), f"board-{seed}.png")

    @asynccontextmanager
    async def _listening(
        self, client: discord.Client, guild: int, custom_id: str
    ) -> AsyncIterator["asyncio.Future[discord.Interaction] | None"]:
        """The press to come, on a connection beside any that a running bot has."""
        if not self._wait:
            yield None
            self._findings.skipped("press", "no-wait")
            return
        advised, _, logins = await client.http.get_bot_gateway()
        if logins["remaining"] < _FEWEST_LOGINS:
            yield None
            self._findings.skipped("press", "few-logins")
            return
        await learn_gateway(client)
        count = self._settings.shard_count or advised
        shard = {"shard_id": shard_of(guild, count), "shard_count": count}
        async with logged_in(self._settings, self._token, **shard) as listener:

            def is_ours(interaction: discord.Interaction) -> bool:
                return ("custom_id", custom_id) in (interaction.data or {}).items()

            press = asyncio.ensure_future(listener.wait_for("interaction", check=is_ours))
            connected = asyncio.ensure_future(listener.wait_for("connect"))
            connection = asyncio.create_task(listener.connect(reconnect=False))
            try:
                first = asyncio.FIRST_COMPLETED
                await asyncio.wait([connected, connection], timeout=_CONNECTING, return_when=first)
                if not connected.done():
                    raise (connection.done() and connection.exception()) or TimeoutError
                yield press
            finally:
                for task in (tasks := (press, connected, connection)):
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    async def _await_press(
        self,
        client: discord.Client,
        press: "asyncio.Future[discord.Interaction]",
        message: discord.Message,
    ) -> None:
        print(self._voice("doctor-press", seconds=self._wait, link=message.jump_url), flush=True)
        await asyncio.wait([press], timeout=self._wait)
        if not press.done():
            self._findings.skipped("press", "not-pressed")
            return
        click = press.result()
        with self._step("update"):
            kept, pressed = (click.message or message).attachments, self._voice("trial-pressed")
            answer = await click.response.edit_message(content=pressed, view=None, attachments=kept)
            shown = answer and answer.resource
            _expect(isinstance(shown, discord.Message) and len(shown.attachments) == len(kept))
        if click.response.is_done():
            with self._step("private"):
                text, file = self._voice("trial-private"), self._board(0)
                reply = await click.followup.send(text, file=file, ephemeral=True, wait=True)
                _expect(reply.flags.ephemeral and reply.attachments)
        with self._step("dm"):
            dms = await client.create_dm(click.user)
            self._sent.append(await dms.send(self._voice("trial-dm")))

    async def _clear_up(self, client: discord.Client, outer: discord.abc.GuildChannel) -> None:
        if self._sent:
            with self._step("deletion"):
                deletions = (message.delete() for message in self._sent)
                for outcome in await asyncio.gather(*deletions, return_exceptions=True):
                    if outcome and not isinstance(outcome, discord.NotFound):
                        raise outcome
        if not (thread := self._thread):
            return
        with self._step("tidying", quiet=True):
            if isinstance(outer, discord.TextChannel):
                await _delete_announcement(outer, thread)
            try:
                with suppress(discord.NotFound):  # A post may go with its last message.
                    await thread.delete()
            except discord.Forbidden:  # That takes Manage Threads, even for one's own.
                await thread.edit(archived=True)
                self._findings.skipped("tidying", "thread-kept")


async def _delete_announcement(parent: discord.TextChannel, thread: discord.Thread) -> None:
    """Discord's own line in the channel, that the bot started a thread."""
    with suppress(discord.Forbidden):
        async for message in parent.history(limit=50):
            about = message.reference and message.reference.channel_id
            if message.type is discord.MessageType.thread_created and about == thread.id:
                await message.delete()
