"""Making one message show one screen, whatever Discord throws back."""

import logging
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import TypeAlias

import discord

from bot.discord_io import errors, payload
from bot.discord_io.mentions import Mentions
from bot.pools.drawing import DrawingPool
from bot.screens.screen import Screen, digest
from bot.store.posts import Post
from bot.store.store import Store
from bot.tables.match import Match
from bot.tables.pace import HOUR

Compose: TypeAlias = Callable[[bool, bool], Awaitable[Screen]]
"""Makes a screen, given whether it may have pictures and whether it may have players' names."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SendOptions:
    """How a screen goes out."""

    fresh: bool = False
    """As a new message, even if the old one shows the same."""
    buried: bool = False
    """The old one has scrolled away: if it has changed, send a new message rather than edit."""
    edit_only: bool = False
    final: bool = False
    """It will never be edited, so whom it pinged need not be kept."""
    ping: Collection[int] = ()
    ping_role: int | None = None
    silent: bool = False
    replacing: Callable[[int], Awaitable[None]] | None = None
    """Told the id of the old message once a new one stands in its place."""


class Sender:
    """Serves one delivery of one table."""

    def __init__(
        self,
        client: discord.Client,
        store: Store,
        drawing: DrawingPool,
        mentions: Mentions,
        match: Match,
        *,
        attempt: int,
    ) -> None:
        """After the first `attempt`, a message may have been sent or edited unrecorded."""
        self._client, self._store, self._drawing = client, store, drawing
        self._mentions, self._match = mentions, match
        self.attempt, self.retry = attempt, attempt > 1
        self._lacks_picture = False

    async def show(self, post: Post, channel: int, compose: Compose, options: SendOptions) -> None:
        """Bring a message up to date, and record what it shows. Raises `HTTPException`."""
        now = self._match.now
        while True:
            pictures, names = now >= post.no_pictures_until, now >= post.no_names_until
            screen = await compose(pictures, names)
            usable = (
                post.message and post.channel == channel and not (options.fresh or post.retired)
            )
            if post.shows(channel, screen.digest) and not (options.fresh or self.retry):
                return
            try:
                in_place = usable and not (options.buried and screen.digest != post.digest)
                whole = self.retry or post.doubtful
                edited = in_place and await self._edit(post, screen, whole=whole)
                if not edited and not options.edit_only:
                    await self._send(post, channel, screen, options)
                break
            except discord.HTTPException as error:
                if error.code == errors.UPLOADS_BARRED and pictures:
                    post.no_pictures_until = now + HOUR
                elif error.code == errors.TEXT_BLOCKED and names:
                    post.no_names_until = now + HOUR
                elif errors.may_pass(error) or error.code in (*errors.TROUBLES, *errors.DMS_CLOSED):
                    raise
                else:
                    # Trying again would fail again.
                    _log.error("Discord refused a %s message: %s", post.purpose, error)
                    return
        post.version, post.digest = self._match.table.version, screen.digest
        post.doubtful = self._lacks_picture
        post.pictures = [picture.name for picture in screen.pictures]
        await self._store.posts.save(self._match.table.id, post)

    async def sign_off(self, post: Post, screen: Screen, *, or_delete: bool = False) -> None:
        """Give a message its last content, and keep no record of that. It may well be gone."""
        if not post.message:
            return
        message = self._message(post)
        try:
            try:
                await message.edit(
                    content=payload.content(screen, self._mentions),
                    view=None,
                    attachments=[],
                    allowed_mentions=discord.AllowedMentions.none(),
                )
            except discord.HTTPException as error:
                if errors.may_pass(error) or isinstance(error, discord.NotFound) or not or_delete:
                    raise
                await message.delete()
        except discord.HTTPException as error:
            if errors.may_pass(error):
                raise

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel).get_partial_message(post.message)

    async def _files(self, screen: Screen) -> list[discord.File]:
        files = await payload.files(self._drawing, screen.pictures)
        self._lacks_picture = len(files) < len(screen.pictures)
        return files

    async def _edit(
        self, post: Post, screen: Screen, *, whole: bool, role: int | None = None
    ) -> bool:
        """Unless `whole`, pictures that the message is known to have are not uploaded again."""
        message = self._message(post)
        same = [picture.name for picture in screen.pictures] == post.pictures and not whole
        files = discord.utils.MISSING if same else await self._files(screen)
        try:
            await message.edit(
                content=payload.content(screen, self._mentions),
                view=payload.view(screen),
                attachments=files,
                # An edit pings nobody, but takes away the mentions that it doesn't allow.
                allowed_mentions=_only(post.mentioned, role),
            )
        except discord.HTTPException as error:
            if error.code not in errors.MESSAGE_UNUSABLE:
                raise
            # Sending its replacement reopens an archived thread. Without this mark, a retry after
            # a crash would then succeed in editing the old message, and leave the new one stale.
            post.retired = True
            await self._store.posts.save(self._match.table.id, post)
            return False
        return True

    async def _send(self, post: Post, channel: int, screen: Screen, options: SendOptions) -> None:
        old = post.message if post.channel == channel else 0
        message = await self._create(post, channel, screen, options)
        if old and options.replacing:
            await options.replacing(old)
        # A repeated nonce returns the first message, which may be out of date, or deleted.
        doubtful = self.retry or message.content != payload.content(screen, self._mentions).strip()
        if doubtful and not await self._edit(post, screen, whole=True, role=options.ping_role):
            await self._create(post, channel, screen, options)
        if options.final:
            post.mentioned = []

    async def _create(
        self, post: Post, channel: int, screen: Screen, options: SendOptions
    ) -> discord.Message:
        table = self._match.table
        # The table's version is left out, so that a retry has the same nonce even after a move.
        occasion = (post.message, post.turn, post.call, post.bulletin)
        message = await self._client.get_partial_messageable(channel).send(
            payload.content(screen, self._mentions),
            view=payload.view(screen),
            files=await self._files(screen),
            allowed_mentions=_only(options.ping, options.ping_role),
            silent=options.silent,
            suppress_embeds=True,
            # If the bot dies before recording this message, sending it again returns the same one.
            nonce=digest(table.id, post.purpose, channel, occasion),
        )
        post.channel, post.message, post.retired = channel, message.id, False
        post.sends, post.sent_at = post.sends + 1, self._match.now
        post.mentioned = [*options.ping]
        return message


def _only(users: Collection[int], role: int | None = None) -> discord.AllowedMentions:
    allowed = [discord.Object(user) for user in dict.fromkeys(users)]
    roles = [discord.Object(role)] if role else False
    return discord.AllowedMentions(everyone=False, roles=roles, users=allowed, replied_user=False)
