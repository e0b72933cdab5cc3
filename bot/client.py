"""The Discord client, and all that it holds together."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Executor
from functools import partial
from typing import Any

import discord
from cachetools import TTLCache
from discord.ext import commands, tasks

from bot.catalogue import Presenters
from bot.discord_io.limits import Limit, Logins
from bot.discord_io.mentions import Mentions
from bot.discord_io.throttle import MAX_ANIMATIONS, MAX_HINTS, Throttle, Waitlist
from bot.jobs.deliver import Deliverer
from bot.jobs.review import review
from bot.jobs.think import think
from bot.jobs.wake import wake
from bot.jobs.worker import Worker
from bot.pools.drawing import DrawingPool
from bot.pools.render import render
from bot.pools.thinking import ThinkingPool
from bot.referee import Referee
from bot.screens.screen import digest
from bot.store.database import StoreError
from bot.store.jobs import JobKind
from bot.store.uptime import shard_of
from engines.core.reading import Json

SHUTDOWN_PATIENCE = 8.0
VOUCHED_FOR = 15.0

_log = logging.getLogger(__name__)

# Or else every start would warn a host that voice libraries are missing.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Gamemaster(commands.AutoShardedBot):
    def __init__(
        self,
        referee: Referee,
        presenters: Presenters,
        host_options: Mapping[str, Json] | None = None,
        *,
        stand_in: Executor | None = None,
        logins: Logins | None = None,
        requests: Limit | None = None,
        tick_seconds: float = 1,
        **options: Any,
    ) -> None:
        """`host_options` are by game. A `stand_in` thinks and draws in place of other processes."""
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            # A user's own install would bring commands from where the bot can post nothing.
            allowed_installs=discord.app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            **options,
        )
        self.referee, self.store = referee, referee.store
        self.presenters = presenters
        self.host_options = host_options or {}
        self.drawing = DrawingPool(partial(render, presenters), stand_in)
        self.thinking = ThinkingPool(stand_in)
        self.mentions = Mentions()
        self.throttle = Throttle()
        self.hints = Waitlist("hint", MAX_HINTS)
        self.animations = Waitlist("animation", MAX_ANIMATIONS)
        self.vouched = TTLCache[tuple[int, int], bool](10_000, VOUCHED_FOR, referee.clock)
        """(table, user) for those just found to be in its server, while they tap in a DM."""
        deliverer = Deliverer(self, referee, presenters, self.drawing, self.mentions, requests)
        self.worker = Worker(
            referee,
            {
                **deliverer.handlers(),
                JobKind.WAKE: partial(wake, self, referee),
                JobKind.THINK: partial(think, referee, self.thinking),
                JobKind.REVIEW: partial(review, referee, self.thinking),
            },
        )
        self.interactions: set[asyncio.Task[Any]] = set()
        """The interactions in hand."""
        self.stopping = False
        """Once it is set, new interactions are turned away."""
        self.connected: set[int] = set()
        """The shards that can take clicks."""
        self._logins = logins or Logins(None)
        self._ticker = tasks.loop(seconds=tick_seconds)(self.tick)
        self._packer = tasks.loop(seconds=1)(self._pack)

    async def setup_hook(self) -> None:
        await self.load_extension("cogs")
        await self._sync_commands()
        self._ticker.start()
        self._packer.start()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        try:
            limits = await self.fetch_session_start_limits()
        except discord.GatewayNotFound:  # If the token is at fault, the gateway will say so.
            limits = None
        await self._logins.turn(shard_id or 0, limits)

    async def tick(self) -> None:
        await self._carry_on_after(lambda: self.worker.tick(self.connected, self.shard_count or 1))

    async def _pack(self) -> None:
        await self._carry_on_after(self.store.archives.pack_some)

    async def _carry_on_after(self, chore: Callable[[], Awaitable[None]]) -> None:
        """It never raises, since that would stop the chore's loop."""
        try:
            await chore()
        except StoreError as error:
            _log.warning("The database is not answering: %s", error)
            await asyncio.sleep(1)  # Ticks come oftener than a log needs to hear of it.
        except Exception:
            _log.exception("A tick failed")

    async def finish(self) -> None:
        """Answer the clicks in hand, deliver what they caused, and disconnect."""
        self._ticker.cancel()
        self.stopping = True
        _log.info("Stopping")
        if self.interactions:
            await asyncio.wait(self.interactions, timeout=SHUTDOWN_PATIENCE / 2)
        await self.worker.stop(SHUTDOWN_PATIENCE / 2)
        if self.interactions:  # Those that are being turned away.
            await asyncio.wait(self.interactions, timeout=1)
        await self.close()

    async def close(self) -> None:
        self._ticker.cancel()
        self._packer.cancel()
        self.thinking.close()
        self.drawing.close()
        await super().close()

    async def on_shard_connect(self, shard: int) -> None:
        self.connected.add(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self.connected.add(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.connected.discard(shard)

    async def on_ready(self) -> None:
        """Servers may have added or removed the bot while it was away."""
        shards = set(self.shards)
        here = {guild.id for guild in self.guilds}
        known = await self.store.servers.known()
        mine = [guild for guild in known if shard_of(guild, self.shard_count or 1) in shards]
        left = [guild for guild in mine if known[guild] and guild not in here]
        await self.store.servers.mark(left, self.referee.clock())
        await self.store.servers.mark([g for g in mine if not known[g] and g in here], None)
        _log.info("Ready in %d servers", len(here))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.servers.mark([guild.id], None)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A chosen channel may have been deleted, even while the bot was off."""
        there = {channel.id for channel in guild.channels}
        if (await self.store.servers.get(guild.id)).chosen - there:
            await self.store.servers.change(guild.id, lambda server: server.keep_only(there))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.servers.mark([guild.id], self.referee.clock())

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.id)
        await self.on_guild_available(channel.guild)
        if isinstance(channel, discord.TextChannel | discord.ForumChannel):
            for table in await self.store.tables.in_guild(channel.guild.id):
                if table.place.parent == channel.id and table.holds_channel:
                    await self.referee.lose_channel(table.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose(thread.thread_id)

    async def _lose(self, channel: int) -> None:
        if table := await self.store.tables.in_channel(channel, only_open=True):
            await self.referee.lose_channel(table, channel)

    async def _sync_commands(self) -> None:
        """Discord limits how often commands are sent, so they go only when they have changed."""
        tree, translator = self.tree, self.tree.translator
        assert translator
        listing = [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]
        name, value = f"commands:{self.application_id}", digest(json.dumps(listing, sort_keys=True))
        ids = await self.store.recall(f"{name}:ids")
        if ids is None or await self.store.recall(name) != value:
            ids = json.dumps({command.name: command.id for command in await tree.sync()})
            await self.store.remember(f"{name}:ids", ids)
            await self.store.remember(name, value)
        self.mentions.learn(listing, json.loads(ids))
