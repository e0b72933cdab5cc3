"""The rules. Standard library only: no I/O but loading data, no clock, no language."""

from engines.core.catalogue import GAME_IDS, load_game
from engines.core.chances import Side, Signs
from engines.core.errors import AmbiguousMove, BadSetup, IllegalMove, MalformedMove, Refusal
from engines.core.events import Event, GameEnded, TurnBegan, seen
from engines.core.game import LEVELS, Advice, Game, Level
from engines.core.lesson import Check, Exercise, Lesson, Mistake
from engines.core.moves import (
    Decision,
    DecisionKind,
    Move,
    Offer,
    Phrase,
    Result,
    Seat,
    Several,
    Standing,
    Word,
    Words,
)
from engines.core.options import Chooser, Option
from engines.core.reading import Field, Json
from engines.core.record import Record, parse_move
from engines.core.selfplay import Agent, play_out, random_move
from engines.core.state import State, Step
from engines.core.upgrade import Upgrade
from engines.core.verb import Verb

__all__ = [
    "GAME_IDS",
    "LEVELS",
    "Advice",
    "Agent",
    "AmbiguousMove",
    "BadSetup",
    "Check",
    "Chooser",
    "Decision",
    "DecisionKind",
    "Event",
    "Exercise",
    "Field",
    "Game",
    "GameEnded",
    "IllegalMove",
    "Json",
    "Lesson",
    "Level",
    "MalformedMove",
    "Mistake",
    "Move",
    "Offer",
    "Option",
    "Phrase",
    "Record",
    "Refusal",
    "Result",
    "Seat",
    "Several",
    "Side",
    "Signs",
    "Standing",
    "State",
    "Step",
    "TurnBegan",
    "Upgrade",
    "Verb",
    "Word",
    "Words",
    "load_game",
    "parse_move",
    "play_out",
    "random_move",
    "seen",
]
