"""The seven roles."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engines.contagion.actions import Give, Treat
from engines.contagion.base_state import ContagionState
from engines.contagion.board import COLOURS
from engines.contagion.reorder import Reorder
from engines.contagion.role import Role
from engines.contagion.verb import Action
from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Words
from engines.iberia import events
from engines.iberia.actions import PlaceTokens, Purify
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, REGIONS, TOUCHING
from engines.iberia.choice import Choice
from engines.iberia.travel import FreeShip, Rail, Train, WithPassenger


class Agronomist(Role):
    class PurifyMore(Purify):
        tokens = 3

    class Irrigate(PlaceTokens):
        word = "irrigate"

        def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
            return WHOLE if args else (self.regions(state, seat), False)

        def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
            state.purify(seat, args[0], 1)

    id = "agronomist"
    actions = (PurifyMore(), Irrigate())


@dataclass(frozen=True)
class Prevent(Choice):
    """Where the nurse puts her token."""

    noun = "region"
    seat: Seat

    def chooser(self, state: BaseState) -> Seat:
        return self.seat

    def options(self, state: BaseState) -> Words:
        regions = TOUCHING[state.pawns[self.seat]]
        return tuple(sorted(regions, key=lambda region: region != state.prevention))

    def choose(self, state: BaseState, word: str) -> None:
        state.prevention = word
        state.tell(events.PreventionPlaced(self.seat, word))


class Nurse(Role):
    id = "nurse"

    def arrive(self, state: ContagionState, seat: Seat) -> None:
        state.schedule(Prevent(seat))


class Railwayman(Role):
    class RailTwice(Rail):
        def most(self, state: BaseState) -> int:
            return 1 if state.power_used else 2

        def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
            # While he could lay two, a button that lays one would waste the second.
            moves = super().shortcuts(state, seat)
            return () if any(self.offer(state, seat, args)[0] for args in moves) else moves

        def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
            state.power_used |= len(args) == 2
            super().perform(state, seat, args)

    id = "railwayman"
    actions = (RailTwice(), WithPassenger(Train()))


class Sailor(Role):
    id = "sailor"
    actions = (WithPassenger(FreeShip()),)


class RuralDoctor(Role):
    class TreatTwice(Treat[BaseState]):
        kinds = ("colour", "city", "colour")

        def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
            if len(args) in (0, 3):
                return super().offer(state, seat, args)
            here = state.pawns[seat]
            if len(args) == 2:
                return state.colours_left(args[1], (here, args[0])), False
            near = BOARD.sorted({city for region in TOUCHING[here] for city in REGIONS[region]})
            return [city for city in near if state.colours_left(city, (here, args[0]))], True

        def explain(
            self, state: BaseState, seat: Seat, args: Words, word: str | None
        ) -> Phrase | None:
            if len(args) == 1:
                return Phrase("refusal-second-cube", city=state.pawns[seat])
            if len(args) == 2 and word in COLOURS:
                return Phrase("refusal-no-cubes", colour=word, city=args[1])
            return super().explain(state, seat, args, word)

        def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
            """Each colour here, and with it a cube from the fullest city in reach."""
            colours, _ = self.offer(state, seat, ())
            return [(colour, *self._worst(state, seat, colour)) for colour in colours]

        def _worst(self, state: BaseState, seat: Seat, first: str) -> Words:
            taken = (state.pawns[seat], first)
            cubes: dict[Words, int] = {
                (city, colour): state.cubes[colour][city] - ((city, colour) == taken)
                for city in self.offer(state, seat, (first,))[0]
                for colour in state.colours_left(city, taken)
            }
            return max(cubes, key=cubes.__getitem__, default=())

        def shortfall(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
            could_go_on = len(args) == 1 and self.offer(state, seat, args)[0]
            return Phrase("cost-only-one-cube") if could_go_on else None

        def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
            super().perform(state, seat, args)
            if args[1:]:
                state.treat(seat, args[1], args[2])

    id = "rural-doctor"
    actions = (TreatTwice(),)


class RoyalAcademyScientist(Role):
    class PurifyWithAnyCard(Purify):
        def colours(self, state: BaseState, region: str) -> Collection[str]:
            return COLOURS

    class Peek(Action[BaseState]):
        word = "peek"

        def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
            return WHOLE if state.player_deck else NOTHING

        def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
            return True

        def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
            Reorder(seat, "player", 3).begin(state)

    id = "royal-academy-scientist"
    actions = (PurifyWithAnyCard(), Peek())


class Politician(Role):
    class GiveAnywhere(Give):
        def partners(self, state: ContagionState, seat: Seat) -> list[Seat]:
            return [other for other in state.seats if other != seat]

    class Swap(Action[BaseState]):
        word = "swap"
        kinds = ("card", "discard")

        def _discards(self, state: BaseState, seat: Seat, card: str) -> Sequence[str]:
            here = state.pawns[seat]
            if card == here:
                return BOARD.sorted(BOARD.city_cards(state.player_discards))
            return (here,) if here in state.player_discards else ()

        def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
            if args:
                return WHOLE if args[1:] else (self._discards(state, seat, args[0]), False)
            hand = BOARD.city_cards(state.hands[seat])
            return [card for card in hand if self._discards(state, seat, card)], False

        def explain(
            self, state: BaseState, seat: Seat, args: Words, word: str | None
        ) -> Phrase | None:
            return None if args[1:] else Phrase("refusal-swap", city=state.pawns[seat])

        def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
            state.spend(seat, args[0])
            state.retrieve(seat, args[1])

    id = "politician"
    actions = (GiveAnywhere(), Swap())


ROLES = {
    role.id: role
    for role in (
        Role(),
        Agronomist(),
        Nurse(),
        Railwayman(),
        Sailor(),
        RuralDoctor(),
        RoyalAcademyScientist(),
        Politician(),
    )
}
