"""Events that build."""

from engines.contagion.verb import EventCard
from engines.core.moves import WHOLE, Offer, Phrase, Seat, Several, Words
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, LINES, PORTS, route
from engines.iberia.travel import rail_obstacle
from engines.iberia.verb import IberiaVerb, in_order, offer_some, some_of


class HospitalFounding(EventCard[BaseState]):
    word = "hospital-founding"
    kinds = ("city",)

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        built = state.hospitals.values()
        return WHOLE if args else ([city for city in BOARD.cities if city not in built], False)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        built = not args and word in state.hospitals.values()
        return Phrase("refusal-hospital-here", city=word) if built else None

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        origin = state.hospitals.get(BOARD.colour[args[0]]) if args else None
        return Phrase("cost-hospital", origin=origin) if origin else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.build(seat, args[0])


class NewRails(IberiaVerb, EventCard[BaseState]):
    """`<card> LINE…`. A line may also be written as its two cities."""

    word = "new-rails"
    kinds = ("line",)
    lines = tuple(LINES)
    most = 2

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return offer_some(self._empty(state), args, min(self.most, state.rails_left))

    def _empty(self, state: BaseState) -> Words:
        return tuple(line for line in self.lines if LINES[line] not in state.rails)

    def several(self, state: BaseState, seat: Seat, args: Words) -> Several | None:
        return None if args else some_of(self._empty(state), min(self.most, state.rails_left))

    def arrange(self, state: BaseState, args: Words) -> Words:
        words: list[str] = []
        for word in args:
            if words and word in BOARD.cities and words[-1] in BOARD.cities:
                word = "_".join(route(words.pop(), word))
            words.append(word)
        return in_order(tuple(words), self.lines)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if len(args) == state.rails_left:
            return Phrase("refusal-no-rails")
        origin, _, city = (word or "").partition("_")
        if len(args) == self.most or not {origin, city} <= BOARD.cities.keys():
            return None
        if word in LINES and word not in self.lines:
            return Phrase("refusal-not-port", city=city if origin in PORTS else origin)
        return rail_obstacle(state, origin, city)

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        for line in args:
            state.lay_rail(seat, *LINES[line])


class RingRailroads(NewRails):
    word = "ring-railroads"
    lines = tuple(line for line, ends in LINES.items() if {*ends} <= {*PORTS})
    most = 3
