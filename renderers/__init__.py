"""Views become pictures; events and move words become sentences. Nothing here knows Discord."""

from importlib import import_module
from typing import Any

from engines import load_game
from renderers.core.presenter import Overlay, Presenter, Topic
from renderers.core.texts import LANGUAGES, Language
from renderers.core.voice import Voice


def load_presenter(game_id: str) -> Presenter[Any]:
    """The words and pictures of one of `engines.GAME_IDS`."""
    presenter: Presenter[Any] = import_module(f"renderers.{load_game(game_id).id}").PRESENTER
    return presenter


__all__ = ["LANGUAGES", "Language", "Overlay", "Presenter", "Topic", "Voice", "load_presenter"]
