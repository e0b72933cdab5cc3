"""`/rules` and `/help`."""

import asyncio
from typing import Any

from bot.client import Gamemaster
from bot.screens import reference
from bot.screens.controls import Control, encode
from bot.tables.match import Match, deny
from cogs.routing import ControlHandler, command, suggests
from cogs.visit import Interaction, Visit, client_language
from renderers import LANGUAGES, Language, Presenter, Topic
from renderers.core.typed_moves import fold


def _topics(presenter: Presenter[Any], language: Language, view: Any) -> list[Topic]:
    return presenter.topics(presenter.voice(language, view), view)


async def _show_rules(visit: Visit, game: str, match: Match | None, code: str) -> None:
    presenter = visit.bot.presenters.get(game) or deny("stale")
    match = match if match and match.table.game == game else None
    view = match.current.view(None) if match and match.current else None
    topic = next(
        (t for t in _topics(presenter, visit.language, view) if encode([t.key]) == code), None
    )
    table = match.table.id if match else 0
    screen = asyncio.to_thread(
        reference.rules_screen, presenter, visit.language, view, table, topic
    )
    await visit.show(await screen)


async def _rules_click(visit: Visit, click: Control) -> None:
    match = await visit.table(click.number(0)) if click.number(0) else None
    await _show_rules(visit, match.table.game if match else click.text(1), match, click.text(2))


async def _table_in(bot: Gamemaster, channel: int | None) -> Match | None:
    table = await bot.store.tables.in_channel(channel or 0)
    return await bot.referee.read(table) if table else None


def _find_topics(
    bot: Gamemaster, match: Match | None, language: Language, typed: str
) -> list[tuple[str, str]]:
    """(label, `game/topic`) for the topics that fit in either language, this table's first."""
    found, wanted = [], fold(typed).split()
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
            if all(word in fold(" ".join((value, *names))) for word in wanted):
                found.append((label, value))
    return found


@command("rules", in_dms=True)
async def rules(visit: Visit, topic: str | None = None) -> None:
    match = await _table_in(visit.bot, visit.interaction.channel_id)
    if topic:
        found = _find_topics(visit.bot, match, visit.language, topic[:100]) or deny("no-topic")
        game, _, key = found[0][1].partition("/")
        await _show_rules(visit, game, match, encode([key]))
    elif match:
        await _show_rules(visit, match.table.game, match, "")
    else:
        await visit.show(
            reference.which_rules_screen(visit.bot.presenters.values(), visit.language)
        )


@suggests(rules, "topic")
async def _suggest(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    bot = interaction.client
    language = (await bot.store.users.get(interaction.user.id)).language
    match = await _table_in(bot, interaction.channel_id)
    return _find_topics(bot, match, language or client_language(interaction), typed)


@command("help", in_dms=True)
async def help_command(visit: Visit) -> None:
    await visit.show(reference.help_screen(visit.bot.presenters.values(), visit.language))


COMMANDS = (rules, help_command)
CONTROLS: dict[str, ControlHandler] = {"rules": _rules_click}
