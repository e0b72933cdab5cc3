"""`/rules` and `/help`."""

from typing import Any

from bot import controls
from bot.controls import encode
from bot.screens import reference, rules_search
from bot.screens.screen import Screen
from bot.tables.match import Match, deny
from cogs.core import hosting, lookup, places
from cogs.core.commands import suggests
from cogs.core.context import Context, Interaction, refusal_line
from cogs.core.routing import Feature

feature = Feature()


def _views(match: Match | None) -> dict[str, Any]:
    """A spectator's view of the table here, by its game. A lobby has None."""
    return {match.table.game: match.current and match.current.view(None)} if match else {}


def _page(ctx: Context, game: str, match: Match | None, code: str | None) -> Screen:
    presenter = ctx.bot.presenters.get(game) or deny("stale")
    view = _views(match).get(game)
    pages = rules_search.pages(presenter, ctx.language, view)
    topic = next((page for page in pages if encode([page.key]) == code), None)
    here = match.table if match and match.table.game == game else None
    table, options = (here.id, here.options) if here else (0, None)
    shareable = places.may_post(ctx.interaction)
    return reference.rules_screen(
        presenter, ctx.language, view, table, topic, options=options, shareable=shareable
    )


async def _clicked_page(ctx: Context, click: controls.ShowRules | controls.ShareRules) -> Screen:
    match = await ctx.table(click.table) if click.table else None
    return _page(ctx, match.table.game if match else click.game or "", match, click.topic)


@feature.click(controls.ShowRules)
async def show_rules(ctx: Context, click: controls.ShowRules) -> None:
    await ctx.show(await _clicked_page(ctx, click))


@feature.click(controls.ShareRules)
async def share_rules(ctx: Context, click: controls.ShareRules) -> None:
    if not places.may_post(ctx.interaction):
        deny("cannot-post")
    await ctx.reply.show_everyone(await _clicked_page(ctx, click))


@feature.command("rules", in_dms=True)
async def rules(ctx: Context, topic: str | None = None) -> None:
    match = await lookup.table_in_channel(ctx.interaction)
    presenters = ctx.bot.presenters.values()
    if topic:
        found = rules_search.search(presenters, _views(match), ctx.language, topic)
        best = found[0] if found else deny("no-topic")
        await ctx.show(_page(ctx, best.game, match, encode([best.key])))
    elif match:
        await ctx.show(_page(ctx, match.table.game, match, None))
    else:
        await ctx.show(reference.which_rules_screen(presenters, ctx.language))


@suggests(rules, "topic")
async def _suggest(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    match, language = await lookup.table_in_channel(interaction), await lookup.language(interaction)
    found = rules_search.search(
        interaction.client.presenters.values(), _views(match), language, typed
    )
    return [(each.label, each.address) for each in found]


@feature.command("help", in_dms=True)
async def help_command(ctx: Context) -> None:
    obstacle = await hosting.obstacle_here(ctx.interaction)
    warning = refusal_line(ctx.voice, obstacle) if obstacle else ""
    games = ctx.bot.presenters.values()
    await ctx.show(reference.help_screen(games, ctx.language, warning=warning))
