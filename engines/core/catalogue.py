"""The games that there are."""

from importlib import import_module
from typing import Any

from engines.core.game import Game

GAME_IDS = ("pandemic", "iberia", "pompeii", "immune")


def load_game(game_id: str) -> Game[Any]:
    """The rules of one of `GAME_IDS`. Only the game that is asked for is imported."""
    if game_id not in GAME_IDS:
        raise KeyError(game_id)
    game: Game[Any] = import_module(f"engines.{game_id}").GAME
    return game
