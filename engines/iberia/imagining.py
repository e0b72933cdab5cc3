"""Making a state from a view."""

from collections.abc import Sequence
from random import Random

from engines.contagion.imagining import fill_from_view, imagine_cards
from engines.core.events import Event
from engines.iberia.board import EVENTS_DEALT
from engines.iberia.state import IberiaState
from engines.iberia.view import IberiaView


def sketch(view: IberiaView) -> IberiaState:
    state = IberiaState(len(view.seats), 0, level=view.level, open_hands=view.open_hands)
    fill_from_view(state, view)
    state.hospitals, state.rails = view.hospitals, view.rails
    state.purification, state.prevention = view.purification, view.prevention
    state.good_season = view.good_season
    return state


def imagine(view: IberiaView, events: Sequence[Event], random: Random) -> IberiaState:
    state = sketch(view)
    state.seed = random.getrandbits(128)
    imagine_cards(state, view, events, random, events_dealt=EVENTS_DEALT[state.players])
    return state
