"""One interaction: who it is from, which table it is about, and what to say if it goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeAlias

import aiohttp
import discord

from bot.client import Gamemaster
from bot.delivery import errors
from bot.screens.scene import Scene, speak, tidy_name
from bot.screens.screen import Row, Screen
from bot.store.database import StoreError
from bot.store.tables import Corrupt
from bot.tables import seating
from bot.tables.match import Match, deny
from bot.tables.preferences import Preferences
from bot.tables.table import Person
from cogs.places import missing_permissions
from cogs.reply import Reply
from engines import Refusal
from renderers import Language, Voice

Interaction: TypeAlias = discord.Interaction[Gamemaster]

_log = logging.getLogger(__name__)


def client_language(interaction: Interaction) -> Language:
    return "ja" if interaction.locale is discord.Locale.japanese else "en"


class Visit:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.referee, self.store = self.bot.referee, self.bot.store
        self.user = interaction.user.id
        self.preferences = Preferences()
        self.reply = Reply(interaction, self.bot.easel)
        self._match: Match | None = None

    @property
    def language(self) -> Language:
        return self.preferences.language or client_language(self.interaction)

    @property
    def voice(self) -> Voice:
        """Knows the game's words and the players' names, once a table has been read."""
        return self.scene(self._match).voice if self._match else speak(self.language)

    @property
    def person(self) -> Person:
        name = tidy_name(self.interaction.user.display_name)
        return Person(id=self.user, name=name, language=client_language(self.interaction))

    def manages(self, match: Match) -> bool:
        """Whether the user can manage the table's channel, which must be the one they are in."""
        permissions, place = self.interaction.permissions, match.table.place
        if self.interaction.channel_id != place.channel:
            return False
        return permissions.manage_channels or (bool(place.parent) and permissions.manage_threads)

    def scene(self, match: Match, *, public: bool = False) -> Scene:
        seat = None if public else match.table.seat_of(self.user)
        return Scene(match, self.bot.presenters[match.table.game], self.language, seat)

    async def table_here(self) -> Match:
        """This channel's open table, or else its latest."""
        table = await self.store.tables.in_channel(self.interaction.channel_id or 0)
        return await self.table(table or deny("no-table"))

    async def table(self, table_id: int) -> Match:
        """A table that the user sits at, or whose channel this is."""
        match = await self.referee.read(table_id)
        here = match.table.place.channel == self.interaction.channel_id
        if not here and not match.table.seat_of(self.user):
            deny("elsewhere")
        self._match = match
        mended = (
            here
            and match.table.trouble == "permissions"
            and not missing_permissions(self.interaction)
        )
        return await self.referee.change(table_id, seating.regain_channel) if mended else match

    async def change(self, match: Match, change: Callable[[Match], object]) -> Match:
        self._match = await self.referee.change(match.table.id, change, self.user)
        return self._match

    async def change_preferences(self, change: Callable[[Preferences], object]) -> None:
        self.preferences = await self.store.users.change(self.user, change)

    async def try_dms_again(self) -> None:
        """The user has asked for something that comes by DM, so theirs may be open by now."""
        were_closed = self.preferences.dms_closed
        await self.change_preferences(Preferences.try_dms_again)
        if were_closed:
            await self.referee.reconsider(self.user)

    async def show(self, screen: Screen) -> None:
        await self.reply.show(screen)

    async def say(self, key: str, *rows: Row, **details: object) -> None:
        await self.show(Screen(self.voice(key, **details), rows))

    async def done(self) -> None:
        """The channel will show the outcome, so a click on it needs no words."""
        if self.interaction.message is None or self.reply.in_place:
            await self.say("reply-done")
        else:
            await self.reply.acknowledge()


async def attend(interaction: Interaction, handler: Callable[[Visit], Awaitable[None]]) -> None:
    """The one way in. Whatever happens, the user gets a private answer."""
    visit, task = Visit(interaction), asyncio.current_task()
    assert task
    visit.bot.visits.add(task)
    try:
        if excuse := await _run(visit, handler):
            await visit.show(Screen(f"⚠️ {excuse}"))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        # A move that was saved stands, and the board follows by the channel's id.
        code = getattr(error, "code", 0)
        level = logging.ERROR if code in errors.OUR_BUG else logging.INFO
        _log.log(level, "Could not answer an interaction: %s", error)
    finally:
        await visit.reply.close()
        visit.bot.visits.discard(task)


async def _run(visit: Visit, handler: Callable[[Visit], Awaitable[None]]) -> str | None:
    """Returns what to tell the user, if the handler could not finish."""
    try:
        if not visit.bot.throttle.allows(visit.user, visit.referee.clock()):
            deny("too-fast")
        visit.preferences = await visit.store.users.get(visit.user)
        await handler(visit)
    except Refusal as refusal:
        return visit.voice.refusal(refusal)
    except StoreError as error:
        _log.warning("The database refused an interaction: %s", error)
        return visit.voice("deny-store", cause=error.cause)
    except Corrupt as error:
        _log.error("Refused an interaction: %s", error)
        return visit.voice("deny-corrupt")
    except (discord.HTTPException, aiohttp.ClientError):
        raise
    except Exception:
        _log.exception("An interaction failed")
        return speak(visit.language)("deny-bug")
    return None
