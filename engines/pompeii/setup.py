"""Setting up a new game, with its stacked deck."""

from collections.abc import Sequence

from engines.core.events import TurnBegan
from engines.core.reading import Json
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import AD79, CARDS, HAND_SIZE, OMEN, OMENS, Card
from engines.pompeii.state import PompeiiState

_PILES = 7
_PILES_ON_TOP = 2
UNDER_FIRST_AD79 = len(CARDS) - _PILES * HAND_SIZE + OMENS + 1


def last_cards(mortals: int) -> int:
    """How many cards at the bottom of the deck the second AD 79 is shuffled into."""
    return 10 if mortals == 4 else 15


def blank(players: int, options: Json, seed: int) -> PompeiiState:
    return PompeiiState(players, seed, **options)


def deal(state: BaseState) -> None:
    _deal_cards(state)
    state.supply = dict.fromkeys(state.mortals, state.pieces_each)
    state.bag = state.shuffled(state.all_tiles)
    state.tell(TurnBegan(state.turn))


def _deal_cards(state: BaseState) -> None:
    cards = state.shuffled(CARDS)
    piles = [cards[pile * HAND_SIZE :][:HAND_SIZE] for pile in range(_PILES)]
    mixed: Sequence[Card] = state.shuffled([*cards[_PILES * HAND_SIZE :], *[OMEN] * OMENS])
    bottom = last_cards(len(state.mortals))
    middle, last = mixed[:-bottom], mixed[-bottom:]
    top = [card for _ in range(_PILES_ON_TOP) for card in piles.pop()]
    state.deck = (*top, AD79, *middle, *state.shuffled([*last, AD79]))
    state.hands = {seat: tuple(sorted(piles.pop())) for seat in state.mortals}
