"""Writing a turn down: queueing my next one, proposing one for a teammate, and playing a plan."""

from bot import controls
from bot.screens.drafting import draft_code, draft_picker, draft_screen
from bot.tables import plans
from bot.tables.match import Match, deny
from bot.tables.play import note_tap
from bot.tables.written import PLAN, QUEUE
from cogs.core.context import Context
from cogs.core.panel import make_move, show_panel, show_refusal
from cogs.core.routing import Feature
from engines import Refusal, Words

feature = Feature()


def _key(queue: bool | None) -> str:
    return QUEUE if queue else PLAN


def _words(ctx: Context, match: Match, key: str, steps: int, code: controls.Code) -> Words:
    """The words of a control, if the draft is still as it was when the control was made."""
    seat = match.seat_of(ctx.user)
    draft = plans.draft(match, seat, key)
    if steps != len(draft.moves):
        deny("stale")
    return controls.decode(code, draft_picker(ctx.scene(match), seat, key, draft).next_words)


async def _show_draft(ctx: Context, match: Match, key: str) -> None:
    try:
        await ctx.show(draft_screen(ctx.scene(match), match.seat_of(ctx.user), key))
    except Refusal as refusal:  # The turn has moved on.
        await show_refusal(ctx, match, refusal)


@feature.table_click(controls.OpenPlan)
async def open_plan(ctx: Context, match: Match, click: controls.OpenPlan) -> None:
    if not click.queue and plans.drafting_for(match, match.seat_of(ctx.user)):
        match = await ctx.change(match, lambda m: plans.begin_plan(m, m.seat_of(ctx.user), None))
    await _show_draft(ctx, match, _key(click.queue))


@feature.table_click(controls.PlanFor)
async def plan_for(ctx: Context, match: Match, click: controls.PlanFor) -> None:
    match = await ctx.change(match, lambda m: plans.begin_plan(m, m.seat_of(ctx.user), click.seat))
    await _show_draft(ctx, match, PLAN)


@feature.table_click(controls.BrowsePlan)
async def browse(ctx: Context, match: Match, click: controls.BrowsePlan) -> None:
    key, seat = _key(click.queue), match.seat_of(ctx.user)
    try:
        prefix = _words(ctx, match, key, click.steps, click.words)
    except Refusal as refusal:
        await show_refusal(ctx, match, refusal)
    else:
        await ctx.show(draft_screen(ctx.scene(match), seat, key, prefix, click.section))


@feature.table_click(controls.AddStep)
async def add_step(ctx: Context, match: Match, click: controls.AddStep) -> None:
    key = _key(click.queue)

    def add(m: Match) -> None:
        words = _words(ctx, m, key, click.steps, click.words)
        plans.extend_draft(m, m.seat_of(ctx.user), key, words)

    try:
        match = await ctx.change(match, add)
    except Refusal as refusal:
        await show_refusal(ctx, match, refusal)
        return
    if key in match.player(match.seat_of(ctx.user)).drafts:
        await _show_draft(ctx, match, key)
    else:
        await show_panel(ctx, match)


@feature.table_click(controls.DropStep)
async def drop_step(ctx: Context, match: Match, click: controls.DropStep) -> None:
    key = _key(click.queue)

    def drop(m: Match) -> None:
        _words(ctx, m, key, click.steps, "")
        plans.drop_step(m, m.seat_of(ctx.user), key)

    await _show_draft(ctx, await ctx.change(match, drop), key)


@feature.table_click(controls.PostPlan)
async def confirm(ctx: Context, match: Match, click: controls.PostPlan) -> None:
    key = _key(click.queue)

    def post(m: Match) -> None:
        seat = m.seat_of(ctx.user)
        latest = draft_code(plans.mover(m, seat, key), plans.draft(m, seat, key))
        if click.shown not in (None, latest):
            deny("stale")
        plans.confirm(m, seat, key)

    match = await ctx.change(match, post)
    await show_panel(ctx, match, remarks=[ctx.voice("plan-sent")] * (key == PLAN))


@feature.table_click(controls.PlayPlan)
async def play(ctx: Context, match: Match, click: controls.PlayPlan) -> None:
    def follow(m: Match) -> None:
        seat = m.seat_of(ctx.user)
        note_tap(m, seat, str(click))
        plans.play_posted(m, seat, click.number)

    await make_move(ctx, match, follow)
