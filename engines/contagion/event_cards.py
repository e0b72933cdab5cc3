"""The event card that both games have, under two names."""

from collections.abc import Sequence

from engines.contagion.base_state import ContagionState
from engines.contagion.verb import EventCard
from engines.core.moves import WHOLE, Offer, Phrase, Seat, Words


class MoveAnyPawn(EventCard[ContagionState]):
    """`<card> SEAT CITY`."""

    kinds = ("seat", "city")

    def offer(self, state: ContagionState, seat: Seat, args: Words) -> Offer:
        if not args:
            return [str(pawn) for pawn in state.pawns], False
        if len(args) == 1:
            return state.board.elsewhere[state.pawns[int(args[0])]], False
        return WHOLE

    def explain(
        self, state: ContagionState, seat: Seat, args: Words, word: str | None
    ) -> Phrase | None:
        if len(args) == 1 and word in state.board.cities:
            return Phrase("refusal-already-there", city=word)
        return None

    def consenting(self, state: ContagionState, seat: Seat, args: Words) -> Sequence[Seat]:
        return (int(args[0]),)

    def perform(self, state: ContagionState, seat: Seat, args: Words) -> None:
        state.move_pawn(int(args[0]), args[1], self.word)
