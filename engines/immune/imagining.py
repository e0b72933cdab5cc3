"""Counting cards as a player could, and making up the rest."""

from collections.abc import Sequence
from random import Random

from engines.core.chance import shuffled
from engines.core.events import Event
from engines.core.moves import Seat, Words
from engines.immune import events
from engines.immune.deck import without
from engines.immune.state import ImmuneState
from engines.immune.view import ImmuneView


def imagine(view: ImmuneView, seen: Sequence[Event], random: Random) -> ImmuneState:
    deck = view.deck
    state = ImmuneState(len(view.seats), random.getrandbits(128), deck)
    state.at, state.turn, state.phase, state.result = view.seats, view.turn, view.phase, view.result
    state.face_up, state.exchanged = view.face_up, view.exchanged
    state.target, state.struck = view.target, view.struck

    outings = shuffled(deck.open_outings(view.struck), random.getrandbits(128), 0)
    state.pick = (view.choice or outings[0]) if view.picked else None
    state.guess = (view.choice or outings[0]) if view.guessed else None

    for seat, cards in _known_cards(view, seen).items():
        state.put(seat, state.at[seat].receiving(deck, cards))
    placed = state.placed()
    unseen = state.shuffled(without(deck.adaptive_cards, placed))
    for seat, held in view.adaptive_held.items():
        missing = held - len(state.adaptive_held(seat))
        state.put(seat, state.at[seat].receiving(deck, unseen[:missing]))
        unseen = unseen[missing:]
    state.adaptive_deck = unseen[: view.adaptive_left]

    placed += (event.pathogen for event in seen if isinstance(event, events.Disinfected))
    pathogens = state.shuffled(without(deck.pathogen_cards, placed))
    state.pathogen_deck = pathogens[: view.pathogens_left]
    return state


def _known_cards(view: ImmuneView, seen: Sequence[Event]) -> dict[Seat, Words]:
    """The cards that others took from the viewer and must still hold."""
    known: dict[Seat, Words] = {seat: () for seat in view.seats if seat != view.viewer}
    for event in seen:
        match event:
            case events.ChangedHands() if event.seat in known:
                known[event.seat] += (event.card,)
            case events.ChangedHands():
                known[event.other] = without(known[event.other], (event.card,))
            case events.Stole() if event.seat in known and event.other in known:
                known[event.other] = ()
            case events.Cured() if event.seat in known:
                known[event.seat] = without(known[event.seat], (event.card,))
    return known
