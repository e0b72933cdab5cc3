"""`/games`: a list of tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot import controls
from bot.screens.scene import link, speak, timestamp
from bot.screens.screen import Button, Screen, chunks, fit
from bot.tables.table import Table
from renderers import Language, Presenter

_TABLES_A_PAGE = 10


def games_screen(
    presenters: Mapping[str, Presenter[Any]],
    language: Language,
    tables: Sequence[Table],
    user: int,
    scope: controls.Scope,
    page: int,
) -> Screen:
    voice = speak(language)
    pages = chunks([table for table in tables if table.game in presenters], _TABLES_A_PAGE)
    if not pages:
        return Screen(voice(f"games-none-{scope}"))
    page = min(page, len(pages) - 1)
    lines = [voice(f"games-heading-{scope}", count=sum(map(len, pages)))]
    for table in pages[page]:
        game = speak(language, presenters[table.game])
        seat = table.seat_of(user)
        if wait := table.players[seat - 1].wait if seat else None:
            state = f"🔔 **{game(f'decision-{wait.topic}')}** {timestamp(wait.since)}"
        else:
            state = voice(f"status-{table.status}")
        lines.append(f"- {game('title')} · {link(table)} · {state}")
    paging = [
        Button(voice(f"button-{name}"), controls.ListGames(scope, to))
        for name, to in (("previous", page - 1), ("next", page + 1))
        if 0 <= to < len(pages)
    ]
    return Screen(fit(lines), [paging])
