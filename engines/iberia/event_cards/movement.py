"""Events that move pawns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engines.contagion.event_cards import MoveAnyPawn
from engines.contagion.task import Task
from engines.contagion.verb import Decline, EventCard
from engines.core.moves import Decision, DecisionKind, Offer, Phrase, Seat, Several, Words
from engines.core.verb import Verb
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, PORTS
from engines.iberia.verb import offer_some, some_of


@dataclass(frozen=True)
class FreeMove(Task[BaseState]):
    seat: Seat

    def waits(self, state: BaseState) -> bool:
        return True

    def decisions(self, state: BaseState) -> Sequence[Decision]:
        return (Decision(self.seat, DecisionKind.TURN, "free-move", ("decline",)),)

    def verbs(self, state: BaseState, seat: Seat) -> Mapping[str, Verb[Any]]:
        if seat != self.seat:
            return {}
        actions = state.actions[state.roles[seat].id]
        return {word: actions[word] for word in ("drive", "train", "ship")} | {"decline": Decline()}


class GovernmentMobilization(EventCard[BaseState]):
    word = "government-mobilization"

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.schedule(*map(FreeMove, state.seats))


class ShipsArrive(EventCard[BaseState]):
    """`<card> CITY SEAT…`."""

    word = "ships-arrive"
    kinds = ("city", "seat")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if not args:
            return [port for port in PORTS if {port} != {*state.pawns.values()}], False
        return offer_some(self._away(state, args[0]), args[1:], state.players)

    def _away(self, state: BaseState, port: str) -> Words:
        return tuple(str(pawn) for pawn, city in state.pawns.items() if city != port)

    def several(self, state: BaseState, seat: Seat, args: Words) -> Several | None:
        return some_of(self._away(state, args[0]), state.players) if len(args) == 1 else None

    def arrange(self, state: BaseState, args: Words) -> Words:
        return (*args[:1], *sorted(args[1:]))

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if not args and word in BOARD.cities and word not in PORTS:
            return Phrase("refusal-not-port", city=word)
        if args and any(str(s) == word and city == args[0] for s, city in state.pawns.items()):
            return Phrase("refusal-already-there", city=args[0])
        return None

    def consenting(self, state: BaseState, seat: Seat, args: Words) -> Sequence[Seat]:
        return [int(pawn) for pawn in args[1:]]

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        for pawn in args[1:]:
            state.move_pawn(int(pawn), args[0], self.word)


class TravelDayAndNight(MoveAnyPawn):
    word = "travel-day-and-night"
