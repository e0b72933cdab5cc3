"""`/rules` and `/help`."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.screens.controls import control, encode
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
from renderers.art.sketch import encode as encode_picture


def rules_screen(
    presenter: Presenter[Any], language: Language, view: Any, table: int, topic: Topic | None
) -> Screen:
    """With a table (else 0) and its view, the rules show that table's own cards.

    It may draw, so call it off the event loop.
    """
    voice = presenter.voice(language, view)
    topics = presenter.topics(voice, view)
    topic = topic or topics[0]
    options = [
        Button(
            t.title,
            control("rules", table, presenter.game.id, encode([t.key])),
            selected=t == topic,
        )
        for t in topics
    ]
    placeholder = speak(language)("rules-topics")
    menus = [Menu(placeholder, part) for part in chunks(options, MENU_SIZE)][:MAX_ROWS]
    pictures = []
    if image := presenter.draw_topic(voice, view, topic.key):
        name = f"rules-{digest(presenter.game.id, topic)}.png"
        pictures.append(Picture(name, topic.title, partial(encode_picture, image)))
    return Screen(f"**{voice('title')} · {topic.title}**\n{topic.body}", menus, pictures)


def game_buttons(presenters: Iterable[Presenter[Any]], language: Language) -> list[Button]:
    return [
        Button(presenter.voice(language)("title"), control("rules", 0, presenter.game.id), "📖")
        for presenter in presenters
    ]


def which_rules_screen(presenters: Iterable[Presenter[Any]], language: Language) -> Screen:
    return Screen(speak(language)("rules-which"), grid(game_buttons(presenters, language)))


def help_screen(presenters: Iterable[Presenter[Any]], language: Language) -> Screen:
    return Screen(speak(language)("guide"), grid(game_buttons(presenters, language)))
