"""One interaction: who it is from, which table it is about, and what to say if it goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

import aiohttp
import discord

from bot.client import Gamemaster
from bot.discord_io import errors
from bot.discord_io.roll_call import roll_call
from bot.discord_io.throttle import MAX_IN_HAND
from bot.screens.scene import Scene, speak, tidy_name
from bot.screens.screen import Row, Screen
from bot.store.database import StoreError
from bot.store.tables import Corrupt
from bot.tables import allowances, challenges, seating
from bot.tables.match import Match, deny
from bot.tables.player import Person
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.table import Table
from cogs.core import hosting, places
from cogs.core.reply import Reply
from engines import Refusal
from engines.core.moves import Seat
from renderers import Language, Voice

Interaction: TypeAlias = discord.Interaction[Gamemaster]

_log = logging.getLogger(__name__)


def client_language(interaction: Interaction) -> Language:
    return "ja" if interaction.locale is discord.Locale.japanese else "en"


def refusal_line(voice: Voice, refusal: Refusal) -> str:
    """Sending something twice is no fault, since it was done the first time."""
    sign = "☑️" if refusal.reason.key in ("deny-already-played", "deny-sent-twice") else "⚠️"
    return f"{sign} {voice.refusal(refusal)}"


class Context:
    def __init__(self, interaction: Interaction, *, for_form: bool = False) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.referee = self.bot.referee
        self.user = interaction.user.id
        self.preferences = Preferences()
        self.reply = Reply(interaction, self.bot.drawing, self.bot.mentions, for_form=for_form)
        self.regained_channel = False
        """Whether reading a table showed that the bot may post in its channel again."""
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

    @property
    def typed(self) -> str:
        """What was written in the form that this interaction sends."""
        data: Mapping[str, Any] = self.interaction.data or {}
        fields = (label.get("component", {}) for label in data.get("components", ()))
        return next((str(field.get("value") or "") for field in fields), "")

    def manages(self, table: Table) -> bool:
        """Whether the user manages a table's channel or, if that is gone, the one they are in."""
        return places.manages(self.interaction, table.place, gone=table.trouble == "channel")

    def in_charge(self, match: Match) -> Seat | None:
        """The user's seat, or None if they only manage the channel. Anyone else is refused."""
        return seating.in_charge(match, self.user, moderator=self.manages(match.table))

    def scene(self, match: Match, *, public: bool = False) -> Scene:
        seat = None if public else match.seat_for(self.user)
        return Scene(match, self.bot.presenters[match.table.game], self.language, seat)

    @property
    def usual_language(self) -> Language:
        """Only a Community server can choose a language. Discord calls any other American."""
        guild = self.interaction.guild
        if self.interaction.guild_locale is discord.Locale.japanese:
            return "ja"
        return "en" if guild and "COMMUNITY" in guild.features else self.language

    async def table_here(self) -> Match:
        """The table that holds this channel, or else the one last played here.

        A DM holds many, so there it is the one that the user last opened.
        """
        table = await self.bot.store.tables.in_channel(self.interaction.channel_id or 0)
        if not self.interaction.guild_id:
            table = self.preferences.own_table or table
        return await self.table(table or deny("no-table"))

    async def table(self, table_id: int) -> Match:
        """A table that the user plays or played at, moderates, or can see the channel of."""
        self._match = match = await self.referee.read(table_id)
        table = match.table
        here = table.place.channel == self.interaction.channel_id
        played = table.seat_of(self.user) or (not table.open and table.has_sat(self.user))
        if table.alone:
            allowed = played or challenges.is_on_show(match, self.interaction.guild_id)
        else:
            allowed = here or played or self.manages(table) or self._sees(table)
        if not allowed:
            self._match = None
            deny("elsewhere")
        if table.open and (seat := table.seat_of(self.user)):
            self._match = match = await self._recognise(match, table.people[seat])
        mendable = here and table.trouble == "permissions"
        if mendable and not await hosting.obstacle_here(self.interaction):
            self.regained_channel = True
            return await self.referee.change(table_id, seating.regain_channel)
        return match

    def _sees(self, table: Table) -> bool:
        in_its_server = self.interaction.guild_id == table.place.guild
        return in_its_server and places.visible(self.interaction, table.place)

    async def _recognise(self, match: Match, known: Person) -> Match:
        """Keep a player's name current, and refuse one who is no longer in the server."""
        person = self.person
        if (self.interaction.guild_id or 0) != match.table.place.guild:
            # Here Discord neither vouches for them nor gives their nickname in that server.
            if not (self.reply.in_place and (match.table.id, self.user) in self.bot.vouched):
                match = await roll_call(self.bot, self.referee, match, [known])
                self.bot.vouched[match.table.id, self.user] = True
            seat = match.table.seat_of(self.user) or deny("not-a-member")
            known = match.table.people[seat]
            person = person.model_copy(update={"name": known.name})
        if person != known:
            with suppress(StoreError):  # Looking must work while the database can't be written.
                return await self.referee.rename(match, person)
        return match

    async def change(self, match: Match, change: Callable[[Match], object]) -> Match:
        self._match = await self.referee.change(match.table.id, change, self.user)
        return self._match

    async def change_quietly(self, match: Match, change: Callable[[Match], object]) -> None:
        """For a change whose outcome the channel's message shows."""
        await self.change(match, change)
        await self.done()

    async def change_preferences(self, change: Callable[[Preferences], object]) -> None:
        self.preferences = await self.bot.store.users.change(self.user, change)

    async def set_preferences(self, **values: object) -> None:
        await self.change_preferences(lambda preferences: preferences.update(**values))

    async def spend(self, deed: allowances.Deed, count: int = 1) -> None:
        """Raises `Refusal` if the user has done too much of it lately."""
        now = self.referee.clock()
        await self.change_preferences(lambda own: allowances.spend(own, deed, now, count))

    async def turn_to(self, table: Table) -> None:
        """Have commands be about a table, if it is one of those that the user plays alone."""
        if table.alone and table.seat_of(self.user) and self.preferences.own_table != table.id:
            with suppress(StoreError):  # Looking must work while the database can't be written.
                await self.set_preferences(own_table=table.id)

    async def remember_notes(self, game: str, notes: Sequence[str]) -> None:
        """`preferences` is left as it was, so that a later panel in this answer keeps them."""
        await self.bot.store.users.change(self.user, lambda stored: stored.meet(game, notes))

    async def change_server(
        self, change: Callable[[ServerPreferences], object]
    ) -> ServerPreferences:
        return await self.bot.store.servers.change(places.place_of(self.interaction).guild, change)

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


