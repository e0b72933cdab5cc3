"""The points after `end` at which an event card may be played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engines.contagion.state import ContagionState
from engines.contagion.task import Task
from engines.core.moves import Decision, DecisionKind, Seat, Words
from engines.core.verb import Verb

POINTS = ("shuffle", "epidemic", "first-card", "next-card")


@dataclass(frozen=True)
class Halt(Task[ContagionState]):
    point: str
    """One of `POINTS`: what comes next."""

    def waits(self, state: ContagionState) -> bool:
        if self.point == "first-card" and (state.infection_skipped or not state.infection_deck):
            return False
        return bool(self._holders(state))

    def decisions(self, state: ContagionState) -> Sequence[Decision]:
        # Each card gets one chance that matters after an epidemic: its last before the cities
        # that were just shuffled come back.
        matters = self.point == "shuffle" or (self.point == "first-card" and state.struck)
        halt = Decision(
            state.turn,
            DecisionKind.HALT,
            f"halt-{self.point}",
            ("continue",),
            holders=self._holders(state),
            matters=matters,
            private=not state.open_hands,
        )
        return (halt,)

    def verbs(self, state: ContagionState, seat: Seat) -> Mapping[str, Verb[Any]]:
        cards = self._cards(state, seat)
        return {**cards, "continue": _CONTINUE} if seat == state.turn else cards

    def fits(self, state: ContagionState) -> bool:
        return self.point in POINTS

    def _cards(self, state: ContagionState, seat: Seat) -> Mapping[str, Verb[Any]]:
        cards = state.held_events(seat)
        if self.point == "shuffle":
            return {card: cards[card] for card in cards if state.event_cards[card].before_shuffle}
        return cards

    def _holders(self, state: ContagionState) -> tuple[Seat, ...]:
        holders = []
        for seat in state.hands:
            for card in self._cards(state, seat).values():
                if any(card.offer(state, seat, ())):
                    holders.append(seat)
                    break
        return tuple(holders)


class Continue(Verb[ContagionState]):
    word = "continue"

    def reveals(self, state: ContagionState, seat: Seat, args: Words) -> bool:
        return True

    def play(self, state: ContagionState, seat: Seat, args: Words) -> None:
        state.answered()


_CONTINUE = Continue()
