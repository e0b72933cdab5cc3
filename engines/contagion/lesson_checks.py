"""The goals and the mistakes that both games' lessons are made of."""

from collections.abc import Callable

from engines.contagion import events
from engines.contagion.base_state import ContagionState
from engines.contagion.board import HAND_LIMIT
from engines.core.events import GameEnded, TurnBegan
from engines.core.lesson import Check, happened
from engines.core.moves import Seat

LEARNER: Seat = 1
TEAMMATE: Seat = 2

WON = happened(GameEnded, reason="cures")
OUT_OF_CARDS = happened(GameEnded, reason="cards")
OVERRUN = happened(GameEnded, reason="outbreaks")
OUTBREAK = happened(events.Outbreak)
ENDED_TURN = happened(events.Drew, seat=LEARNER)
TURN_PASSED = happened(TurnBegan, seat=TEAMMATE)
"""The learner's turn is over, infections and all, and the game goes on."""


def _now(test: Callable[[ContagionState], bool]) -> Check:
    return lambda state, events: isinstance(state, ContagionState) and test(state)


def standing_in(city: str) -> Check:
    return _now(lambda state: state.pawns[LEARNER] == city)


def cleared(city: str) -> Check:
    return _now(lambda state: all(city not in cities for cities in state.cubes.values()))


def left_cubes_in(city: str) -> Check:
    """That the learner has ended the turn without clearing a city."""
    clear = cleared(city)
    return lambda state, events: ENDED_TURN(state, events) and not clear(state, events)


def holds(seat: Seat, card: str) -> Check:
    return _now(lambda state: card in state.hands[seat])


def threw_away(card: str) -> Check:
    """That a card is in the player discards, whatever it was spent on."""
    return _now(lambda state: card in state.player_discards)


def short_of(colour: str, count: int) -> Check:
    """That the learner holds too few cards of a colour, and has not cured it with them."""
    return _now(
        lambda state: colour not in state.cured and len(state.held(LEARNER, colour)) < count
    )


WITHIN_HAND_LIMIT = _now(lambda state: len(state.hands[LEARNER]) <= HAND_LIMIT)
