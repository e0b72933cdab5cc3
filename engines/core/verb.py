"""A verb is the first word of a move, with the rules for the words after it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from engines.core.moves import WHOLE, Offer, Phrase, Seat, Several, Word, Words

S = TypeVar("S", contravariant=True)


class Verb(ABC, Generic[S]):
    """`offer` alone decides what is legal, so menus and the referee can never disagree.

    `args` are always the words after the verb, and were all offered.
    """

    word: str
    kinds: Words = ()
    """The kind of each argument. The last one serves for any further arguments."""
    common = False
    """Whether its shortest moves deserve a button each on the panel's first screen."""
    leads = False
    """Whether, when it is on offer, it is what the decision is about."""

    def offer(self, state: S, seat: Seat, args: Words) -> Offer:
        """What may follow `args`. Every word offered must lead to a whole move."""
        return WHOLE

    @abstractmethod
    def play(self, state: S, seat: Seat, args: Words) -> None:
        """Make the move on `state`, a draft that nobody else holds yet."""

    def explain(self, state: S, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        """Why `word` is not offered after `args`; with None, why the move cannot stop there.

        `word` can be any text at all. Returning None gives a general reason.
        """
        return None

    def arrange(self, state: S, args: Words) -> Words:
        """Where the arguments' order doesn't matter, sort them into the order that `offer` uses.

        Unlike elsewhere, `args` are as they were typed and may be any text.
        """
        return args

    def several(self, state: S, seat: Seat, args: Words) -> Several | None:
        """If all that may follow `args` is a set: any `least` to `most` members make a move."""
        return None

    def reveals(self, state: S, seat: Seat, args: Words) -> bool:
        """Whether the move may turn up something hidden, judged from what the seat can see."""
        return False

    def cost(self, state: S, seat: Seat, args: Words) -> Phrase | None:
        """What the last of `args` (or with none, the verb itself) costs or brings about."""
        return None

    def preview(self, state: S, seat: Seat, args: Words) -> Phrase | None:
        """What the words after `args` could do."""
        return None

    def describe(self, state: S, seat: Seat, args: Words) -> Word:
        """Describe the last of `args`, or with none the verb itself."""
        cost, preview = self.cost(state, seat, args), self.preview(state, seat, args)
        if not args:
            return Word(self.word, "verb", cost, preview=preview)
        kind = self.kinds[min(len(args), len(self.kinds)) - 1]
        return Word(args[-1], kind, cost, preview=preview)

    def runners_up(self, state: S, seat: Seat) -> Sequence[Words]:
        """The arguments of the whole moves that deserve a button once the verb has been chosen."""
        return ()

    def trips(self, state: S, seat: Seat) -> Sequence[tuple[str, str]]:
        """The words of two likely uses in a row. Neither may turn anything up."""
        return ()

    def shortcuts(self, state: S, seat: Seat) -> Sequence[Words]:
        """The arguments of the whole moves that should take a single tap."""
        if not self.common:
            return ()
        words, _ = self.offer(state, seat, ())
        return [(word,) for word in words if self.offer(state, seat, (word,))[1]]


def offer_set(members: Sequence[str], chosen: Words, size: int) -> Offer:
    """Offer every set of `size` members once, in the order of `members`."""
    if len(chosen) == size:
        return WHOLE
    start = members.index(chosen[-1]) + 1 if chosen else 0
    return members[start : max(0, len(members) - (size - len(chosen)) + 1)], False
