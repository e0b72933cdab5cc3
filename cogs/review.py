"""A finished game's review, and playing on from one of its moments."""

from bot import controls
from bot.screens.review import moment_screen, overview_screen, progress_screen
from bot.screens.screen import Screen
from bot.tables import branching, review
from bot.tables.match import Match, deny
from bot.tables.retracing import Ply, plies
from bot.tables.review import Moment, Review
from bot.tables.table import Place
from cogs.core import lookup
from cogs.core.context import Context
from cogs.core.panel import show_panel_after_board
from cogs.core.routing import Feature

_LOOKS, _BETWEEN_LOOKS = 40, 1.5
"""How long progress is followed, before it is left to the Refresh button."""

feature = Feature()


@feature.about_table(controls.ShowReview)
async def show_review(ctx: Context, match: Match) -> None:
    review.check_offered(match)
    scene = ctx.scene(match, public=True)
    made = await lookup.review(ctx, match)
    if not made and not await lookup.review_is_asked_for(ctx, match):
        await ctx.spend("review")
        await lookup.ask_for_review(ctx, match)
    made = made or Review(format=match.table.format)
    shown, idle = None, False
    for _ in range(_LOOKS):
        if made.failed:
            await lookup.drop_review(ctx, match)  # Whoever asks next may have a mended release.
            deny("review-failed")
        if made.ready:
            moments = review.shown_to(made, match.table, ctx.user)
            await ctx.show(overview_screen(scene, made, moments))
            return
        if made.parts != shown:
            await ctx.show(progress_screen(scene, shown := made.parts))
        if idle:
            return
        idle = await lookup.review_rests(ctx, match, _BETWEEN_LOOKS)
        made = await lookup.review(ctx, match) or made


async def _open_moment(ctx: Context, match: Match, turn: int) -> tuple[Screen, Moment, Ply]:
    """Only one of those that the reader is shown."""
    review.check_offered(match)
    made = await lookup.review(ctx, match)
    moments = review.shown_to(made, match.table, ctx.user) if made and made.ready else []
    turns = [moment.turn for moment in moments]
    if not made or turn not in turns:
        deny("stale")
    moment, history = moments[place := turns.index(turn)], await lookup.history(ctx, match)
    later = plies(match, history, moment.version)
    found = (p for p in later if (p.version, p.number) == (moment.version, moment.index))
    ply = next(found, None) or deny("stale")
    scene = ctx.scene(match, public=True)
    return moment_screen(scene, made, moments, place, ply, history), moment, ply


@feature.table_click(controls.ShowMoment)
async def show_moment(ctx: Context, match: Match, click: controls.ShowMoment) -> None:
    screen, *_ = await _open_moment(ctx, match, click.turn)
    await ctx.show(screen)


@feature.table_click(controls.PlayFrom)
async def play_from(ctx: Context, match: Match, click: controls.PlayFrom) -> None:
    """Someone who only watched takes the seat that was to move."""
    screen, moment, ply = await _open_moment(ctx, match, click.turn)
    guild = ctx.interaction.guild_id or 0
    seats = review.seats_at(match.table, moment, ctx.user) or [moment.seat]
    here = Place(guild=guild, channel=0 if guild else ctx.interaction.channel_id or 0)
    await ctx.spend("lobby")
    table = branching.branch_table(match, ply, seats, here, ctx.person)
    branch = await ctx.referee.branch(table, ply)
    await ctx.reply.leave(screen)  # It holds the advice, and the way back to the review.
    await show_panel_after_board(ctx, branch)
