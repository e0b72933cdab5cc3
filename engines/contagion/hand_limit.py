"""Discarding down to the hand limit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engines.contagion import events
from engines.contagion.base_state import ContagionState
from engines.contagion.board import HAND_LIMIT
from engines.contagion.task import Task
from engines.contagion.verb import ContagionVerb
from engines.core.moves import WHOLE, Decision, DecisionKind, Offer, Phrase, Seat, Words
from engines.core.verb import Verb


@dataclass(frozen=True)
class HandLimit(Task[ContagionState]):
    seat: Seat

    def waits(self, state: ContagionState) -> bool:
        return len(state.hands[self.seat]) > HAND_LIMIT

    def decisions(self, state: ContagionState) -> Sequence[Decision]:
        card = state.by_need(self.seat)[0]
        return (Decision(self.seat, DecisionKind.TURN, "discard", ("discard", card)),)

    def verbs(self, state: ContagionState, seat: Seat) -> Mapping[str, Verb[Any]]:
        cards = state.held_events.get(seat, {})
        return {"discard": _DISCARD, **cards} if seat == self.seat else cards


class Discard(ContagionVerb[ContagionState]):
    word = "discard"
    kinds = ("card",)
    common = True

    def offer(self, state: ContagionState, seat: Seat, args: Words) -> Offer:
        return WHOLE if args else (state.hands[seat], False)

    def explain(
        self, state: ContagionState, seat: Seat, args: Words, word: str | None
    ) -> Phrase | None:
        return Phrase("refusal-not-held", card=word) if word and not args else None

    def reveals(self, state: ContagionState, seat: Seat, args: Words) -> bool:
        return not state.acting and len(state.hands[seat]) == HAND_LIMIT + 1

    def play(self, state: ContagionState, seat: Seat, args: Words) -> None:
        state.discard(seat, args)
        state.tell(events.Discarded(seat, args[0]))


_DISCARD = Discard()
