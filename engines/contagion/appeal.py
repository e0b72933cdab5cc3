"""A rough guess at where a player wants to go. It only decides which journeys get a button."""

from engines.contagion.base_state import ContagionState
from engines.core.moves import Seat

_NEARLY_A_SET = 4


def appeal(state: ContagionState, seat: Seat, city: str) -> float:
    """In cubes: those in the city and beside it, and so many for each use of the seat's cards."""
    colour = state.board.colour[city]
    sets = (c for c in state.curable_in(city) if len(state.held(seat, c)) >= _NEARLY_A_SET)
    can_cure = any(each not in state.cured for each in sets)
    has_card = city in state.hands[seat] and colour not in state.cured
    beside = max(map(state.cubes_in, state.board.neighbours[city]))
    company = city in state.pawns.values()
    return state.cubes_in(city) + beside / 3 + 4 * can_cure + 2 * has_card + company / 2
