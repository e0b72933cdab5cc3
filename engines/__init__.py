"""The rules. Standard library only: no I/O but loading data, no clock, no language."""

from importlib import import_module
from typing import Any

from engines.core.errors import AmbiguousMove, BadSetup, IllegalMove, MalformedMove, Refusal
from engines.core.events import Event, GameEnded, TurnBegan, seen
from engines.core.game import Advice, Game
from engines.core.moves import Decision, DecisionKind, Move, Phrase, Result, Standing, Word
from engines.core.options import Chooser, Option
from engines.core.record import Record, parse_move
from engines.core.selfplay import play_out, random_move
from engines.core.state import State, Step
from engines.core.verb import Verb

GAME_IDS = ("pandemic", "iberia", "pompeii", "immune")


def load_game(game_id: str) -> Game[Any]:
    """The rules of one of `GAME_IDS`. Only the game that is asked for is imported."""
    if game_id not in GAME_IDS:
        raise KeyError(game_id)
    game: Game[Any] = import_module(f"engines.{game_id}").GAME
    return game


__all__ = [
    "GAME_IDS",
    "Advice",
    "AmbiguousMove",
    "BadSetup",
    "Chooser",
    "Decision",
    "DecisionKind",
    "Event",
    "Game",
    "GameEnded",
    "IllegalMove",
    "MalformedMove",
    "Move",
    "Option",
    "Phrase",
    "Record",
    "Refusal",
    "Result",
    "Standing",
    "State",
    "Step",
    "TurnBegan",
    "Verb",
    "Word",
    "load_game",
    "parse_move",
    "play_out",
    "random_move",
    "seen",
]
