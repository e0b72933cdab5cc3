"""What a seat can work out from its view and its memory of the game."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Self

from engines.contagion import events
from engines.contagion.board import COLOURS, Board
from engines.contagion.tracing import told_all, traced_cards
from engines.contagion.turn import NextTurn
from engines.contagion.view import ContagionView
from engines.core.events import Event, TurnBegan


class Knowledge:
    def __init__(
        self, board: Board, view: ContagionView, history: Sequence[Event], events_dealt: int
    ) -> None:
        assert view.viewer is not None
        self.board, self.view, self.history = board, view, history
        self.dealt = len(board.cities) + events_dealt
        self.me, self.active = view.viewer - 1, view.turn - 1
        self.players = range(len(view.seats))
        self.roles = [shown.role for shown in view.seats.values()]
        self.pawns = tuple(shown.city for shown in view.seats.values())
        self.cubes = {
            (city, colour): view.cubes[city][colour]
            for city in board.sorted(view.cubes)
            for colour in COLOURS
            if colour in view.cubes[city]
        }

        self.drawn = any(isinstance(task, NextTurn) for task in view.agenda)
        """Whether the active player has ended their actions and drawn."""
        self.turns_left = view.player_cards_left // 2 + self.drawn
        """How many turns follow this one. The last of them is lost when it has to draw cards."""
        self.waits = [(p - self.active - 1) % len(self.players) for p in self.players]
        """How many other turns come between this one and each player's next."""

        traced = {} if view.open_hands else traced_cards(view, history)
        self.hands = tuple(
            tuple(sorted(traced.get(seat, ()) if shown.hand is None else shown.hand))
            for seat, shown in view.seats.items()
        )
        self.unknown = [view.seats[p + 1].hand_size - len(self.hands[p]) for p in self.players]
        up_to_date = () if view.open_hands else told_all(history)
        self.untold = [0 if p + 1 in up_to_date else self.unknown[p] for p in self.players]
        """How many cards of each hand are unknown, and could be of use for a cure."""
        placed = {*view.player_discards}.union(*self.hands)
        unseen = [colour for city, colour in board.colour.items() if city not in placed]
        self.unseen = {colour: unseen.count(colour) for colour in COLOURS}
        """How many cards of each colour are in the deck or in secret hands."""

    def next_turn(self) -> Self:
        """The same facts, lent to the next player to plan with."""
        known = copy(self)
        known.me = known.active = self.waits.index(0)
        known.waits = [(wait - 1) % len(self.players) for wait in self.waits]
        known.this_turn = []
        return known

    def player_with(self, role: str) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def turns_of(self, player: int) -> int:
        """How many turns a player has after this one."""
        return len(range(self.waits[player], self.turns_left, len(self.players)))

    @cached_property
    def this_turn(self) -> list[Event]:
        """What has happened since the turn began."""
        return [*takewhile(lambda e: not isinstance(e, TurnBegan), reversed(self.history))][::-1]

    def unwilling(self) -> set[int]:
        """The players who have declined a request in this turn."""
        return {
            answer.seat - 1
            for request, answer in pairwise(self.this_turn)
            if isinstance(request, events.Asked) and isinstance(answer, events.Declined)
        }
