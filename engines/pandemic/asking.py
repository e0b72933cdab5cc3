"""Asking the researcher for a card of her choice, when her hand is secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engines.contagion.actions import Give
from engines.contagion.base_state import ContagionState
from engines.contagion.events import Asked
from engines.contagion.task import Task
from engines.contagion.verb import ContagionVerb, Decline
from engines.core.moves import NOTHING, WHOLE, Decision, DecisionKind, Offer, Phrase, Seat, Words
from engines.core.verb import Verb


def _askable(state: ContagionState, seat: Seat) -> list[Seat]:
    others = state.companions(seat)
    return [o for o in others if state.roles[o].id == "researcher" and state.hands[o]]


class Ask(ContagionVerb[ContagionState]):
    """`ask SEAT`. The action is spent only when she gives a card."""

    word = "ask"
    kinds = ("seat",)

    def offer(self, state: ContagionState, seat: Seat, args: Words) -> Offer:
        if state.open_hands:
            return NOTHING
        return WHOLE if args else ([str(other) for other in _askable(state, seat)], False)

    def explain(
        self, state: ContagionState, seat: Seat, args: Words, word: str | None
    ) -> Phrase | None:
        return None if args else Phrase("refusal-ask")

    def play(self, state: ContagionState, seat: Seat, args: Words) -> None:
        state.tell(Asked(seat, int(args[0]), self.word))
        state.schedule(Offering(int(args[0])))


@dataclass(frozen=True)
class Offering(Task[ContagionState]):
    """The researcher chooses a card for the active player, or declines."""

    seat: Seat

    def waits(self, state: ContagionState) -> bool:
        return True

    def decisions(self, state: ContagionState) -> Sequence[Decision]:
        return (Decision(self.seat, DecisionKind.TURN, "offering", ("decline",)),)

    def verbs(self, state: ContagionState, seat: Seat) -> Mapping[str, Verb[Any]]:
        return _ANSWERS if seat == self.seat else {}

    def fits(self, state: ContagionState) -> bool:
        can_act = len(state.agenda) == 1 and state.actions_left > 0
        return can_act and self.seat in _askable(state, state.turn)


class _GiveAsked(Give):
    leads = True

    def partners(self, state: ContagionState, seat: Seat) -> list[Seat]:
        return [state.turn]

    def consenting(self, state: ContagionState, seat: Seat, args: Words) -> Sequence[Seat]:
        return ()

    def pay(self, state: ContagionState, seat: Seat) -> None:
        state.answered()
        state.actions_left -= 1


_ANSWERS = {verb.word: verb for verb in (_GiveAsked(), Decline())}
