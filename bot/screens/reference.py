"""`/rules` and `/help`."""

from collections.abc import Collection, Iterable
from typing import Any

from bot import controls
from bot.controls import encode
from bot.screens.drawings import BoardDrawing, TopicDrawing
from bot.screens.scene import speak
from bot.screens.screen import (
    MAX_ROWS,
    MENU_SIZE,
    Button,
    Menu,
    Picture,
    Screen,
    chunks,
    digest,
    grid,
)
from bot.tables import practice
from engines import seen
from engines.core.attempt import Attempt
from engines.core.reading import Json
from renderers import Language, Overlay, Presenter, Topic, Voice


def rules_screen(
    presenter: Presenter[Any],
    language: Language,
    view: Any,
    table: int,
    topic: Topic | None,
    *,
    options: Json | None = None,
    shareable: bool = False,
) -> Screen:
    """With a table (else 0), its view and its options, the rules are that table's own."""
    game, voice, ours = presenter.game.id, presenter.voice(language, view), speak(language)
    topics = presenter.topics(voice, view)
    topic = topic or topics[0]
    entries = [
        Button(t.title, controls.ShowRules(table, game, encode([t.key])), selected=t == topic)
        for t in topics
    ]
    menus = [Menu(ours("rules-topics"), part) for part in chunks(entries, MENU_SIZE)]
    buttons = []
    if example := presenter.examples.get(topic.key):
        lesson = controls.OpenExercise(game, encode([example.exercise]))
        buttons.append(Button(ours("button-try-it"), lesson, "🎓"))
    if shareable:
        share = controls.ShareRules(table, game, encode([topic.key]))
        buttons.append(Button(ours("button-show"), share, "📣"))
    drawing = _illustration(presenter, language, view, topic)
    return Screen(
        f"**{voice('title')} · {topic.title}**\n{_body(voice, topic, options or {})}",
        [*menus[: MAX_ROWS - 1], *grid(buttons)],
        [Picture(f"rules-{digest(drawing)}.png", topic.title, drawing)],
    )


def _body(voice: Voice, topic: Topic, options: Json) -> str:
    """Where a table has set an option, `topic-<key>-body-<option>` stands in for the usual text."""
    for option, value in options.items():
        if value and voice.has(key := f"topic-{topic.key}-body-{option}"):
            return voice(key, **{option: value})
    return topic.body


def _illustration(
    presenter: Presenter[Any], language: Language, view: Any, topic: Topic
) -> BoardDrawing | TopicDrawing:
    """A place is shown on the table's own board, and a rule on that of the lesson about it."""
    game, example = presenter.game, presenter.examples.get(topic.key)
    if not (example or topic.mark):
        return TopicDrawing(game.id, language, view, topic.key)
    exercises = (page.exercise for page in practice.pages(game))
    exercise = next(each for each in exercises if not example or each.key == example.exercise)
    moves = exercise.solution[: example.moves if example else 0]
    attempt = Attempt.begin(game, exercise, ((*move.split(),) for move in moves))
    marks = (topic.mark,) if topic.mark else ()
    overlay = Overlay((*seen(attempt.events, None),), marks, focus=exercise.seat)
    return BoardDrawing(game.id, language, (marks and view) or attempt.state.view(None), overlay)


def game_buttons(presenters: Iterable[Presenter[Any]], language: Language) -> list[Button]:
    return [
        Button(presenter.voice(language)("title"), controls.ShowRules(0, presenter.game.id), "📖")
        for presenter in presenters
    ]


def which_rules_screen(presenters: Iterable[Presenter[Any]], language: Language) -> Screen:
    return Screen(speak(language)("rules-which"), grid(game_buttons(presenters, language)))


def help_screen(
    presenters: Collection[Presenter[Any]], language: Language, *, warning: str = ""
) -> Screen:
    """A `warning` says what would stop a new table here."""
    voice = speak(language)
    learn = Button(voice("button-learn-game"), controls.ShowLessons(), "🎓", "primary")
    games = [
        Button(each("title"), controls.NewGame(presenter.game.id), "🎲", note=each("blurb"))
        for presenter in presenters
        for each in [presenter.voice(language)]
    ]
    new = Menu(voice("guide-new"), games)
    text = "\n\n".join(filter(None, [warning, voice("guide")]))
    return Screen(text, [new, [learn], *grid(game_buttons(presenters, language))])
