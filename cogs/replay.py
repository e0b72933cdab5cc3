"""`/table replay` and `/table export`."""

from importlib.metadata import version
from io import BytesIO

import discord

from bot import controls
from bot.screens.ending import replay_screen
from bot.screens.scene import timestamp
from bot.screens.screen import Screen
from bot.slices import in_slices
from bot.tables import challenges
from bot.tables.history import big_moments, record_of
from bot.tables.match import Match, deny
from cogs.core import lookup
from cogs.core.context import Context
from cogs.core.routing import Feature

_UPLOAD_LIMIT = 8 * 2**20
"""Under Discord's 10 MiB, and little enough to load on a phone."""

feature = Feature()


def _require_ended(match: Match) -> None:
    if match.table.open:
        deny("still-running")
    if not match.current:
        deny("not-started")
    challenges.check_unsealed(match)


@feature.about_table(controls.ShowEnding)
async def show_ending(ctx: Context, match: Match) -> None:
    if match.table.open:
        deny("still-running")
    await ctx.show(await lookup.final_message(ctx, match))


@feature.about_table(command="replay", under_table=True)
async def replay(ctx: Context, match: Match) -> None:
    """A lobby has nothing to replay, so there it is the game before."""
    match = match if match.current else await lookup.last_game_over(ctx) or match
    await replay_turn(ctx, match, controls.Replay(match.table.id))


@feature.table_click(controls.Replay)
async def replay_turn(ctx: Context, match: Match, click: controls.Replay) -> None:
    challenges.check_unsealed(match)
    turn = min(max(click.turn or 0, match.table.branched_at), match.table.turn)
    history = await lookup.history(ctx, match, turn, turn)
    await ctx.show(replay_screen(ctx.scene(match, public=True), history, turn))


@feature.table_click(controls.NextMoment)
async def next_moment(ctx: Context, match: Match, click: controls.NextMoment) -> None:
    """With none left, the last turn."""
    challenges.check_unsealed(match)
    last = match.table.turn
    later = await lookup.history(ctx, match, min(click.after, last), positions=False)
    moments = await in_slices(big_moments(match.game, entry) for entry in later)
    turn = next((turn for turns in moments for turn in turns if turn > click.after), last)
    await replay_turn(ctx, match, controls.Replay(match.table.id, turn))


@feature.about_table(controls.Animate)
async def animate(ctx: Context, match: Match) -> None:
    _require_ended(match)
    limit = min(_UPLOAD_LIMIT, ctx.interaction.filesize_limit)
    with ctx.bot.animations.place(ctx.user):
        await ctx.say("replay-animating")
        await ctx.show(await lookup.animation(ctx, match, limit))


@feature.command("export", under_table=True)
async def export_here(ctx: Context) -> None:
    await export(ctx, await lookup.last_game_over(ctx) or await ctx.table_here())


@feature.about_table(controls.Export)
async def export(ctx: Context, match: Match) -> None:
    table = match.table
    if table.open:  # A record holds the seed, and with it every secret.
        deny("still-running")
    challenges.check_unsealed(match)
    history = await lookup.history(ctx, match, positions=bool(table.branched_at))
    record = record_of(match.game, table, history)
    data = BytesIO(record.dump(version("gamemaster")).encode())
    file = discord.File(data, f"{table.game}-{table.id}.json")
    voice, ended = ctx.voice, timestamp(table.played_at or table.touched_at)
    text = voice("reply-export", game=voice("title"), ended=ended, file=file.filename)
    await ctx.reply.show(Screen(text), [file])
