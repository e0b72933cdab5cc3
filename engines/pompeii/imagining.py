"""Making a state from a view, with the hidden cards and the bag's order made up."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engines.core.events import Event
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import AD79, CARDS, OMEN, OMENS, Card
from engines.pompeii.events import Discarded, OmenDrawn, Settled
from engines.pompeii.setup import UNDER_FIRST_AD79, last_cards
from engines.pompeii.state import PompeiiState
from engines.pompeii.view import Phase, PompeiiView


def imagine(view: PompeiiView, events: Sequence[Event], random: Random) -> PompeiiState:
    state = PompeiiState(
        view.god or len(view.seats),
        random.getrandbits(128),
        rules=view.rules,
        double_sided=view.double_sided,
        volcano_god=view.god is not None,
        meeples=view.meeples,
        # Exact until the eruption takes the unplaced pieces away, and unused after it.
        pieces=max(
            shown.supply + view.city.population(seat) + shown.saved + shown.dead
            for seat, shown in view.seats.items()
        ),
    )
    state.phase, state.turn, state.city = view.phase, view.turn, view.city
    state.supply = {seat: shown.supply for seat, shown in view.seats.items()}
    state.saved = {seat: shown.saved for seat, shown in view.seats.items()}
    state.dead = {seat: shown.dead for seat, shown in view.seats.items()}
    state.relatives, state.omen = view.relatives, view.omen
    state.tile, state.runs, state.set_aside = view.tile, view.runs, view.set_aside
    state.result = view.result
    state.bag = state.shuffled(list(Counter(view.bag).elements()))
    if not view.phase.erupted:
        _imagine_cards(state, view, events, random)
    return state


def _imagine_cards(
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
        top = [*take(max(0, view.cards_left - UNDER_FIRST_AD79 - 1)), AD79]
    rest: list[Card] = []
    if size := view.cards_left - len(top):
        omens = min(size - 1, OMENS - sum(isinstance(event, OmenDrawn) for event in events))
        rest = [*take(size - 1 - omens), *[OMEN] * omens]
        random.shuffle(rest)
        highest = max(0, size - 1 - last_cards(len(state.mortals)))
        rest.insert(random.randrange(highest, size), AD79)
    state.deck = (*top, *rest)
