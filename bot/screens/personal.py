"""A user's own pages: settings, tables and statistics."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, get_args
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from bot.screens.controls import control
from bot.screens.lobby import choice_name
from bot.screens.scene import escape, link, speak, timestamp
from bot.screens.screen import Button, Menu, Row, Screen, chunks, fit, grid
from bot.screens.seat_options import switch
from bot.tables.preferences import Preferences, Stops
from bot.tables.quiet_hours import QuietHours
from bot.tables.scores import Rating, Score
from bot.tables.table import Table
from renderers import LANGUAGES, Language, Presenter, Voice

ZONES = (
    *("Pacific/Honolulu", "America/Anchorage", "America/Los_Angeles", "America/Denver"),
    *("America/Chicago", "America/New_York", "America/Sao_Paulo", "UTC", "Europe/London"),
    *("Europe/Paris", "Europe/Athens", "Africa/Johannesburg", "Europe/Moscow", "Asia/Dubai"),
    *("Asia/Karachi", "Asia/Kolkata", "Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo"),
    *("Australia/Adelaide", "Australia/Sydney", "Pacific/Auckland"),
)
"""A menu holds 25. `/settings` takes any other by name."""
NIGHTS = ((0, 0), (21, 6), (22, 7), (23, 7), (23, 8), (0, 8), (1, 9), (2, 10))
USUAL_NIGHT = (23, 8)
SWITCHES = ("dms", "remind_by_dm", "always_consents")
_TABLES_A_PAGE = 10
_LEADERS = 15


def quiet_menus(voice: Voice, quiet: QuietHours, now: float, page: str) -> list[Row]:
    """`page` is the screen to come back to."""
    zones = [
        Button(
            get_timezone_location(ZoneInfo(zone), locale=voice.language, return_city=True),
            control("set", page, "zone", zone),
            note=voice(
                "settings-local-time", time=f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"
            ),
            selected=zone == quiet.zone and quiet != QuietHours(),
        )
        for zone in dict.fromkeys((*ZONES, quiet.zone))
    ]
    nights = [
        Button(
            voice("settings-night", start=start, end=end)
            if start != end
            else voice("settings-no-night"),
            control("set", page, "night", start, end),
            selected=(start, end) == (quiet.start, quiet.end),
        )
        for start, end in dict.fromkeys((*NIGHTS, (quiet.start, quiet.end)))
    ]
    return [Menu(voice("settings-zone"), zones), Menu(voice("settings-no-night"), nights)]


def quiet_screen(voice: Voice, preferences: Preferences, now: float, heading: str) -> Screen:
    text = fit([*filter(None, [heading]), voice("settings-quiet-offer")])
    return Screen(text, quiet_menus(voice, preferences.quiet, now, "quiet"))


def settings_screen(voice: Voice, preferences: Preferences, now: float) -> Screen:
    def menu(key: str, values: Sequence[str], current: str) -> Menu:
        options = [
            Button(
                voice(f"settings-{key}-{v}"), control("set", "all", key, v), selected=v == current
            )
            for v in values
        ]
        return Menu(options[0].label, options)

    switches = [
        switch(voice(f"settings-{key}"), control("set", "all", key, int(not on)), on)
        for key in SWITCHES
        for on in [getattr(preferences, key)]
    ]
    rows = [
        menu("language", ("auto", *LANGUAGES), preferences.language or "auto"),
        *quiet_menus(voice, preferences.quiet, now, "all"),
        menu("stops", get_args(Stops), preferences.stops),
        switches,
    ]
    return Screen(voice("settings-heading"), rows)


def games_screen(
    presenters: Mapping[str, Presenter[Any]],
    language: Language,
    tables: Sequence[Table],
    user: int,
    scope: str,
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
        Button(voice(f"button-{name}"), control("games", scope, to))
        for name, to in (("previous", page - 1), ("next", page + 1))
        if 0 <= to < len(pages)
    ]
    return Screen(fit(lines), [paging])


def stats_screen(
    presenters: Mapping[str, Presenter[Any]],
    language: Language,
    scores: Sequence[Score],
    *,
    in_server: bool,
) -> Screen:
    voice = speak(language)
    lines, boards = [voice("stats-heading")], []
    for game, presenter in presenters.items():
        lines += _record(presenter, language, [score for score in scores if score.game == game])
        if in_server and not presenter.game.cooperative:
            label = voice("stats-leaders", game=speak(language, presenter)("title"))
            boards.append(Button(label, control("stats", game), "🏆"))
    return Screen(fit(lines), grid(boards))


def _record(presenter: Presenter[Any], language: Language, mine: Sequence[Score]) -> list[str]:
    voice, game = speak(language, presenter), presenter.game
    level = next((option for option in game.options if option.key == game.level_option), None)

    def tally(labels: Sequence[str | None]) -> list[str]:
        won = Counter(label for label, score in zip(labels, mine, strict=True) if score.won)
        played = sorted(Counter(filter(None, labels)).items())
        parts = (f"{label} {won[label]}/{count}" for label, count in played)
        return ["-# " + " · ".join(parts)] * bool(played)

    wins = sum(score.won for score in mine)
    return [
        voice("stats-game", game=voice("title"), wins=wins, games=len(mine)),
        *tally([choice_name(voice, level, score.level) if level else None for score in mine]),
        *tally([score.role and voice.name(score.role) for score in mine]),
    ]


def leaders_screen(
    presenter: Presenter[Any], language: Language, leaders: Sequence[Rating]
) -> Screen:
    voice = speak(language, presenter)
    lines = [
        voice(
            "stats-leader",
            place=place,
            name=escape(r.name),
            points=f"{r.points:.1f}",
            games=r.games,
        )
        for place, r in enumerate(leaders[:_LEADERS], 1)
    ]
    heading = f"🏆 **{voice('stats-leaders', game=voice('title'))}**"
    text = fit([heading, *(lines or [voice("stats-no-leaders")]), voice("stats-method")])
    return Screen(text, [[Button(voice("button-back"), control("stats"), "◀️")]])
