"""Setting up a new game."""

from collections.abc import Sequence

from engines.contagion import setup as common
from engines.core.events import TurnBegan
from engines.core.reading import Json
from engines.pandemic.base_state import BaseState
from engines.pandemic.board import POPULATION
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.state import PandemicState

INTRODUCTORY = 4
"""With this many epidemics, hands are open unless the options say otherwise."""


def blank(players: int, options: Json, seed: int) -> PandemicState:
    level, agreed = options["epidemics"], options["open_hands"]
    open_hands = level == INTRODUCTORY if agreed is None else agreed
    return PandemicState(players, seed, level=level, open_hands=open_hands)


def deal(state: BaseState, picks: Sequence[str | None] | None) -> None:
    common.deal(state, tuple(EVENT_CARDS), picks)
    state.turn = max(
        state.seats, key=lambda seat: max(POPULATION.get(card, 0) for card in state.hands[seat])
    )
    state.tell(TurnBegan(state.turn))
