"""The actions that both games have."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from heapq import nlargest
from typing import Any

from engines.contagion import events
from engines.contagion.appeal import appeal
from engines.contagion.base_state import ContagionState
from engines.contagion.board import COLOURS
from engines.contagion.hand_limit import HandLimit
from engines.contagion.role import Role
from engines.contagion.turn import End
from engines.contagion.verb import Action, S
from engines.core.moves import NOTHING, WHOLE, Move, Offer, Phrase, Seat, Several, Words
from engines.core.verb import Verb, offer_set

_FEW = 4
"""The most moves of one verb that get a button each on the first screen, drives aside."""
_RUNNERS_UP = 10
_TRIPS = 5


class Travel(Action[S]):
    """`<verb> CITY`. The pawn is kept apart from the seat that pays, for roles that move others."""

    kinds: Words = ("city", "seat")
    likeliest = _FEW

    @abstractmethod
    def destinations(self, state: S, seat: Seat, origin: str) -> Sequence[str]: ...

    @abstractmethod
    def obstacle(self, state: S, seat: Seat, origin: str, city: str | None) -> Phrase | None:
        """Why a city, or with None any city, is not among the destinations."""

    def fare(self, origin: str, city: str) -> str | None:
        """The card that the journey costs."""
        return None

    def offer(self, state: S, seat: Seat, args: Words) -> Offer:
        return WHOLE if args else (self.destinations(state, seat, state.pawns[seat]), False)

    def explain(self, state: S, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if args or (word and word not in state.board.cities):
            return None
        if word == state.pawns[seat]:
            return Phrase("refusal-already-there", city=word)
        return self.obstacle(state, seat, state.pawns[seat], word)

    def shortcuts(self, state: S, seat: Seat) -> Sequence[Words]:
        return self.runners_up(state, seat)[: self.likeliest]

    def runners_up(self, state: S, seat: Seat) -> Sequence[Words]:
        """The likeliest, of those that a drive, or two to save a card, would not reach."""
        origin, neighbours = state.pawns[seat], state.board.neighbours
        cities = self.destinations(state, seat, origin)
        near = {*neighbours[origin]}
        second = near.union(*(neighbours[city] for city in near))
        far = (city for city in cities if city not in (second if self.fare(origin, city) else near))
        likeliest = nlargest(_RUNNERS_UP, far, key=partial(appeal, state, seat))
        return [(city,) for city in likeliest]

    def perform(self, state: S, seat: Seat, args: Words) -> None:
        self.carry(state, seat, seat, args[0])

    def carry(self, state: S, seat: Seat, pawn: Seat, city: str) -> None:
        if card := self.fare(state.pawns[pawn], city):
            state.spend(seat, card)
        state.move_pawn(pawn, city, self.word)


def fare_cost(card: str, city: str) -> Phrase:
    """What a journey to a city costs, without naming the city twice."""
    return Phrase("cost-its-card") if card == city else Phrase("cost-card", card=card)


class Drive(Travel[ContagionState]):
    word = "drive"

    def destinations(self, state: ContagionState, seat: Seat, origin: str) -> Sequence[str]:
        return state.board.neighbours[origin]

    def obstacle(
        self, state: ContagionState, seat: Seat, origin: str, city: str | None
    ) -> Phrase | None:
        return Phrase("refusal-not-adjacent", city=city, origin=origin) if city else None

    def shortcuts(self, state: ContagionState, seat: Seat) -> Sequence[Words]:
        return [(city,) for city in state.board.neighbours[state.pawns[seat]]]

    def trips(self, state: ContagionState, seat: Seat) -> Sequence[tuple[str, str]]:
        """To the likeliest cities that can't be reached in one action without a card."""
        if state.agenda or state.actions_left < 2:
            return ()
        origin, neighbours = state.pawns[seat], state.board.neighbours
        rides = state.next_words(seat, (state.ride,))[0]  # A dispatcher's are for any pawn.
        own = (city for city in rides if state.next_words(seat, (state.ride, city))[1])
        near = {origin, *neighbours[origin], *own}
        ways = {city: via for via in reversed(neighbours[origin]) for city in neighbours[via]}
        far, turn = (city for city in ways if city not in near), state.decisions()
        return [
            (ways[city], city)
            for city in nlargest(_TRIPS, far, key=partial(appeal, state, seat))
            # Some roles have something to decide wherever they arrive.
            if state.apply(Move(seat, (self.word, ways[city]))).state.decisions() == turn
        ]


