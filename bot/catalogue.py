"""The games that a bot offers."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from engines import GAME_IDS, Game
from renderers import Presenter, load_presenter

Presenters: TypeAlias = Mapping[str, Presenter[Any]]


def all_presenters() -> Presenters:
    return {game: load_presenter(game) for game in GAME_IDS}


def games_of(presenters: Presenters) -> dict[str, Game[Any]]:
    return {game: presenter.game for game, presenter in presenters.items()}
