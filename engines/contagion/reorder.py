"""Looking at the top of a deck and putting it back in any order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engines.contagion import events
from engines.contagion.base_state import ContagionState
from engines.contagion.task import Task
from engines.contagion.verb import ContagionVerb
from engines.core.moves import WHOLE, Decision, DecisionKind, Offer, Phrase, Seat, Words
from engines.core.verb import Verb


@dataclass(frozen=True)
class Reorder(Task[ContagionState]):
    seat: Seat
    deck: str
    """`infection` or `player`."""
    count: int

    def cards(self, state: ContagionState) -> Words:
        return (state.player_deck if self.deck == "player" else state.infection_deck)[: self.count]

    def begin(self, state: ContagionState) -> None:
        state.tell(events.Foreseen(self.deck, self.cards(state)))
        state.schedule(self)

    def waits(self, state: ContagionState) -> bool:
        return bool(self.cards(state))

    def decisions(self, state: ContagionState) -> Sequence[Decision]:
        return (Decision(self.seat, DecisionKind.TURN, "order", ("order", *self.cards(state))),)

    def verbs(self, state: ContagionState, seat: Seat) -> Mapping[str, Verb[Any]]:
        return {"order": Order(self)} if seat == self.seat else {}

    def fits(self, state: ContagionState) -> bool:
        return self.deck in ("infection", "player")


class Order(ContagionVerb[ContagionState]):
    word = "order"
    kinds = ("next-card",)
    leads = True

    def __init__(self, task: Reorder) -> None:
        self._task = task

    def offer(self, state: ContagionState, seat: Seat, args: Words) -> Offer:
        left = list(self._task.cards(state))
        for card in args:
            left.remove(card)
        return ([*dict.fromkeys(left)], False) if left else WHOLE

    def explain(
        self, state: ContagionState, seat: Seat, args: Words, word: str | None
    ) -> Phrase | None:
        return Phrase("refusal-order", cards=self._task.cards(state))

    def shortcuts(self, state: ContagionState, seat: Seat) -> Sequence[Words]:
        return [*self._usual(state)]

    def upshot(self, state: ContagionState, seat: Seat, args: Words) -> Phrase | None:
        return self._usual(state).get(args)

    def _usual(self, state: ContagionState) -> Mapping[Words, Phrase]:
        """The orders that most players want, each with what it is."""
        cards, orders = self._task.cards(state), {}
        if self._task.deck == "infection":
            cubes = {city: state.cubes[state.board.colour[city]].get(city, 0) for city in cards}
            orders[tuple(sorted(cards, key=cubes.__getitem__))] = Phrase("cost-fewest-cubes-first")
        return orders | {cards: Phrase("cost-same-order")}

    def play(self, state: ContagionState, seat: Seat, args: Words) -> None:
        if self._task.deck == "player":
            state.player_deck = args + state.player_deck[len(args) :]
        else:
            state.infection_deck = args + state.infection_deck[len(args) :]
        state.answered()
        state.tell(events.Reordered(seat, self._task.deck, args))
