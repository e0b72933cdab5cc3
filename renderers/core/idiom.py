"""What a reader of typed moves must know of a game, besides its words."""

from collections.abc import Collection, Mapping, Sequence
from typing import Generic, TypeVar

from engines.core.moves import Words

V = TypeVar("V")


class Idiom(Generic[V]):
    """How a game's players speak. Other names for a word are in the text `synonyms-<word>`."""

    spending: Collection[str] = ()
    """The verbs that may cost their player a card, so that none is ever played on a guess."""
    places: Collection[str] = ()
    """Words that could stand in for each other, so that the order they are typed in matters."""
    unspoken: Collection[str] = ()
    """The verbs that a place alone stands for."""
    origin_first: Collection[str] = ()
    """The verbs whose first argument may be said with "from"."""
    origin_last: Collection[str] = ()
    """The verbs whose last argument may be."""
    compounds: Collection[str] = ()
    """Words named by two others together, such as a line between two cities."""
    nicknames: Mapping[str, Sequence[str]] = {}
    """Synonyms that are the same in every language."""

    def implied(self, view: V, words: Words) -> Collection[str]:
        """What goes without saying in a move or its start, but may be said: "treat *Paris*"."""
        return ()

    def needed(self, words: Words) -> Collection[str]:
        """What must be said besides a move's own words, or it could be meant for another."""
        return ()
