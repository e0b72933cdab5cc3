"""The points after `end` at which an event card may be played."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engines.contagion.base_state import ContagionState
from engines.contagion.task import Task
from engines.contagion.verb import EventCard
from engines.core.moves import Decision, DecisionKind, Seat, Words
from engines.core.verb import Verb

POINTS = ("shuffle", "epidemic", "first-card", "next-card")


@dataclass(frozen=True)
class Halt(Task[ContagionState]):
    point: str
    """One of `POINTS`: what comes next."""

    def waits(self, state: ContagionState) -> bool:
        if not state.held_events:
            return False
        if self.point == "first-card" and (state.infection_skipped or not state.infection_deck):
            return False
        return any(self._holders(state))

    def decisions(self, state: ContagionState) -> Sequence[Decision]:
        # Holders are disturbed only after an epidemic, at the last moment at which their card can
        # act before the reshuffled cities are infected again.
        matters = self.point == "shuffle" or (self.point == "first-card" and state.struck)
        halt = Decision(
            state.turn,
            DecisionKind.HALT,
            f"halt-{self.point}",
            ("continue",),
            holders=tuple(sorted(self._holders(state))),
            matters=matters,
            private=not state.open_hands,
        )
        return (halt,)

    def verbs(self, state: ContagionState, seat: Seat) -> Mapping[str, Verb[Any]]:
        held = state.held_events.get(seat, {})
        cards = {word: card for word, card in held.items() if self._admits(card)}
        return {**cards, "continue": _CONTINUE} if seat == state.turn else cards

    def fits(self, state: ContagionState) -> bool:
        return self.point in POINTS

    def _holders(self, state: ContagionState) -> Iterator[Seat]:
        for seat, held in state.held_events.items():
            for card in held.values():
                if self._admits(card) and any(card.offer(state, seat, ())):
                    yield seat
                    break

    def _admits(self, card: EventCard[Any]) -> bool:
        return self.point != "shuffle" or card.before_shuffle


class Continue(Verb[ContagionState]):
    word = "continue"

    def reveals(self, state: ContagionState, seat: Seat, args: Words) -> bool:
        return True

    def play(self, state: ContagionState, seat: Seat, args: Words) -> None:
        state.answered()


_CONTINUE = Continue()
