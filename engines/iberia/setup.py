"""Setting up a new game."""

from collections.abc import Sequence

from engines.contagion import setup as common
from engines.core.reading import Json
from engines.iberia.base_state import BaseState
from engines.iberia.board import EVENTS_DEALT
from engines.iberia.event_cards import EVENT_CARDS
from engines.iberia.opening import Opening, first_seat
from engines.iberia.state import IberiaState


def blank(players: int, options: Json, seed: int) -> IberiaState:
    return IberiaState(players, seed, level=options["epidemics"], open_hands=options["open_hands"])


def deal(state: BaseState, picks: Sequence[str | None] | None) -> None:
    common.deal(state, state.shuffled(tuple(EVENT_CARDS))[: EVENTS_DEALT[state.players]], picks)
    state.turn = first_seat(state)
    state.schedule(Opening(tuple(state.seats)))
