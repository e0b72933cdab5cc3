"""The state that both games share, and the changes that their rules are made of."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from operator import countOf
from typing import TYPE_CHECKING, Any, ClassVar, Self

from engines.contagion import events
from engines.contagion.board import ACTIONS_A_TURN, COLOURS, CUBES_A_COLOUR, Board, infection_rate
from engines.contagion.role import Role
from engines.contagion.task import Task
from engines.core.moves import Decision, DecisionKind, Phrase, Seat, Words
from engines.core.state import State
from engines.core.verb import Verb

if TYPE_CHECKING:
    from engines.contagion.verb import EventCard

_MOST_SHORTCUTS = 15
"""A phone shows this many buttons, and one for each other verb, without scrolling far."""
_TURNS = {seat: (Decision(seat, DecisionKind.TURN, "turn", ("end",)),) for seat in range(1, 6)}


class ContagionState(State[Any]):
    board: ClassVar[Board]
    home: ClassVar[str]
    """Where a pawn stands unless something says otherwise."""
    all_roles: ClassVar[Mapping[str | None, Role]]
    actions: ClassVar[Mapping[str | None, Mapping[str, Verb[Any]]]]
    """Each role's actions, `end` among them."""
    event_cards: ClassVar[Mapping[str, EventCard[Any]]]
    usual: ClassVar[Words]
    """The verbs whose moves take one tap when there is room, the most wanted first."""
    ride: ClassVar[str]
    """The verb that goes further than a drive, for no card."""
    answers: ClassVar[Words] = ("accept", "decline", "discard", "continue", "order")
    """The verbs that only ever answer a task."""

    def __init__(self, players: int, seed: int, *, level: int, open_hands: bool) -> None:
        super().__init__(players, seed)
        self.level = level
        """How many epidemics were shuffled in."""
        self.open_hands = open_hands
        self.turn: Seat = 1
        self.actions_left = ACTIONS_A_TURN
        self.power_used = False
        """Whether the active role has used its once-a-turn power."""
        self.struck = False
        """Whether this turn has had an epidemic."""
        self.roles: Mapping[Seat, Role] = dict.fromkeys(self.seats, self.all_roles[None])
        self.pawns: Mapping[Seat, str] = dict.fromkeys(self.seats, self.home)
        self.hands: Mapping[Seat, Words] = dict.fromkeys(self.seats, ())
        """Each hand is sorted in the board's order. Use `set_hand`, which updates `held_events`."""
        self.held_events: Mapping[Seat, Mapping[str, EventCard[Any]]] = {}
        """The event cards of each seat that has any. Cached, since every move asks for them."""
        self.cubes: Mapping[str, Mapping[str, int]] = {colour: {} for colour in COLOURS}
        """By colour, then by city; never zero."""
        self.cured: Words = ()
        self.outbreaks = 0
        self.epidemics = 0
        self.player_deck: Words = ()
        self.player_discards: Words = ()
        self.player_removed: Words = ()
        self.infection_deck: Words = ()
        self.infection_discards: Words = ()
        self.infection_removed: Words = ()
        self.agenda: tuple[Task[Any], ...] = ()

    # Whose move it is.

    def decisions(self) -> Sequence[Decision]:
        if self.result:
            return ()
        return self.agenda[0].decisions(self) if self.agenda else _TURNS[self.turn]

    def _verbs(self, seat: Seat) -> Mapping[str, Verb[Any]]:
        if self.agenda:
            return self.agenda[0].verbs(self, seat)
        cards = self.held_events.get(seat, {})
        if seat != self.turn:
            return cards
        actions = self.actions[self.roles[seat].id]
        if not self.actions_left:
            return {**cards, "end": actions["end"]}
        return {**actions, **cards} if cards else actions

    def _explain(self, seat: Seat, verb: str) -> Phrase | None:
        if verb in self.event_cards:
            if verb not in self.held_events.get(seat, ()):
                return Phrase("refusal-not-held", card=verb)
            return Phrase("refusal-event-timing", card=verb)
        if verb in self.answers:
            return Phrase("refusal-not-now", verb=verb)
        if verb not in self.actions[self.roles[seat].id]:
            known = any(verb in actions for actions in self.actions.values())
            return Phrase("refusal-other-role", verb=verb) if known else None
        if self.agenda:
            return Phrase("refusal-choice-open", seats=tuple(self.waiting_for))
        if seat != self.turn:
            return Phrase("refusal-not-your-turn", seat=self.turn)
        return Phrase("refusal-no-actions")

    def verb(self, seat: Seat, word: str) -> Verb[Any] | None:
        """A seat's action or any event card, whether or not it may be played now."""
        return self.event_cards.get(word) or self.actions[self.roles[seat].id].get(word)

    def shortcuts(self, seat: Seat) -> list[Words]:
        """In a turn, those of the `usual` verbs, leaving out any verb that there is no room for."""
        if self.agenda:
            return super().shortcuts(seat)
        verbs = {verb.word: verb for verb, _, _ in self.offers(seat)}
        moves: list[Words] = []
        for word in filter(verbs.__contains__, self.usual):
            more = [(word, *args) for args in verbs[word].shortcuts(self, seat)]
            if len(moves) + len(more) <= _MOST_SHORTCUTS:
                moves += more
        return moves

    def interruptions(self, seat: Seat) -> Words:
        return (*self.held_events.get(seat, ()),)

    def next_turn(self, seat: Seat) -> Self | None:
        if self.result or (seat == self.turn and self.acting):
            return None
        state = self._draft()
        state.agenda = ()
        state.begin_turn(seat)
        return state

    def begin_turn(self, seat: Seat) -> None:
        self.turn, self.actions_left = seat, ACTIONS_A_TURN
        self.power_used = self.struck = False

    def _moves_are_public(self, seat: Seat) -> bool:
        # While anyone holds an event, waiting for it to be played is an alternative too.
        return self.open_hands and not self.held_events

    # The agenda.

    def _advance(self) -> None:
        while self.agenda and not self.result:
            task = self.agenda[0]
            if task.waits(self):
                return
            self.agenda = self.agenda[1:]
            task.run(self)
        self.agenda = ()

    @property
    def acting(self) -> bool:
        """Whether the active seat has yet to say `end`."""
        return not (self.agenda and self.agenda[-1].closes_turn)

    def schedule(self, *tasks: Task[Any]) -> None:
        """Put tasks, in this order, ahead of everything on the agenda."""
        self.agenda = tasks + self.agenda

    def answered(self) -> None:
        self.agenda = self.agenda[1:]

    # Pawns and cards.

    def companions(self, seat: Seat) -> list[Seat]:
        """The other seats whose pawns are in the same city."""
        here = self.pawns[seat]
        if countOf(self.pawns.values(), here) == 1:
            return []
        return [other for other, city in self.pawns.items() if city == here and other != seat]

    def held(self, seat: Seat, colour: str) -> list[str]:
        return [card for card in self.hands[seat] if self.board.colour.get(card) == colour]

    def sees_hand(self, seat: Seat, owner: Seat) -> bool:
        return self.open_hands or seat == owner

    def nameable(self, seat: Seat, owner: Seat) -> Words:
        """The cards that a seat may ask for. If the hand is secret, any that it might hold."""
        if self.sees_hand(seat, owner) or not self.hands[owner]:
            return self.hands[owner]
        elsewhere = {*self.hands[seat], *self.player_discards}
        cards = (*self.board.cities, *self.event_cards)
        return tuple(card for card in cards if card not in elsewhere)

    def by_need(self, seat: Seat) -> list[str]:
        """A hand, from the card least missed: cured colours, the colours least held, events."""
        hand, colour = self.hands[seat], self.board.colour.get
        colours = [*map(colour, hand)]

        def need(card: str) -> tuple[bool, bool, int]:
            return colour(card) is None, colour(card) not in self.cured, colours.count(colour(card))

        return sorted(hand, key=need)

    def move_pawn(self, seat: Seat, city: str, how: str) -> None:
        self.tell(events.Moved(seat, self.pawns[seat], city, how))
        self.pawns = {**self.pawns, seat: city}
        self.roles[seat].arrive(self, seat)

    def set_hand(self, seat: Seat, hand: Words) -> None:
        self.hands = {**self.hands, seat: hand}
        if seat in self.held_events or not self.event_cards.keys().isdisjoint(hand):
            self.note_events(seat, hand)

    def note_events(self, seat: Seat, cards: Words) -> None:
        """Bring `held_events` up to date with all the cards that a seat could play."""
        known = self.event_cards
        held = {**self.held_events, seat: {card: known[card] for card in cards if card in known}}
        if not held[seat]:
            del held[seat]
        self.held_events = held

    def remove_cards(self, seat: Seat, cards: Words) -> None:
        hand = [*self.hands[seat]]
        for card in cards:
            hand.remove(card)
        self.set_hand(seat, tuple(hand))

    def discard(self, seat: Seat, cards: Words) -> None:
        self.remove_cards(seat, cards)
        self.player_discards += cards

    def spend(self, seat: Seat, *cards: str) -> None:
        self.discard(seat, cards)
        self.tell(events.Spent(seat, cards))

    def spend_event(self, seat: Seat, card: str) -> None:
        self.discard(seat, (card,))

    def undiscard(self, card: str) -> None:
        self.player_discards = tuple(other for other in self.player_discards if other != card)

    def add_cards(self, seat: Seat, cards: Words) -> None:
        self.set_hand(seat, self.board.sorted(self.hands[seat] + cards))

    def receive(self, seat: Seat, cards: Words, *witnesses: Seat) -> None:
        """Add cards to a hand and tell those who may know. The caller schedules the hand limit."""
        self.add_cards(seat, cards)
        seen_by = None if self.open_hands else (seat, *witnesses)
        self.tell(events.Received(seat, cards, seen_by=seen_by))

    # Cubes.

    @property
    def rate(self) -> int:
        return infection_rate(self.epidemics)

    def supply(self, colour: str) -> int:
        return CUBES_A_COLOUR - sum(self.cubes[colour].values())

    def cubes_in(self, city: str) -> int:
        return sum(cities.get(city, 0) for cities in self.cubes.values())

    def set_cubes(self, city: str, colour: str, count: int) -> None:
        cities = {**self.cubes[colour], city: count}
        if not count:
            del cities[city]
        self.cubes = {**self.cubes, colour: cities}

    def treat(self, seat: Seat, city: str, colour: str, count: int = 1) -> None:
        self.set_cubes(city, colour, self.cubes[colour][city] - count)
        self.tell(events.Treated(seat, city, colour, count))

    def cure(self, seat: Seat, colour: str) -> None:
        self.cured += (colour,)
        self.tell(events.Cured(seat, colour))

    @abstractmethod
    def curable_in(self, city: str) -> Sequence[str]:
        """The colours that the buildings in a city can work on."""

    @abstractmethod
    def guard(self, city: str, colour: str) -> str | None:
        """The role or effect that keeps a cube out of a city at no cost, if there is one."""

    def intercept(self, colour: str, cities: Words, full: Words, broken: Words) -> bool:
        """Lets a game pause `spread` before a cube is placed, to ask a player something.

        Return True after scheduling a task that will call `spread` again with these arguments.
        """
        return False

    # The infection step.

    @property
    def infection_skipped(self) -> bool:
        """Whether the next infection step that has not begun will be skipped."""
        return False

    @abstractmethod
    def begin_infection(self) -> None:
        """Turn the step's first card, or skip the step, using up whatever changed it."""
