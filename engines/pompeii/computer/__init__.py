"""Pompeii's computer players. They play on a state imagined from the view, never the real one."""

from collections.abc import Sequence
from random import Random

from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.pompeii.computer.easy import beginners_move
from engines.pompeii.computer.reasons import reason_for
from engines.pompeii.computer.strong import best_move
from engines.pompeii.imagining import imagine
from engines.pompeii.view import PompeiiView


def advise(
    level: Level, view: PompeiiView, events: Sequence[Event], random: Random
) -> Advice | None:
    state = imagine(view, events, random)
    words = (beginners_move if level == "easy" else best_move)(state, random)
    return Advice(words, reason_for(state, words))
