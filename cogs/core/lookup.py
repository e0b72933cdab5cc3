"""What features may ask of the database. They run no query themselves."""

from bot import endings
from bot.screens.screen import Screen
from bot.store.jobs import JobKey, JobKind
from bot.tables.history import Entry
from bot.tables.match import Match, deny
from bot.tables.preferences import Preferences, ServerPreferences
from bot.tables.ratings import Rating
from bot.tables.scores import Tally
from bot.tables.table import Place, Table
from cogs.core import places
from cogs.core.context import Context, Interaction, client_language
from renderers import Language

_DM_PATIENCE = 10.0


async def table_in_channel(interaction: Interaction) -> Match | None:
    """The channel's open table, or else its latest."""
    bot = interaction.client
    table = await bot.store.tables.in_channel(interaction.channel_id or 0)
    return await bot.referee.read(table) if table else None


async def open_table_id(ctx: Context) -> int | None:
    return await ctx.bot.store.tables.in_channel(ctx.interaction.channel_id or 0, only_open=True)


async def my_tables(ctx: Context) -> list[Table]:
    """Those that are open, the ones that await the user first."""
    return await ctx.bot.store.tables.played_by(ctx.user)


async def my_finished_tables(ctx: Context, skip: int, most: int) -> list[Table]:
    return await ctx.bot.store.tables.over_for(ctx.user, skip, most)


async def moderated_tables(ctx: Context) -> list[Table]:
    tables = await ctx.bot.store.tables.in_guild(places.place_of(ctx.interaction).guild)
    return [table for table in tables if ctx.manages(table)]


async def last_game_over(ctx: Context) -> Match | None:
    """In this channel, even if another table has been opened since."""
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


async def server_tables(ctx: Context) -> list[Table]:
    """The server's open tables that the user sits at or can see."""
    tables = await ctx.bot.store.tables.in_guild(places.place_of(ctx.interaction).guild)
    return [t for t in tables if t.seat_of(ctx.user) or places.visible(ctx.interaction, t.place)]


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
    return await endings.final_message(ctx.bot.store.tables, ctx.scene(match, public=True))


async def animation(ctx: Context, match: Match, limit: int) -> Screen:
    return await endings.animation(ctx.bot.store.tables, ctx.scene(match, public=True), limit)


async def my_tallies(ctx: Context) -> list[Tally]:
    return await ctx.bot.store.scores.tallies(ctx.user)


async def leaders(ctx: Context, guild: int, game: str) -> list[Rating]:
    return await ctx.bot.store.scores.leaders(guild, game)


async def server_preferences(ctx: Context, guild: int) -> ServerPreferences:
    return await ctx.bot.store.servers.get(guild)


async def preferences(interaction: Interaction) -> Preferences:
    """For autocomplete, which has no `Context`."""
    return await interaction.client.store.users.get(interaction.user.id)


async def language(interaction: Interaction) -> Language:
    return (await preferences(interaction)).language or client_language(interaction)
