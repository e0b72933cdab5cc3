"""What goes without saying in both games."""

from collections import Counter
from collections.abc import Collection
from typing import TypeVar

from engines.contagion.board import Board
from engines.contagion.view import ContagionView
from engines.core.moves import Words
from renderers.core.idiom import Idiom

V = TypeVar("V", bound=ContagionView)

SPENDING = ("build", "give", "discard", "accept")
"""In both games. Accepting may hand over a card."""


class ContagionIdiom(Idiom[V]):
    unspoken = ("drive",)
    board: Board
    discovery: str
    """The verb that hands in a set."""
    foundation: str
    """The event that builds."""
    journeys: Collection[str]
    """The verbs that lead from one city to another."""

    def implied(self, view: V, words: Words) -> Collection[str]:
        me, (verb, *args) = view.seats[view.viewer or view.turn], words
        if verb == self.discovery:
            cards = self.board.city_cards(args or me.hand or ())
            return [
                colour
                for colour, _ in Counter(map(self.board.colour.__getitem__, cards)).most_common(1)
            ]
        if verb in self.journeys:
            # The pawn's own city is where it starts from, but only once it has somewhere to go.
            return ("drive", me.city) if self.board.city_cards(args) else ("drive",)
        here = {
            "build": (me.city, self.board.colour[me.city]),
            "treat": (me.city, "1"),
            "give": (me.city,),
            "take": (me.city,),
            "discard": ("1",),
        }
        return ("build",) if verb == self.foundation else here.get(verb, ())
