"""What features may ask of the database. They run no query themselves."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot import endings
from bot.screens.challenge import with_result
from bot.screens.screen import Screen
from bot.store.jobs import JobKey, JobKind
from bot.store.tables import Corrupt
from bot.tables.challenges import Try
from bot.tables.history import Entry
from bot.tables.match import Match, deny
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.ratings import Rating
from bot.tables.review import Review
from bot.tables.scores import Tally
from bot.tables.table import Place, Table
from cogs.core import places
from cogs.core.context import Context, Interaction, client_language
from engines import Refusal
from renderers import Language

_DM_PATIENCE = 10.0


async def table_in_channel(interaction: Interaction) -> Match | None:
    """The channel's open table, or else its latest."""
    bot = interaction.client
    table = await bot.store.tables.in_channel(interaction.channel_id or 0)
    return await bot.referee.read(table) if table else None


async def table_to_play(interaction: Interaction, preferences: Preferences) -> Match | None:
    """For a typed move: the user's game in this channel, or else the one they are playing alone."""
    here, user = await table_in_channel(interaction), interaction.user.id
    seated = here and here.table.open and here.table.seat_of(user) and not here.table.alone
    if preferences.own_table and not seated:
        with suppress(Refusal):  # Its server may have been purged.
            own = await interaction.client.referee.read(preferences.own_table)
            guild = interaction.guild_id
            if not guild or (own.table.open and own.table.place.guild == guild):
                return own
    return here


async def open_table_id(ctx: Context) -> int | None:
    return await ctx.bot.store.tables.in_channel(ctx.interaction.channel_id or 0, only_open=True)


async def my_tables(ctx: Context) -> list[Table]:
    """Those that are open, the ones that await the user first."""
    return await ctx.bot.store.tables.played_by(ctx.user)


async def my_finished_tables(ctx: Context, skip: int, most: int) -> list[Match]:
    return await _read(ctx, await ctx.bot.store.tables.over_for(ctx.user, skip, most))


async def server_tables(ctx: Context, skip: int, most: int, *, finished: bool) -> list[Match]:
    """Those whose channel the user can see."""
    place = places.place_of(ctx.interaction)
    channels = [channel.id for channel in places.visible_channels(ctx.interaction)]
    listed = await ctx.bot.store.listings.page(
        place.guild, channels, finished=finished, skip=skip, most=most
    )
    return await _read(ctx, listed)


async def _read(ctx: Context, tables: Iterable[int]) -> list[Match]:
    matches = []
    for table in tables:
        with suppress(Corrupt, Refusal):  # One that can't be read must not hide the others.
            matches.append(await ctx.referee.read(table))
    return matches


async def awaiting_me(ctx: Context, besides: int) -> list[int]:
    return [each for each in await ctx.bot.store.tables.awaiting(ctx.user) if each != besides]


async def tries(ctx: Context, guild: int, week: int) -> list[Try]:
    return await ctx.bot.store.tries.of_week(guild, week)


async def week_before(ctx: Context, guild: int, week: int) -> int | None:
    return await ctx.bot.store.tries.week_before(guild, week)


async def moderated_tables(ctx: Context) -> list[Table]:
    tables = await ctx.bot.store.tables.in_guild(places.place_of(ctx.interaction).guild)
    return [table for table in tables if ctx.manages(table)]


async def last_game_over(ctx: Context) -> Match | None:
    """In this channel, even if another table has been opened since."""
    if not ctx.interaction.guild_id and not (own := await ctx.table_here()).table.open:
        return own
    table = await ctx.bot.store.tables.last_over_in(ctx.interaction.channel_id or 0)
    return await ctx.table(table) if table else None


async def place_of_table(ctx: Context, table_id: int) -> Place | None:
    stored = await ctx.bot.store.tables.load(table_id)
    return stored[0].place if stored else None


async def dms_refused(ctx: Context, match: Match) -> bool:
    """Wait a little for the DM that a change has caused, and say whether Discord refused it."""
    await ctx.bot.worker.done(JobKey(match.table.id, JobKind.DMS), _DM_PATIENCE)
    await ctx.bot.worker.done(JobKey(match.table.id, JobKind.WATCH, ctx.user), _DM_PATIENCE)
    return (await ctx.bot.store.users.get(ctx.user)).dms_closed


async def history(
    ctx: Context,
    match: Match,
    from_turn: int = 0,
    to_turn: int | None = None,
    *,
    positions: bool = True,
) -> list[Entry]:
    tables = ctx.bot.store.tables
    entries = await tables.entries(match.table, from_turn, to_turn, positions=positions)
    return entries or deny("not-started")


async def final_message(ctx: Context, match: Match) -> Screen:
    scene, table = ctx.scene(match, public=True), match.table
    screen = await endings.final_message(ctx.bot.store.tables, scene)
    if not table.challenge:
        return screen
    week = await tries(ctx, table.place.guild, table.challenge.week)
    here = ctx.interaction.guild_id == table.place.guild
    return with_result(screen, scene, week, ctx.user, in_its_server=here)


async def animation(ctx: Context, match: Match, limit: int) -> Screen:
    return await endings.animation(ctx.bot.store.tables, ctx.scene(match, public=True), limit)


async def review(ctx: Context, match: Match) -> Review | None:
    return await ctx.bot.store.reviews.of(match.table)


async def review_is_asked_for(ctx: Context, match: Match) -> bool:
    return JobKey(match.table.id, JobKind.REVIEW) in await ctx.bot.store.jobs.of(match.table.id)


async def ask_for_review(ctx: Context, match: Match) -> None:
    await ctx.referee.ask(JobKey(match.table.id, JobKind.REVIEW))


async def drop_review(ctx: Context, match: Match) -> None:
    await ctx.bot.store.reviews.delete(match.table)


async def review_rests(ctx: Context, match: Match, patience: float) -> bool:
    """Wait a little. True if this process is then not at work on the review."""
    return await ctx.bot.worker.done(JobKey(match.table.id, JobKind.REVIEW), patience)


async def my_tallies(ctx: Context) -> list[Tally]:
    return await ctx.bot.store.scores.tallies(ctx.user)


async def leaders(ctx: Context, guild: int, game: str) -> list[Rating]:
    return await ctx.bot.store.scores.leaders(guild, game)


async def server_preferences(ctx: Context, guild: int) -> ServerPreferences:
    return await ctx.bot.store.servers.get(guild)


async def role_to_ping(ctx: Context, table: Table) -> discord.Role | None:
    guild = ctx.interaction.guild
    if not guild or guild.id != table.place.guild or table.alone:
        return None
    return guild.get_role((await server_preferences(ctx, guild.id)).role or 0)


async def preferences(interaction: Interaction) -> Preferences:
    """For autocomplete, which has no `Context`."""
    return await interaction.client.store.users.get(interaction.user.id)


async def language(interaction: Interaction) -> Language:
    return (await preferences(interaction)).language or client_language(interaction)
