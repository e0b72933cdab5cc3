"""Flights, stations and cures."""

from collections.abc import Sequence

from engines.contagion.actions import Discover, Drive, Give, Take, Travel, Treat
from engines.contagion.verb import Action
from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Words
from engines.pandemic.asking import Ask
from engines.pandemic.base_state import BaseState
from engines.pandemic.board import BOARD, STATIONS


class DirectFlight(Travel[BaseState]):
    word = "direct"

    def destinations(self, state: BaseState, seat: Seat, origin: str) -> Sequence[str]:
        cards = BOARD.city_cards(state.hands[seat])
        if origin in cards:
            cards.remove(origin)
        return cards

    def obstacle(
        self, state: BaseState, seat: Seat, origin: str, city: str | None
    ) -> Phrase | None:
        return Phrase("refusal-not-held", card=city) if city else None

    def fare(self, origin: str, city: str) -> str | None:
        return city

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-its-card") if len(args) == 1 else None


class CharterFlight(Travel[BaseState]):
    word = "charter"
    likeliest = 3

    def destinations(self, state: BaseState, seat: Seat, origin: str) -> Sequence[str]:
        return BOARD.elsewhere[origin] if origin in state.hands[seat] else ()

    def obstacle(
        self, state: BaseState, seat: Seat, origin: str, city: str | None
    ) -> Phrase | None:
        if origin in state.hands[seat]:
            return None
        return Phrase("refusal-needs-this-card", verb=self.word, city=origin)

    def fare(self, origin: str, city: str) -> str | None:
        return origin

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return None if args else Phrase("cost-card", card=state.pawns[seat])


class ShuttleFlight(Travel[BaseState]):
    word = "shuttle"

    def destinations(self, state: BaseState, seat: Seat, origin: str) -> Sequence[str]:
        if origin not in state.stations:
            return ()
        return [city for city in state.stations if city != origin]

    def obstacle(
        self, state: BaseState, seat: Seat, origin: str, city: str | None
    ) -> Phrase | None:
        lacking = city if origin in state.stations else origin
        return Phrase("refusal-no-station", city=lacking) if lacking else None


def offer_station(state: BaseState, taken: Words) -> Offer:
    """Offer the stations that could be moved here, but only if all six are on the board."""
    return (state.stations, False) if len(state.stations) == STATIONS and not taken else WHOLE


def explain_station(state: BaseState, taken: Words, word: str | None) -> Phrase | None:
    if taken:
        return None
    if len(state.stations) < STATIONS:
        return Phrase("refusal-stations-left")
    return Phrase("refusal-no-station", city=word) if word else Phrase("refusal-stations-out")


class Build(Action[BaseState]):
    word = "build"
    kinds = ("station",)
    needs_card = True

    def _obstacle(self, state: BaseState, seat: Seat) -> str | None:
        city = state.pawns[seat]
        if city in state.stations:
            return "refusal-station-here"
        return (
            "refusal-needs-this-card" if self.needs_card and city not in state.hands[seat] else None
        )

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return NOTHING if self._obstacle(state, seat) else offer_station(state, args)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if key := self._obstacle(state, seat):
            return Phrase(key, verb=self.word, city=state.pawns[seat])
        return explain_station(state, args, word)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-card", card=state.pawns[seat]) if self.needs_card and not args else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        city = state.pawns[seat]
        if self.needs_card:
            state.spend(seat, city)
        state.build(seat, city, args[0] if args else None)


class TreatDisease(Treat[BaseState]):
    def amount(self, state: BaseState, seat: Seat, colour: str) -> int:
        return state.cubes[colour][state.pawns[seat]] if colour in state.cured else 1


class Cure(Discover[BaseState]):
    word = "cure"

    def wrong_place(self, state: BaseState, seat: Seat, colour: str | None) -> Phrase:
        return Phrase("refusal-no-station", city=state.pawns[seat])


MOVEMENT = (Drive(), DirectFlight(), CharterFlight(), ShuttleFlight())
ACTIONS = (*MOVEMENT, TreatDisease(), Build(), Cure(), Give(), Ask(), Take())
