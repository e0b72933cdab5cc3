"""`/stats`: a user's results, and a server's leaderboards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from bot import controls
from bot.screens.lobby import choice_name
from bot.screens.scene import escape, speak
from bot.screens.screen import Button, Screen, fit, grid
from bot.tables.ratings import Rating
from bot.tables.scores import Tally
from renderers import Language, Presenter


def stats_screen(
    presenters: Mapping[str, Presenter[Any]],
    language: Language,
    tallies: Sequence[Tally],
    *,
    in_server: bool,
) -> Screen:
    voice = speak(language)
    lines, boards = [voice("stats-heading")], []
    for game, presenter in presenters.items():
        lines += _record(presenter, language, [each for each in tallies if each.game == game])
        if in_server and not presenter.game.cooperative:
            label = voice("stats-leaders", game=speak(language, presenter)("title"))
            boards.append(Button(label, controls.ShowStats(game), "🏆"))
    return Screen(fit(lines), grid(boards))


def _record(presenter: Presenter[Any], language: Language, every: Sequence[Tally]) -> list[str]:
    mine = [tally for tally in every if tally.counts]
    voice, game = speak(language, presenter), presenter.game
    level = next((option for option in game.options if option.key == game.level_option), None)

    def by(labels: Sequence[str | None]) -> list[str]:
        won, played = Counter[str](), Counter[str]()
        for label, tally in zip(labels, mine, strict=True):
            if label:
                won[label] += tally.won
                played[label] += tally.played
        parts = (f"{label} {won[label]}/{played[label]}" for label in sorted(played))
        return ["-# " + " · ".join(parts)] * bool(played)

    wins, games = sum(tally.won for tally in mine), sum(tally.played for tally in mine)
    uncounted = sum(tally.played for tally in every) - games
    solo = [tally for tally in mine if tally.solo]
    alone = {"wins": sum(t.won for t in solo), "games": sum(t.played for t in solo)}
    return [
        voice("stats-game", game=voice("title"), wins=wins, games=games),
        *by([choice_name(voice, level, tally.level) if level else None for tally in mine]),
        *by([tally.role and voice.name(tally.role) for tally in mine]),
        *[voice("stats-solo", **alone)] * bool(solo),
        *[voice("stats-uncounted", count=uncounted)] * bool(uncounted),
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
        for place, r in enumerate(leaders, 1)
    ]
    heading = f"🏆 **{voice('stats-leaders', game=voice('title'))}**"
    text = fit([heading, *(lines or [voice("stats-no-leaders")]), voice("stats-method")])
    return Screen(text, [[Button(voice("button-back"), controls.ShowStats(), "◀️")]])
