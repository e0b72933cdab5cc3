"""Plans: proposing a turn for the active player, and playing one."""

from bot import controls
from bot.screens.panel import plan_picker, plan_screen
from bot.tables import plans
from bot.tables.match import Match, deny
from cogs.core.context import Context
from cogs.core.panel import make_move, show_panel
from cogs.core.routing import Feature
from engines.core.moves import Words

feature = Feature()


def _words(ctx: Context, match: Match, steps: int, code: controls.Code) -> Words:
    """The words of a control, if the draft is still as it was when the control was made."""
    draft = plans.draft(match, match.seat_of(ctx.user))
    if steps != len(draft.steps):
        deny("stale")
    return controls.decode(code, plan_picker(ctx.scene(match), draft).next_words)


@feature.about_table(controls.OpenPlan)
async def open_plan(ctx: Context, match: Match) -> None:
    await ctx.show(plan_screen(ctx.scene(match), match.seat_of(ctx.user)))


@feature.table_click(controls.BrowsePlan)
async def browse(ctx: Context, match: Match, click: controls.BrowsePlan) -> None:
    prefix = _words(ctx, match, click.steps, click.words)
    await ctx.show(plan_screen(ctx.scene(match), match.seat_of(ctx.user), prefix, click.section))


@feature.table_click(controls.AddStep)
async def add_step(ctx: Context, match: Match, click: controls.AddStep) -> None:
    def add(m: Match) -> None:
        plans.extend_draft(m, m.seat_of(ctx.user), _words(ctx, m, click.steps, click.words))

    await open_plan(ctx, await ctx.change(match, add))


@feature.table_click(controls.DropStep)
async def drop_step(ctx: Context, match: Match, click: controls.DropStep) -> None:
    def drop(m: Match) -> None:
        _words(ctx, m, click.steps, "")
        plans.drop_step(m, m.seat_of(ctx.user))

    await open_plan(ctx, await ctx.change(match, drop))


@feature.about_table(controls.PostPlan)
async def post(ctx: Context, match: Match) -> None:
    match = await ctx.change(match, lambda m: plans.post(m, m.seat_of(ctx.user)))
    await show_panel(ctx, match, remarks=[ctx.voice("plan-sent")])


@feature.table_click(controls.PlayPlan)
async def play(ctx: Context, match: Match, click: controls.PlayPlan) -> None:
    await make_move(ctx, match, lambda m: plans.play_posted(m, m.seat_of(ctx.user), click.number))
