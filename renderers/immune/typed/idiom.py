"""How Immune's moves are said."""

from collections.abc import Collection

from engines.core.moves import Words
from engines.immune.view import ImmuneView
from renderers.core.idiom import Idiom


class ImmuneIdiom(Idiom[ImmuneView]):
    spending = ("pair", "disinfect", "steroid")

    def implied(self, view: ImmuneView, words: Words) -> Collection[str]:
        """The face-up pathogen, but "exchange" must first name the one that is given up."""
        named = words[0] in ("aim", "keep") or (words[0] == "exchange" and words[1:])
        return (view.face_up,) if named and view.face_up else ()
