"""The dispatcher, who moves other pawns."""

from collections.abc import Mapping, Sequence

from engines.contagion.actions import Travel, fare_cost
from engines.contagion.role import Role
from engines.contagion.verb import Action
from engines.core.moves import WHOLE, Offer, Phrase, Seat, Words
from engines.pandemic.actions import MOVEMENT
from engines.pandemic.base_state import BaseState
from engines.pandemic.board import BOARD


class AnyPawn(Action[BaseState]):
    """One of the four ways to move, as `<verb> CITY` or, for another's pawn, `<verb> CITY SEAT`."""

    kinds = ("city", "seat")

    def __init__(self, travel: Travel[BaseState]) -> None:
        self._travel = travel
        self.word = travel.word

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if len(args) == 2:
            return WHOLE
        reach = self._travel.destinations
        if not args:
            cities: Sequence[str] = ()
            for origin in dict.fromkeys(state.pawns.values()):
                if more := reach(state, seat, origin):
                    cities = [*dict.fromkeys((*cities, *more))] if cities else more
            return cities, False
        pawns = [pawn for pawn, city in state.pawns.items() if args[0] in reach(state, seat, city)]
        return [str(pawn) for pawn in pawns if pawn != seat], seat in pawns

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if not args and word in state.board.cities and self.word == "drive":
            return Phrase("refusal-next-to-no-pawn", city=word)
        if len(args) != 1:
            return self._travel.explain(state, seat, args, word)
        pawn = seat if word is None else {str(s): s for s in state.seats if s != seat}.get(word)
        if pawn is None:
            return None
        if state.pawns[pawn] == args[0]:
            return Phrase("refusal-already-there", city=args[0])
        return self._travel.obstacle(state, seat, state.pawns[pawn], args[0])

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        return self._travel.shortcuts(state, seat)

    def trips(self, state: BaseState, seat: Seat) -> Sequence[tuple[str, str]]:
        return self._travel.trips(state, seat)

    def upshot(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        # The fare is not known before the pawn is: a charter takes the card of that pawn's city.
        card = self._travel.fare(state.pawns[_pawn(seat, args)], args[0]) if args else None
        return fare_cost(card, args[0]) if card else None

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if args and not self.offer(state, seat, args)[1]:
            return Phrase("cost-other-pawn")
        return self.upshot(state, seat, args) or Phrase("cost-any-pawn")

    def consenting(self, state: BaseState, seat: Seat, args: Words) -> Sequence[Seat]:
        return (_pawn(seat, args),)

    def pledged(self, state: BaseState, seat: Seat, args: Words) -> Mapping[str, Seat]:
        card = self._travel.fare(state.pawns[_pawn(seat, args)], args[0])
        return {card: seat} if card else {}

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        self._travel.carry(state, seat, _pawn(seat, args), args[0])


def _pawn(seat: Seat, args: Words) -> Seat:
    return int(args[1]) if len(args) == 2 else seat


class Dispatch(Action[BaseState]):
    word = "dispatch"
    kinds = ("seat", "city")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        cities = set(state.pawns.values())
        if not args:
            return [str(pawn) for pawn in state.seats] if len(cities) > 1 else (), False
        if len(args) == 1:
            return BOARD.sorted(cities - {state.pawns[int(args[0])]}), False
        return WHOLE

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        return Phrase("refusal-dispatch") if len(args) < 2 else None

    def consenting(self, state: BaseState, seat: Seat, args: Words) -> Sequence[Seat]:
        return (int(args[0]),)

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.move_pawn(int(args[0]), args[1], self.word)


class Dispatcher(Role):
    id = "dispatcher"
    actions = (*(AnyPawn(travel) for travel in MOVEMENT), Dispatch())
