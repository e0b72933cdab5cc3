"""`/rules` and `/help`."""

from collections.abc import Iterable
from typing import Any

from bot import controls
from bot.controls import encode
from bot.screens.drawings import TopicDrawing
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
from renderers import Language, Presenter, Topic


def rules_screen(
    presenter: Presenter[Any], language: Language, view: Any, table: int, topic: Topic | None
) -> Screen:
    """With a table (else 0) and its view, the rules show that table's own cards."""
    voice = presenter.voice(language, view)
    topics = presenter.topics(voice, view)
    topic = topic or topics[0]
    options = [
        Button(
            t.title,
            controls.ShowRules(table, presenter.game.id, encode([t.key])),
            selected=t == topic,
        )
        for t in topics
    ]
    placeholder = speak(language)("rules-topics")
    menus = [Menu(placeholder, part) for part in chunks(options, MENU_SIZE)][:MAX_ROWS]
    drawing = TopicDrawing(presenter.game.id, language, view, topic.key)
    pictures = [Picture(f"rules-{digest(presenter.game.id, topic)}.png", topic.title, drawing)]
    return Screen(f"**{voice('title')} · {topic.title}**\n{topic.body}", menus, pictures)


def game_buttons(presenters: Iterable[Presenter[Any]], language: Language) -> list[Button]:
    return [
        Button(presenter.voice(language)("title"), controls.ShowRules(0, presenter.game.id), "📖")
        for presenter in presenters
    ]


def which_rules_screen(presenters: Iterable[Presenter[Any]], language: Language) -> Screen:
    return Screen(speak(language)("rules-which"), grid(game_buttons(presenters, language)))


def help_screen(presenters: Iterable[Presenter[Any]], language: Language) -> Screen:
    voice = speak(language)
    learn = Button(voice("button-learn-game"), controls.ShowLessons(), "🎓", "primary")
    return Screen(voice("guide"), [[learn], *grid(game_buttons(presenters, language))])
