"""`/games`: a list of tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot import controls
from bot.screens.scene import escape, link, speak, timestamp
from bot.screens.screen import Button, Menu, Screen, chunks, clip, fit
from bot.tables.table import Status, Table
from renderers import Language, Presenter, Voice

TABLES_A_PAGE = 10


def games_screen(
    presenters: Mapping[str, Presenter[Any]],
    language: Language,
    tables: Sequence[Table],
    user: int,
    scope: controls.Scope,
    page: int,
) -> Screen:
    voice = speak(language)
    pages = chunks([table for table in tables if table.game in presenters], TABLES_A_PAGE)
    if not pages:
        return Screen(voice(f"games-none-{scope}"))
    page = min(page, len(pages) - 1)
    lines = [voice(f"games-heading-{scope}", count=sum(map(len, pages)))]
    for table in pages[page]:
        game = speak(language, presenters[table.game])
        state = _state(game, table, user)
        lines.append(f"- {game('title')} · {link(table)} · {state}")
    paging = [
        Button(voice(f"button-{name}"), controls.ListGames(scope, to))
        for name, to in (("previous", page - 1), ("next", page + 1))
        if 0 <= to < len(pages)
    ]
    return Screen(fit(lines), [paging])


def _state(voice: Voice, table: Table, user: int) -> str:
    seat = table.seat_of(user)
    player = table.players[seat - 1] if seat else None
    if player and player.wait and table.status is Status.PLAYING:
        decision = voice(f"decision-{player.wait.topic}")
        return voice("games-awaited", decision=decision, since=timestamp(player.wait.since))
    if player and player.summons:
        return f"🔔 **{voice(f'need-{player.summons.need}')}**"
    return voice(f"status-{table.status}")


def finished_screen(
    presenters: Mapping[str, Presenter[Any]],
    language: Language,
    tables: Sequence[Table],
    user: int,
    page: int,
) -> Screen:
    """`tables` are one page's, and one more if there is another page."""
    voice, lines, options = speak(language), [], []
    mine = [t for t in tables[:TABLES_A_PAGE] if t.game in presenters and t.has_sat(user)]
    for number, table in enumerate(mine, 1):
        title = speak(language, presenters[table.game])("title")
        people = (*table.people.values(), *(each.person for each in table.former))
        names = voice.listing(dict.fromkeys(person.name for person in people if person))
        day = timestamp(table.played_at or table.touched_at, "d")
        lines.append(f"{number}. {title} · {day} · {escape(clip(names, 60))}")
        options.append(Button(f"{number}. {title}", controls.ShowEnding(table.id), note=names))
    paging = [
        Button(voice(f"button-{name}"), controls.ListGames("finished", to))
        for name, to in (("previous", page - 1), ("next", page + 1))
        if (to >= 0 if to < page else len(tables) > TABLES_A_PAGE)
    ]
    heading = voice("games-heading-finished" if mine or paging else "games-none-finished")
    menus = [Menu(voice("games-open-finished"), options)] * bool(options)
    return Screen(fit([heading, *lines]), [*menus, paging])
