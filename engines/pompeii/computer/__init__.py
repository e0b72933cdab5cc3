"""Computer players. They are handed an imagined state, and read only what a view would show."""

from random import Random

from engines.core.game import Advice, Level
from engines.pompeii.base_state import BaseState
from engines.pompeii.computer.easy import beginners_move
from engines.pompeii.computer.reasons import reason_for
from engines.pompeii.computer.strong import best_move


def advise(level: Level, state: BaseState, random: Random) -> Advice:
    words = (beginners_move if level == "easy" else best_move)(state, random)
    return Advice(words, reason_for(state, words))
