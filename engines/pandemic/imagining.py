"""Making a state from a view."""

from collections.abc import Sequence
from random import Random

from engines.contagion import events as common_events
from engines.contagion.imagining import fill_from_view, imagine_cards
from engines.core.events import Event
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.state import PandemicState
from engines.pandemic.view import PandemicView


def sketch(view: PandemicView) -> PandemicState:
    state = PandemicState(len(view.seats), 0, level=view.level, open_hands=view.open_hands)
    fill_from_view(state, view)
    state.stations, state.eradicated = view.stations, view.eradicated
    state.quiet_night = view.quiet_night
    for seat, card in view.stored.items():
        state.store(seat, card)
    return state


def imagine(view: PandemicView, events: Sequence[Event], random: Random) -> PandemicState:
    state = sketch(view)
    state.seed = random.getrandbits(128)
    # A card that was played and is in no pile was stored, and has left the game.
    played = [event.card for event in events if isinstance(event, common_events.Played)]
    imagine_cards(
        state,
        view,
        events,
        random,
        events_dealt=len(EVENT_CARDS),
        aside=tuple(view.stored.values()),
        gone=(*played,),
    )
    return state
