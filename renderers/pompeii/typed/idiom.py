"""How Pompeii's moves are said."""

from collections.abc import Collection

from engines.core.moves import Words
from engines.pompeii.board import SQUARES, faces
from engines.pompeii.view import PompeiiView
from renderers.core.idiom import Idiom


class PompeiiIdiom(Idiom[PompeiiView]):
    places = SQUARES
    spending = ("play", "discard")
    unspoken = ("run",)
    origin_first = ("run",)

    def implied(self, view: PompeiiView, words: Words) -> Collection[str]:
        symbols = faces(view.tile) if view.tile else ()
        return symbols if len(symbols) == 1 else ()
