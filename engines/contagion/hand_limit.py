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
        card = _least_missed(state, state.hands[self.seat])
        return (Decision(self.seat, DecisionKind.TURN, "discard", ("discard", card)),)

    def verbs(self, state: ContagionState, seat: Seat) -> Mapping[str, Verb[Any]]:
        cards = state.held_events.get(seat, {})
        return {"discard": _DISCARD, **cards} if seat == self.seat else cards


def _least_missed(state: ContagionState, hand: Words) -> str:
    """A card of a cured colour, or else of the colour least held; an event only if need be."""
    colours = [state.board.colour.get(card) for card in hand]
    worth = [(c is None, c not in state.cured, colours.count(c)) for c in colours]
    return hand[worth.index(min(worth))]


class Discard(ContagionVerb[ContagionState]):
    word = "discard"
    kinds = ("card",)
    common = leads = True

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
