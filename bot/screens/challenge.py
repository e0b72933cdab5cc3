"""The weekly challenge: a week's deals, their standings, and a try's result."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from babel.dates import format_skeleton

from bot import controls
from bot.screens.scene import Scene, escape, speak, timestamp
from bot.screens.screen import Button, Menu, Row, Screen, chunks, fit, grid
from bot.tables import challenges
from bot.tables.challenges import Result, Try
from renderers import Language, Presenter, Voice

TRIES_A_PAGE = 12


def _week_name(voice: Voice, week: int) -> str:
    return format_skeleton("yMMMd", challenges.first_day(week), locale=voice.language)


def _result(voice: Voice, result: Result | None) -> str:
    if result is None:
        return voice("challenge-unfinished")
    text = voice(f"challenge-{result.outcome}", margin=f"{result.margin:+}", turns=result.turns)
    return voice("challenge-late", result=text) if result.late else text


def _par(voice: Voice, tries: Sequence[Try]) -> str:
    results = (t.result for t in tries if not t.user and t.result)
    return _result(voice, next(results, None))


def _standing(voice: Voice, tries: Sequence[Try], mine: Try) -> str:
    ranks, text = challenges.ranked(tries), _result(voice, mine.result)
    place = next((place for place, each in ranks if each == mine), None)
    return voice("challenge-placed", result=text, place=place, count=len(ranks)) if place else text


def week_screen(
    presenters: Collection[Presenter[Any]],
    language: Language,
    week: int,
    tries: Sequence[Try],
    user: int,
    now: float,
    earlier: int | None,
) -> Screen:
    """`earlier` is the last week before this in which the server had a deal."""
    voice, is_open = speak(language), week == challenges.week_of(now)
    lines = [voice("challenge-heading", week=_week_name(voice, week))]
    if is_open:
        lines.append(voice("challenge-rules", closes=timestamp(challenges.closes_at(week))))
    plays, standings = [], []
    for presenter in presenters:
        game, title = presenter.game.id, speak(language, presenter)("title")
        its = [each for each in tries if each.game == game]
        mine = next((each for each in its if each.user == user), None)
        if not (is_open or its):
            continue
        state = _standing(voice, its, mine) if mine else voice("challenge-untried")
        lines.append(voice("challenge-game", game=title, state=state))
        if mine and not mine.result:
            label = voice("button-challenge-on", game=title)
            plays.append(Button(label, controls.OpenPanel(mine.table), "▶️", "success"))
        elif is_open and not mine:
            plays.append(Button(title, controls.TryChallenge(week, game), "🎲", "primary"))
        if its:
            standings.append(Button(title, controls.ShowStandings(week, game, 0), "🏆"))
    weeks = (
        []
        if earlier is None
        else [Button(voice("button-week-before"), controls.ShowWeek(earlier), "◀️")]
    )
    weeks += [Button(voice("button-this-week"), controls.ShowChallenge(), "⏭️")] * (not is_open)
    menus: list[Row] = [Menu(voice("challenge-see"), standings)] if standings else []
    return Screen(fit(lines), [*grid(plays), *menus, weeks])


def standings_screen(
    presenter: Presenter[Any],
    language: Language,
    week: int,
    tries: Sequence[Try],
    now: float,
    page: int = 0,
    user: int | None = None,
    *,
    named: bool = True,
) -> Screen:
    """Without a `user` it is for a channel. While the deal is open, it leads to no try."""
    voice, game = speak(language, presenter), presenter.game.id
    its, closed = [each for each in tries if each.game == game], week < challenges.week_of(now)
    listed = [(f"{place}\\.", each) for place, each in challenges.ranked(its)]
    listed += [("–", each) for each in its if each.user and each.result and each.result.late]
    pages = chunks(listed, TRIES_A_PAGE) or [[]]
    page = min(page, len(pages) - 1)
    key = "standings-final" if closed else "standings-so-far"
    lines = [voice(key, game=voice("title"), week=_week_name(voice, week))]
    replays = []
    for place, each in pages[page]:
        name = each.name if named else voice("table-someone")
        lines.append(f"{place} **{escape(name)}** {_result(voice, each.result)}")
        replays.append(
            Button(name, controls.ShowEnding(each.table), note=_result(voice, each.result))
        )
    lines += [voice("standings-nobody")] * (not listed)
    lines.append(voice("standings-par", result=_par(voice, its)))
    if playing := sum(bool(each.user and not each.result) for each in its):
        lines.append(voice("standings-playing", count=playing))
    margin = voice("margin") if voice.has("margin") else ""
    lines.append(voice("standings-method", margin=margin))
    par = (each for each in its if not each.user and each.result)
    replays += [
        Button(voice("standings-par-name"), controls.ShowEnding(t.table), "🤖") for t in par
    ]
    menus: list[Row] = [Menu(voice("standings-replay"), replays)] if closed and replays else []
    buttons = [
        Button(voice(f"button-{name}"), controls.ShowStandings(week, game, to))
        for name, to in (("previous", page - 1), ("next", page + 1))
        if 0 <= to < len(pages)
    ]
    if user:
        buttons.append(Button(voice("button-back"), controls.ShowWeek(week), "◀️"))
    else:
        buttons.append(Button(voice("button-this-week"), controls.ShowChallenge(), "🎲", "primary"))
    return Screen(fit(lines), [*menus, buttons])


def share_line(voice: Voice, week: int, tries: Sequence[Try], mine: Try) -> str:
    """It tells how a try went, and nothing of the cards."""
    its = [each for each in tries if each.game == mine.game]
    details = {"result": _result(voice, mine.result), "par": _par(voice, its)}
    return voice("challenge-share", game=voice("title"), week=_week_name(voice, week), **details)


def with_result(
    final: Screen, scene: Scene, tries: Sequence[Try], user: int, *, in_its_server: bool
) -> Screen:
    """A try's final message, led by its line to share."""
    table, voice = scene.table, scene.voice
    its = [each for each in tries if each.game == table.game]
    this = next((each for each in its if each.table == table.id), None)
    if not (this and table.challenge):
        return final
    week, buttons = table.challenge.week, []
    lines = [share_line(voice, week, its, this)]
    if challenges.is_sealed(scene.match):
        lines.append(voice("challenge-opens", when=timestamp(challenges.closes_at(week))))
    if in_its_server:
        buttons += [scene.button(controls.ShareResult(table.id), "📣", "primary")] * (
            this.user == user
        )
        buttons.append(scene.button(controls.ShowStandings(week, table.game, 0), "🏆"))
    return replace(final, text=fit(lines, final.text.split("\n")), rows=[buttons, *final.rows])
