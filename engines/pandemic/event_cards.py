"""The five event cards."""

from engines.contagion.event_cards import MoveAnyPawn
from engines.contagion.reorder import Reorder
from engines.contagion.verb import EventCard
from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Words
from engines.pandemic import events
from engines.pandemic.actions import explain_station, offer_station
from engines.pandemic.base_state import BaseState
from engines.pandemic.board import BOARD


class Airlift(MoveAnyPawn):
    word = "airlift"


class GovernmentGrant(EventCard[BaseState]):
    word = "government-grant"
    kinds = ("city", "station")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if args:
            return offer_station(state, args[1:])
        cities = [*BOARD.cities]
        for station in state.stations:
            cities.remove(station)
        return cities, False

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if args:
            return explain_station(state, args[1:], word)
        return Phrase("refusal-station-here", city=word) if word in state.stations else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.build(seat, args[0], args[1] if len(args) == 2 else None)


class Forecast(EventCard[BaseState]):
    word = "forecast"

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if state.infection_deck else NOTHING

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return True

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        Reorder(seat, "infection", 6).begin(state)


class OneQuietNight(EventCard[BaseState]):
    word = "one-quiet-night"

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return NOTHING if state.quiet_night else WHOLE

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.quiet_night = True


class ResilientPopulation(EventCard[BaseState]):
    word = "resilient-population"
    kinds = ("city",)
    before_shuffle = True

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if args else (state.infection_discards, False)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        return Phrase("refusal-not-discarded", city=word) if word and not args else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.infection_discards = tuple(c for c in state.infection_discards if c != args[0])
        state.infection_removed = BOARD.sorted(state.infection_removed + args)
        state.tell(events.Immunised(args[0]))


EVENT_CARDS: dict[str, EventCard[BaseState]] = {
    card.word: card
    for card in (Airlift(), GovernmentGrant(), Forecast(), OneQuietNight(), ResilientPopulation())
}
