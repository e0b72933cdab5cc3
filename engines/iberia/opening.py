"""Between the deal and the first turn: everyone picks a start city."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from engines.contagion.task import Task
from engines.core.events import TurnBegan
from engines.core.moves import WHOLE, Decision, DecisionKind, Offer, Phrase, Seat, Words
from engines.core.verb import Verb
from engines.iberia import events
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, FOUNDED
from engines.iberia.verb import IberiaVerb


def first_seat(state: BaseState) -> Seat:
    """The holder of the oldest city."""
    return min(state.seats, key=lambda s: min(FOUNDED.get(card, inf) for card in state.hands[s]))


def _start_cities(state: BaseState, seat: Seat) -> Sequence[str]:
    return BOARD.city_cards(state.hands[seat]) or tuple(BOARD.cities)


@dataclass(frozen=True)
class Opening(Task[BaseState]):
    seats: tuple[Seat, ...]
    """Those who have yet to pick. They may do so in any order."""

    def waits(self, state: BaseState) -> bool:
        return bool(self.seats)

    def decisions(self, state: BaseState) -> Sequence[Decision]:
        return [
            Decision(seat, DecisionKind.TURN, "start", ("start", _start_cities(state, seat)[0]))
            for seat in self.seats
        ]

    def verbs(self, state: BaseState, seat: Seat) -> Mapping[str, Verb[Any]]:
        return {"start": _Start(self)} if seat in self.seats else {}

    def run(self, state: BaseState) -> None:
        state.schedule(FirstTurn())
        for seat, role in state.roles.items():
            role.arrive(state, seat)

    def fits(self, state: BaseState) -> bool:
        return len(state.agenda) == 1 and len({*self.seats}) == len(self.seats)


@dataclass(frozen=True)
class FirstTurn(Task[BaseState]):
    def run(self, state: BaseState) -> None:
        state.tell(TurnBegan(state.turn))


class _Start(IberiaVerb):
    word = "start"
    kinds = ("city",)

    def __init__(self, opening: Opening) -> None:
        self._opening = opening

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if args else (_start_cities(state, seat), False)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        return Phrase("refusal-start") if word in BOARD.cities and not args else None

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        return [(card,) for card in BOARD.city_cards(state.hands[seat])]

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.pawns = {**state.pawns, seat: args[0]}
        state.tell(events.Started(seat, args[0]))
        state.answered()
        state.schedule(Opening(tuple(other for other in self._opening.seats if other != seat)))
