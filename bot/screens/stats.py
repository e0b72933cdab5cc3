"""`/stats`: a user's results, and a server's leaderboards."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from bot import controls
from bot.screens.lobby import choice_name
from bot.screens.scene import escape, speak
from bot.screens.screen import Button, Screen, fit, grid
from bot.tables.scores import Rating, Score
from renderers import Language, Presenter

_LEADERS = 15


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
            boards.append(Button(label, controls.ShowStats(game), "🏆"))
    return Screen(fit(lines), grid(boards))


def _record(presenter: Presenter[Any], language: Language, every: Sequence[Score]) -> list[str]:
    mine = [score for score in every if score.counts]
    voice, game = speak(language, presenter), presenter.game
    level = next((option for option in game.options if option.key == game.level_option), None)

    def tally(labels: Sequence[str | None]) -> list[str]:
        won = Counter(label for label, score in zip(labels, mine, strict=True) if score.won)
        played = sorted(Counter(filter(None, labels)).items())
        parts = (f"{label} {won[label]}/{count}" for label, count in played)
        return ["-# " + " · ".join(parts)] * bool(played)

    uncounted = len(every) - len(mine)
    wins = sum(score.won for score in mine)
    return [
        voice("stats-game", game=voice("title"), wins=wins, games=len(mine)),
        *tally([choice_name(voice, level, score.level) if level else None for score in mine]),
        *tally([score.role and voice.name(score.role) for score in mine]),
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
        for place, r in enumerate(leaders[:_LEADERS], 1)
    ]
    heading = f"🏆 **{voice('stats-leaders', game=voice('title'))}**"
    text = fit([heading, *(lines or [voice("stats-no-leaders")]), voice("stats-method")])
    return Screen(text, [[Button(voice("button-back"), controls.ShowStats(), "◀️")]])
