"""`/rules` and `/help`."""

from typing import Any

from bot import controls
from bot.client import Gamemaster
from bot.controls import encode
from bot.screens import reference
from bot.tables.match import Match, deny
from cogs.core import lookup
from cogs.core.commands import suggests
from cogs.core.context import Context, Interaction
from cogs.core.routing import Feature
from renderers import LANGUAGES, Language, Presenter, Topic
from renderers.core.folding import fold

_LONGEST_SEARCH = 100

feature = Feature()


def _topics(presenter: Presenter[Any], language: Language, view: Any) -> list[Topic]:
    return presenter.topics(presenter.voice(language, view), view)


async def _show_rules(ctx: Context, game: str, match: Match | None, code: str) -> None:
    presenter = ctx.bot.presenters.get(game) or deny("stale")
    match = match if match and match.table.game == game else None
    view = match.current.view(None) if match and match.current else None
    topic = next(
        (t for t in _topics(presenter, ctx.language, view) if encode([t.key]) == code), None
    )
    table = match.table.id if match else 0
    await ctx.show(reference.rules_screen(presenter, ctx.language, view, table, topic))


@feature.click(controls.ShowRules)
async def show_rules(ctx: Context, click: controls.ShowRules) -> None:
    match = await ctx.table(click.table) if click.table else None
    await _show_rules(
        ctx, match.table.game if match else click.game or "", match, click.topic or ""
    )


def _find_topics(
    bot: Gamemaster, match: Match | None, language: Language, typed: str
) -> list[tuple[str, str]]:
    """(label, `game/topic`) for the topics that fit in either language, this table's first."""
    found, wanted = [], fold(typed[:_LONGEST_SEARCH]).split()
    playing = match.table.game if match else None
    for game, presenter in sorted(bot.presenters.items(), key=lambda item: item[0] != playing):
        view = match.current.view(None) if match and match.current and game == playing else None
        titles = {each: presenter.voice(each)("title") for each in LANGUAGES}
        pages = {each: _topics(presenter, each, view) for each in LANGUAGES}
        for index, topic in enumerate(pages[language]):
            value = f"{game}/{topic.key}"
            label = f"{titles[language]} · {topic.title}"
            if value == typed:
                return [(label, value)]
            names = (f"{titles[each]} {pages[each][index].title}" for each in LANGUAGES)
            searched = fold(" ".join((value, *names)))
            if all(word in searched for word in wanted):
                found.append((label, value))
    return found


@feature.command("rules", in_dms=True)
async def rules(ctx: Context, topic: str | None = None) -> None:
    match = await lookup.table_in_channel(ctx.interaction)
    if topic:
        found = _find_topics(ctx.bot, match, ctx.language, topic) or deny("no-topic")
        game, _, key = found[0][1].partition("/")
        await _show_rules(ctx, game, match, encode([key]))
    elif match:
        await _show_rules(ctx, match.table.game, match, "")
    else:
        await ctx.show(reference.which_rules_screen(ctx.bot.presenters.values(), ctx.language))


@suggests(rules, "topic")
async def _suggest(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    match = await lookup.table_in_channel(interaction)
    return _find_topics(interaction.client, match, await lookup.language(interaction), typed)


@feature.command("help", in_dms=True)
async def help_command(ctx: Context) -> None:
    await ctx.show(reference.help_screen(ctx.bot.presenters.values(), ctx.language))
