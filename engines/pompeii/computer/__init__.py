"""Pompeii's computer players. They play on a state imagined from the view, never the real one."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from engines.core.errors import Refusal
from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.core.moves import Move, Words
from engines.pompeii.computer.easy import beginners_move
from engines.pompeii.computer.reasons import reason_for
from engines.pompeii.computer.strong import best_move
from engines.pompeii.imagining import imagine
from engines.pompeii.relatives import at_once
from engines.pompeii.state import PompeiiState
from engines.pompeii.view import PompeiiView


def advise(
    level: Level, view: PompeiiView, events: Sequence[Event], random: Random
) -> Advice | None:
    state = imagine(view, events, random)
    choose = partial(beginners_move if level == "easy" else best_move, random=random)
    words = choose(state)
    reason = reason_for(state, words)
    return Advice(_with_other_relatives(state, words, choose), reason)


def _with_other_relatives(
    state: PompeiiState, words: Words, choose: Callable[[PompeiiState], Words]
) -> Words:
    """Relatives are chosen one by one and settled together, as on a person's panel."""
    seat = state.turn
    while words[0] == "relative" and len(words) <= at_once(state):
        after = state.apply(Move(seat, words)).state
        assert isinstance(after, PompeiiState)
        if not after.relatives:
            break
        try:
            words = state.canonical(Move(seat, (*words, choose(after)[1])))
        except Refusal:  # The menu had no room for that place.
            break
    return words