class Treat(Action[S]):
    word = "treat"
    kinds: Words = ("colour",)
    common = True

    def amount(self, state: S, seat: Seat, colour: str) -> int:
        return 1

    def offer(self, state: S, seat: Seat, args: Words) -> Offer:
        if args:
            return WHOLE
        city = state.pawns[seat]
        return [colour for colour, cities in state.cubes.items() if city in cities], False

    def explain(self, state: S, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if word in COLOURS and not args:
            return Phrase("refusal-no-cubes", colour=word, city=state.pawns[seat])
        if not (args or word or state.cubes_in(state.pawns[seat])):
            return Phrase("refusal-no-cubes-at-all", city=state.pawns[seat])
        return None

    def cost(self, state: S, seat: Seat, args: Words) -> Phrase | None:
        if len(args) == 1 and (count := self.amount(state, seat, args[0])) > 1:
            return Phrase("cost-removes", count=count)
        return None

    def perform(self, state: S, seat: Seat, args: Words) -> None:
        state.treat(seat, state.pawns[seat], args[0], self.amount(state, seat, args[0]))


class Share(Action[ContagionState]):
    """`give CARD SEAT` and `take CARD SEAT`."""

    kinds = ("card", "seat")
    names_cards = True

    @abstractmethod
    def ends(self, seat: Seat, other: Seat) -> tuple[Seat, Seat]:
        """The giver and the receiver."""

    def partners(self, state: ContagionState, seat: Seat) -> list[Seat]:
        return state.companions(seat)

    def _cards(self, state: ContagionState, seat: Seat, other: Seat) -> Sequence[str]:
        giver, _ = self.ends(seat, other)
        return state.roles[giver].shareable(state, giver, state.nameable(seat, giver))

    def offer(self, state: ContagionState, seat: Seat, args: Words) -> Offer:
        if len(args) == 2:
            return WHOLE
        partners = self.partners(state, seat)
        if not partners:
            return NOTHING
        if args:
            return [str(o) for o in partners if args[0] in self._cards(state, seat, o)], False
        cards: list[str] = []
        for other in partners:
            cards += self._cards(state, seat, other)
        return [*dict.fromkeys(cards)] if cards else (), False

    def explain(
        self, state: ContagionState, seat: Seat, args: Words, word: str | None
    ) -> Phrase | None:
        if not self.partners(state, seat):
            return Phrase("refusal-nobody-here", city=state.pawns[seat])
        own = self.ends(seat, 0)[0] == seat
        if own and not args and word in state.board.cities and word not in state.hands[seat]:
            return Phrase("refusal-not-held", card=word)
        # One reason for every other case, so that a refusal can't be used to probe a hand.
        return Phrase("refusal-cannot-share", city=state.pawns[seat]) if len(args) < 2 else None

    def shortcuts(self, state: ContagionState, seat: Seat) -> Sequence[Words]:
        partners = self.partners(state, seat)
        known = (o for o in partners if state.sees_hand(seat, self.ends(seat, o)[0]))
        moves = [(card, str(o)) for o in known for card in self._cards(state, seat, o)]
        return moves if len(moves) <= _FEW else ()

    def consenting(self, state: ContagionState, seat: Seat, args: Words) -> Sequence[Seat]:
        return (int(args[1]),)

    def perform(self, state: ContagionState, seat: Seat, args: Words) -> None:
        pass_cards(state, *self.ends(seat, int(args[1])), args[:1])


class Give(Share):
    word = "give"

    def ends(self, seat: Seat, other: Seat) -> tuple[Seat, Seat]:
        return seat, other

    def pledged(self, state: ContagionState, seat: Seat, args: Words) -> Mapping[str, Seat]:
        return {args[0]: seat} if args else {}


class Take(Share):
    """From a secret hand it is a guess, since a list of what could be taken would show the hand."""

    word = "take"

    def ends(self, seat: Seat, other: Seat) -> tuple[Seat, Seat]:
        return other, seat

    def upshot(self, state: ContagionState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-if-held") if self.guesses(state) else None

    def guesses(self, state: ContagionState) -> bool:
        return not state.open_hands

    def possible(self, state: ContagionState, seat: Seat, args: Words) -> bool:
        return args[0] in state.hands[int(args[1])]


def pass_cards(state: ContagionState, giver: Seat, receiver: Seat, cards: Words) -> None:
    state.remove_cards(giver, cards)
    state.tell(events.Shared(giver, receiver))
    state.receive(receiver, cards, giver)
    state.schedule(HandLimit(receiver))


class Discover(Action[S]):
    """Hand in a set of cards of one colour. The fourth colour wins."""

    kinds = ("card",)
    size = 5

    @abstractmethod
    def wrong_place(self, state: S, seat: Seat, colour: str | None) -> Phrase: ...

    def offer(self, state: S, seat: Seat, args: Words) -> Offer:
        if args:
            return offer_set(state.held(seat, state.board.colour[args[0]]), args, self.size)
        if len(state.hands[seat]) < self.size:
            return NOTHING
        sets = (offer_set(cards, (), self.size) for cards in self._sets(state, seat))
        return [card for firsts, _ in sets for card in firsts], False

    def _sets(self, state: S, seat: Seat) -> list[Words]:
        """All the cards of each colour that could be handed in here."""
        colours = (each for each in state.curable_in(state.pawns[seat]) if each not in state.cured)
        held = (tuple(state.held(seat, colour)) for colour in colours)
        return [cards for cards in held if len(cards) >= self.size]

    def several(self, state: S, seat: Seat, args: Words) -> Several | None:
        match self._sets(state, seat):
            case [cards] if len(cards) > self.size and not args:
                return Several(cards, self.size, self.size)
        return None

    def shortcuts(self, state: S, seat: Seat) -> Sequence[Words]:
        return [cards[: self.size] for cards in self._sets(state, seat)]

    def upshot(self, state: S, seat: Seat, args: Words) -> Phrase | None:
        if len(args) != self.size:
            return None
        held = state.held(seat, state.board.colour[args[0]])
        kept = tuple(card for card in held if card not in args)
        return Phrase("cost-keeps", cards=kept) if kept else Phrase("cost-cards", count=self.size)

    def arrange(self, state: S, args: Words) -> Words:
        return state.board.sorted(args)

    def explain(self, state: S, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        colour = state.board.colour.get(args[0] if args else word or "")
        here = state.curable_in(state.pawns[seat])
        if not (args or word):
            colour = next((c for c in COLOURS if len(state.held(seat, c)) >= self.size), None)
        if not here or (colour and colour not in here):
            return self.wrong_place(state, seat, colour)
        if word and word not in state.hands[seat]:
            return Phrase("refusal-not-held", card=word)
        if colour in state.cured:
            return Phrase("refusal-already-cured", colour=colour)
        return Phrase("refusal-set-size", count=self.size)

    def perform(self, state: S, seat: Seat, args: Words) -> None:
        state.spend(seat, *args)
        state.cure(seat, state.board.colour[args[0]])
        if len(state.cured) == len(COLOURS):
            state.finish(state.seats, "cures")


def actions_by_role(
    common: Sequence[Verb[Any]], roles: Iterable[Role]
) -> Mapping[str | None, Mapping[str, Verb[Any]]]:
    return {
        role.id: {verb.word: verb for verb in (*common, *role.actions, End())} for role in roles
    }
