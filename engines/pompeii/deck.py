"""The stacked deck: as it is dealt, and as a player may imagine it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engines.core.events import Event
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import AD79, CARDS, HAND_SIZE, OMEN, OMENS, Card
from engines.pompeii.events import Discarded, OmenDrawn, Settled
from engines.pompeii.view import Phase, PompeiiView

_PILES = 7
_PILES_ON_TOP = 2
_UNDER_FIRST_AD79 = len(CARDS) - _PILES * HAND_SIZE + OMENS + 1


def _last_cards(state: BaseState) -> int:
    """How many cards at the bottom of the deck the second AD 79 is shuffled into."""
    return 10 if len(state.mortals) == 4 else 15


def deal(state: BaseState) -> None:
    cards = state.shuffled(CARDS)
    piles = [cards[pile * HAND_SIZE :][:HAND_SIZE] for pile in range(_PILES)]
    mixed: Sequence[Card] = state.shuffled([*cards[_PILES * HAND_SIZE :], *[OMEN] * OMENS])
    middle, last = mixed[: -_last_cards(state)], mixed[-_last_cards(state) :]
    top = [card for _ in range(_PILES_ON_TOP) for card in piles.pop()]
    state.deck = (*top, AD79, *middle, *state.shuffled([*last, AD79]))
    state.hands = {seat: tuple(sorted(piles.pop())) for seat in state.mortals}


def imagine_cards(
    state: BaseState, view: PompeiiView, events: Sequence[Event], random: Random
) -> None:
    """Make up the other hands and the deck from the cards that the viewer has not seen."""
    played = [event.card for event in events if isinstance(event, Settled | Discarded)]
    unseen = list((Counter(CARDS) - Counter(played) - Counter(view.hand)).elements())
    random.shuffle(unseen)

    def take(count: int) -> list[int]:
        return [unseen.pop() for _ in range(count)]

    state.hands = {
        seat: shown.hand or tuple(sorted(take(shown.hand_size)))
        for seat, shown in view.seats.items()
    }
    top: list[Card] = []
    if view.phase is Phase.SETTLING and view.cards_left:
        top = [*take(max(0, view.cards_left - _UNDER_FIRST_AD79 - 1)), AD79]
    rest: list[Card] = []
    if size := view.cards_left - len(top):
        omens = min(size - 1, OMENS - sum(isinstance(event, OmenDrawn) for event in events))
        rest = [*take(size - 1 - omens), *[OMEN] * omens]
        random.shuffle(rest)
        rest.insert(random.randrange(max(0, size - 1 - _last_cards(state)), size), AD79)
    state.deck = (*top, *rest)