async def attend(
    interaction: Interaction,
    handler: Callable[[Context], Awaitable[None]],
    *,
    for_form: bool = False,
) -> None:
    """The one way in. Whatever happens, the user gets a private answer."""
    ctx, task = Context(interaction, for_form=for_form), asyncio.current_task()
    assert task
    ctx.bot.interactions.add(task)
    try:
        if excuse := await _run(ctx, handler):
            await ctx.show(Screen(excuse))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        # A move that was saved stands, and the board follows by the channel's id.
        code = getattr(error, "code", 0)
        level = logging.ERROR if code in errors.OUR_BUG else logging.INFO
        _log.log(level, "Could not answer an interaction: %s", error)
        if code not in errors.UNANSWERABLE:
            with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
                await ctx.show(Screen(f"⚠️ {speak(ctx.language)('deny-discord')}"))
    finally:
        await ctx.reply.close()
        ctx.bot.interactions.discard(task)


async def _run(ctx: Context, handler: Callable[[Context], Awaitable[None]]) -> str | None:
    """Returns what to tell the user, if the handler could not finish."""
    try:
        if ctx.bot.stopping:
            deny("restarting")
        if len(ctx.bot.interactions) > MAX_IN_HAND:
            deny("swamped")
        if not ctx.bot.throttle.allows(ctx.user, ctx.referee.clock()):
            deny("too-fast")
        ctx.preferences = await ctx.bot.store.users.get(ctx.user)
        await handler(ctx)
    except Refusal as refusal:
        return refusal_line(ctx.voice, refusal)
    except StoreError as error:
        _log.warning("The database refused an interaction: %s", error)
        return f"⚠️ {ctx.voice('deny-store', cause=error.cause)}"
    except Corrupt as error:
        _log.error("Refused an interaction: %s", error)
        return f"⚠️ {ctx.voice('deny-corrupt')}"
    except (discord.HTTPException, aiohttp.ClientError):
        raise
    except Exception:
        _log.exception("An interaction failed")
        return f"⚠️ {speak(ctx.language)('deny-bug')}"
    return None
