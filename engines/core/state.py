"""A game at one moment."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from hashlib import blake2s
from itertools import takewhile
from typing import Any, Generic, NamedTuple, Self, TypeVar

from engines.core.chance import shuffled
from engines.core.errors import IllegalMove, MalformedMove
from engines.core.events import Event, GameEnded, TurnBegan, seen
from engines.core.moves import (
    NOTHING,
    Decision,
    DecisionKind,
    Move,
    Offer,
    Phrase,
    Result,
    Seat,
    Several,
    Standing,
    Word,
    Words,
)
from engines.core.reading import Json
from engines.core.verb import Verb

V = TypeVar("V", covariant=True)
T = TypeVar("T")


class State(ABC, Generic[V]):
    """A state never changes once it is handed out: `apply` works on a draft, a shallow copy.

    The draft shares its values with the original, so rules must replace a field's value and never
    alter it in place.
    """

    def __init__(self, players: int, seed: int) -> None:
        self.players = players
        self.seed = seed
        self.chance = 0
        """How many shuffles have been drawn from the seed."""
        self.result: Result | None = None
        self._events: list[Event] = []

    # What each game supplies.

    @abstractmethod
    def decisions(self) -> Sequence[Decision]:
        """What the game is waiting for: at most one decision a seat, and none after the end."""

    @abstractmethod
    def view(self, viewer: Seat | None) -> V:
        """A dataclass of all that a seat, or a spectator (None), may see."""

    @abstractmethod
    def position(self) -> Json:
        """The whole state but the seed and the options, secrets included."""

    @abstractmethod
    def audit(self) -> list[Phrase]:
        """The invariants that are broken. Legal play breaks none."""

    @abstractmethod
    def _verbs(self, seat: Seat) -> Mapping[str, Verb[Any]]:
        """The verbs that a seat may try now. Those that offer nothing are not shown."""

    @abstractmethod
    def _explain(self, seat: Seat, verb: str) -> Phrase | None:
        """Why a verb is not among `_verbs`; None if the game has no such verb."""

    def _advance(self) -> None:
        """After a move, do all that needs no decision."""

    def standing(self, seat: Seat) -> Sequence[Standing]:
        """The moves that this seat may settle in advance."""
        return ()

    def interruptions(self, seat: Seat) -> Words:
        """The verbs that a seat holds and could play at some halt."""
        return ()

    def next_turn(self, seat: Seat) -> Self | None:
        """This state as if a seat's next turn began now, to write that turn down in advance.

        None if the seat is in mid-turn, or if its turn begins by turning something up.
        """
        return None

    def _moves_are_public(self, seat: Seat) -> bool:
        """Whether a spectator could list the moves of a seat that is awaited."""
        return False

    # What every game offers.

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def waiting_for(self) -> list[Seat]:
        return sorted(decision.seat for decision in self.decisions())

    def offers(self, seat: Seat) -> list[tuple[Verb[Any], Sequence[str], bool]]:
        """Each verb that a seat can begin a move with, with its `Offer`."""
        if self.result or not 0 < seat <= self.players:
            return []
        offers = []
        for verb in self._verbs(seat).values():
            words, whole = verb.offer(self, seat, ())
            if words or whole:
                offers.append((verb, words, whole))
        return offers

    def next_words(self, seat: Seat, prefix: Words = ()) -> Offer:
        """The words that may follow a prefix. A prefix that was never offered has none."""
        if not prefix:
            return [verb.word for verb, _, _ in self.offers(seat)], False
        if self.result or not 0 < seat <= self.players:
            return NOTHING
        verb = self._verbs(seat).get(prefix[0])
        if verb is None:
            return NOTHING
        offer = verb.offer(self, seat, ())
        for index in range(1, len(prefix)):
            if prefix[index] not in offer[0]:
                return NOTHING
            offer = verb.offer(self, seat, prefix[1 : index + 1])
        return offer

    def describe(self, seat: Seat, prefix: Words) -> Word:
        """The last word of an offered prefix, with its cost, group and mark."""
        return self._verbs(seat)[prefix[0]].describe(self, seat, prefix[1:])

    def several(self, seat: Seat, prefix: Words) -> Several | None:
        """The set that follows an offered prefix, if the rest of the move is one."""
        return self._verbs(seat)[prefix[0]].several(self, seat, prefix[1:])

    def shortcuts(self, seat: Seat) -> list[Words]:
        """The common moves, which deserve a single tap."""
        verbs = (verb for verb, _, _ in self.offers(seat))
        return [(verb.word, *args) for verb in verbs for args in verb.shortcuts(self, seat)]

    def runners_up(self, seat: Seat, word: str) -> list[Words]:
        """The likeliest moves of a verb that has too many for a button each."""
        verb = self._verbs(seat).get(word)
        return [(word, *args) for args in verb.runners_up(self, seat)] if verb else []

    def trips(self, seat: Seat) -> list[tuple[Words, Words]]:
        """Pairs of moves that are often made together, and share a tap if there is room."""
        return [
            ((verb.word, first), (verb.word, second))
            for verb, _, _ in self.offers(seat)
            for first, second in verb.trips(self, seat)
        ]

    def lead(self, seat: Seat) -> str | None:
        """The verb that a seat's decision is about, if there is one."""
        return next((verb.word for verb, _, _ in self.offers(seat) if verb.leads), None)

    def can_undo(self, move: Move) -> bool:
        """Whether a legal move could be taken back without anyone having learnt a secret."""
        verb, args = self._check(move)
        return not verb.reveals(self, move.seat, args)

    def forced(self, seat: Seat) -> Words | None:
        """An awaited seat's only move, unless its being the only one would give a secret away."""
        if not self._moves_are_public(seat):
            return None
        prefix: Words = ()
        while True:
            words, whole = self.next_words(seat, prefix)
            if len(words) + whole != 1:
                return None
            if whole:
                return prefix
            prefix += (words[0],)

    def meaning(self, move: Move) -> str:
        """A digest of a legal move's place, cost and effect, as far as can be known beforehand.

        It is equal in two states if the move does the same in both, given everyone's consent.
        """
        seat, words = move.seat, self.canonical(move)
        costs = [self.describe(seat, words[: end + 1]).cost for end in range(len(words))]
        effects = None
        if self.can_undo(move):
            events = seen(self.apply_agreed(move).events, seat)
            effects = [*takewhile(lambda event: not isinstance(event, TurnBegan), events)]
        return blake2s(repr((words, costs, effects)).encode(), digest_size=8).hexdigest()

    def apply_agreed(self, move: Move) -> "Step":
        """`apply`, supposing that everyone who is asked consents."""
        state, events = self.apply(move)
        while (asked := state.decisions()) and asked[0].kind is DecisionKind.CONSENT:
            state, more = state.apply(Move(asked[0].seat, ("accept",)))
            events += more
        return Step(state, events)

    def canonical(self, move: Move) -> Words:
        """A legal move's words as they are offered, with any set in its one order."""
        return (move.words[0], *self._check(move)[1])

    def apply(self, move: Move) -> "Step":
        """Return the next state and what happened, or raise a `Refusal`."""
        verb, args = self._check(move)
        draft = self._draft()
        verb.play(draft, move.seat, args)
        return draft._settle()

    def _check(self, move: Move) -> tuple[Verb[Any], Words]:
        seat, words = move
        if self.result:
            raise IllegalMove(Phrase("refusal-game-over"))
        if not 0 < seat <= self.players:
            raise MalformedMove(Phrase("refusal-no-such-seat", number=seat))
        if not words:
            raise MalformedMove(Phrase("refusal-no-words"))
        verb = self._verbs(seat).get(words[0])
        if verb is None:
            if reason := self._explain(seat, words[0]):
                raise IllegalMove(reason)
            raise MalformedMove(Phrase("refusal-unknown-verb", word=words[0]))
        args: Words = ()
        offered, whole = verb.offer(self, seat, args)
        for word in verb.arrange(self, words[1:]):
            if word not in offered:
                raise self._refusal(verb, seat, args, word)
            args += (word,)
            offered, whole = verb.offer(self, seat, args)
        if not whole:
            raise self._refusal(verb, seat, args, None)
        return verb, args

    def _refusal(
        self, verb: Verb[Any], seat: Seat, args: Words, word: str | None
    ) -> IllegalMove | MalformedMove:
        if reason := verb.explain(self, seat, args, word):
            return IllegalMove(reason)
        offered, whole = verb.offer(self, seat, args)
        if not offered and not whole:
            return IllegalMove(Phrase("refusal-not-now", verb=verb.word))
        if word is None:
            return MalformedMove(Phrase("refusal-unfinished", verb=verb.word))
        if not offered:
            return MalformedMove(Phrase("refusal-extra-word", word=word))
        return IllegalMove(Phrase("refusal-not-offered", word=word, verb=verb.word))

    # Rules call these while they play a move on a draft.

    def _draft(self) -> Self:
        draft = object.__new__(type(self))
        # Not `copy()`: that keeps a key-sharing dict, whose attributes CPython reads slowly.
        draft.__dict__ = {**self.__dict__}
        draft._events = []
        return draft

    def _settle(self) -> "Step":
        self._advance()
        events, self._events = self._events, []
        return Step(self, events)

    def tell(self, event: Event) -> None:
        self._events.append(event)

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        self.chance += 1
        return shuffled(items, self.seed, self.chance)

    def finish(self, winners: Sequence[Seat], reason: str) -> None:
        self.result = Result(tuple(winners), reason)
        self.tell(GameEnded(tuple(winners), reason))


class Step(NamedTuple):
    state: State[Any]
    events: list[Event]
