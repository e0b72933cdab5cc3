"""What both levels do to pick a move."""

from collections.abc import Callable
from random import Random

from engines.core.moves import Words
from engines.pompeii.base_state import BaseState
from engines.pompeii.state import VERBS, topic


def highest(
    state: BaseState, score: Callable[..., float | tuple[float, ...]], random: Random
) -> Words:
    """The move of the decision's main verb whose arguments score most. Ties fall at random."""
    verb = topic(state)
    moves = VERBS[verb][verb].moves(state, state.chooser)
    random.shuffle(moves)
    return (verb, *max(moves, key=lambda args: score(*args)))
