"""Trains, ships and the laying of railways."""

from collections.abc import Sequence

from engines.contagion.actions import Travel, fare_cost
from engines.contagion.verb import Action
from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Words
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, PORTS, SOLID, route


class Train(Travel[BaseState]):
    word = "train"

    def destinations(self, state: BaseState, seat: Seat, origin: str) -> Sequence[str]:
        return state.by_rail(origin)

    def obstacle(
        self, state: BaseState, seat: Seat, origin: str, city: str | None
    ) -> Phrase | None:
        if city:
            return Phrase("refusal-no-railway", origin=origin, city=city)
        return None if state.by_rail(origin) else Phrase("refusal-no-railway-here", city=origin)


class FreeShip(Travel[BaseState]):
    word = "ship"

    def destinations(self, state: BaseState, seat: Seat, origin: str) -> Sequence[str]:
        return [port for port in PORTS if port != origin] if origin in PORTS else ()

    def obstacle(
        self, state: BaseState, seat: Seat, origin: str, city: str | None
    ) -> Phrase | None:
        inland = [end for end in (origin, city) if end and end not in PORTS]
        return Phrase("refusal-not-port", city=inland[0]) if inland else None


class Ship(FreeShip):
    """`ship CITY CARD`."""

    kinds = ("city", "payment")

    def destinations(self, state: BaseState, seat: Seat, origin: str) -> Sequence[str]:
        colours = {BOARD.colour.get(card) for card in state.hands[seat]}
        ports = super().destinations(state, seat, origin)
        return [port for port in ports if BOARD.colour[port] in colours]

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if len(args) == 1:
            return state.held(seat, BOARD.colour[args[0]]), False
        return super().offer(state, seat, args)

    def runners_up(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        return ()

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if reason := super().explain(state, seat, args, word):
            return reason
        port = args[0] if args else word
        if port is None and not BOARD.city_cards(state.hands[seat]):
            return Phrase("refusal-needs-city-card")
        if port not in PORTS or len(args) == 2:
            return None
        if args and word in state.board.cities and word not in state.hands[seat]:
            return Phrase("refusal-not-held", card=word)
        return Phrase("refusal-ship-colour", city=port, colour=BOARD.colour[port])

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return fare_cost(args[1], args[0]) if args[1:] else None

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-colour", colour=BOARD.colour[args[0]]) if len(args) == 1 else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.spend(seat, args[1])
        super().perform(state, seat, args)


class WithPassenger(Action[BaseState]):
    """A journey that takes no card, as `<verb> CITY` or, with a passenger, `<verb> CITY SEAT`."""

    kinds = ("city", "seat")

    def __init__(self, travel: Travel[BaseState]) -> None:
        self._travel = travel
        self.word = travel.word

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if len(args) != 1 or state.agenda:  # A move that an event grants takes nobody along.
            return self._travel.offer(state, seat, args)
        return [str(other) for other in state.companions(seat)], True

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if len(args) == 1:
            return Phrase("refusal-passenger", verb=self.word, city=state.pawns[seat])
        return self._travel.explain(state, seat, args, word)

    def runners_up(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        return self._travel.runners_up(state, seat)

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        return self._travel.shortcuts(state, seat)

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-passenger") if len(args) == 1 else None

    def consenting(self, state: BaseState, seat: Seat, args: Words) -> Sequence[Seat]:
        return [int(other) for other in args[1:]]

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        for pawn in (seat, *self.consenting(state, seat, args)):
            self._travel.carry(state, seat, pawn, args[0])


def rail_obstacle(state: BaseState, origin: str, city: str) -> Phrase | None:
    if city not in BOARD.neighbours[origin]:
        return Phrase("refusal-not-adjacent", city=city, origin=origin)
    if route(origin, city) not in SOLID:
        return Phrase("refusal-dashed", origin=origin, city=city)
    if route(origin, city) in state.rails:
        return Phrase("refusal-has-railway", origin=origin, city=city)
    return None


class Rail(Action[BaseState]):
    """`rail CITY…`: each railway starts where the last one ended."""

    word = "rail"
    kinds = ("city",)
    common = True

    def most(self, state: BaseState) -> int:
        return 1

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if len(args) == min(self.most(state), state.rails_left):
            return WHOLE if args else NOTHING
        path = (state.pawns[seat], *args)
        return [city for city in state.unrailed(path[-1]) if city not in path], bool(args)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if len(args) == state.rails_left:
            return Phrase("refusal-no-rails")
        if len(args) == self.most(state):
            return Phrase("refusal-rails-at-once")
        origin = args[-1] if args else state.pawns[seat]
        return rail_obstacle(state, origin, word) if word and word in BOARD.cities else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        for origin, city in zip((state.pawns[seat], *args), args, strict=False):
            state.lay_rail(seat, origin, city)
