"""The seven roles."""

from collections.abc import Sequence

from engines.contagion.actions import fare_cost
from engines.contagion.base_state import ContagionState
from engines.contagion.role import Role
from engines.contagion.verb import Action
from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Words
from engines.pandemic import events
from engines.pandemic.actions import Build, Cure, TreatDisease
from engines.pandemic.base_state import BaseState
from engines.pandemic.board import BOARD
from engines.pandemic.dispatcher import Dispatcher


class Medic(Role):
    class TreatAll(TreatDisease):
        def amount(self, state: BaseState, seat: Seat, colour: str) -> int:
            return state.cubes[colour][state.pawns[seat]]

    id = "medic"
    actions = (TreatAll(),)

    def arrive(self, state: ContagionState, seat: Seat) -> None:
        city = state.pawns[seat]
        for colour in state.cured:
            if count := state.cubes[colour].get(city):
                state.treat(seat, city, colour, count)

    def guards(self, state: ContagionState, seat: Seat, city: str, colour: str) -> bool:
        return city == state.pawns[seat] and colour in state.cured


class Scientist(Role):
    class CureWithFour(Cure):
        size = 4

    id = "scientist"
    actions = (CureWithFour(),)


class Researcher(Role):
    id = "researcher"

    def shareable(self, state: ContagionState, seat: Seat, cards: Words) -> Sequence[str]:
        return BOARD.city_cards(cards)


class OperationsExpert(Role):
    class BuildFree(Build):
        needs_card = False

    class Flight(Action[BaseState]):
        word = "ops-flight"
        kinds = ("city", "payment")

        def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
            origin = state.pawns[seat]
            if state.power_used or origin not in state.stations:
                return NOTHING
            if len(args) == 2:
                return WHOLE
            if args:
                return BOARD.city_cards(state.by_need(seat)), False
            return BOARD.elsewhere[origin] if BOARD.city_cards(state.hands[seat]) else (), False

        def explain(
            self, state: BaseState, seat: Seat, args: Words, word: str | None
        ) -> Phrase | None:
            origin = state.pawns[seat]
            if state.power_used:
                return Phrase("refusal-once-a-turn")
            if origin not in state.stations:
                return Phrase("refusal-no-station", city=origin)
            if not args and word == origin:
                return Phrase("refusal-already-there", city=origin)
            if len(args) == 1 or not BOARD.city_cards(state.hands[seat]):
                return Phrase("refusal-needs-city-card")
            return None

        def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
            return fare_cost(args[1], args[0]) if len(args) == 2 else None

        def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
            state.power_used = True
            state.spend(seat, args[1])
            state.move_pawn(seat, args[0], self.word)

    id = "operations-expert"
    actions = (BuildFree(), Flight())


class QuarantineSpecialist(Role):
    id = "quarantine-specialist"

    def guards(self, state: ContagionState, seat: Seat, city: str, colour: str) -> bool:
        here = state.pawns[seat]
        return city == here or city in BOARD.neighbours[here]


class ContingencyPlanner(Role):
    class Plan(Action[BaseState]):
        word = "plan"
        kinds = ("card",)

        def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
            if seat in state.stored:
                return NOTHING
            cards = [card for card in state.event_cards if card in state.player_discards]
            return WHOLE if args else (cards, False)

        def explain(
            self, state: BaseState, seat: Seat, args: Words, word: str | None
        ) -> Phrase | None:
            if seat in state.stored:
                return Phrase("refusal-already-stored", card=state.stored[seat])
            return None if args else Phrase("refusal-plan")

        def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
            state.undiscard(args[0])
            state.store(seat, args[0])
            state.tell(events.Stored(seat, args[0]))

    id = "contingency-planner"
    actions = (Plan(),)


ROLES = {
    role.id: role
    for role in (
        Role(),
        Medic(),
        Scientist(),
        Researcher(),
        Dispatcher(),
        OperationsExpert(),
        QuarantineSpecialist(),
        ContingencyPlanner(),
    )
}
