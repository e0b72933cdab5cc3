"""How Immune's moves are said."""

from collections.abc import Collection

from engines.core.moves import Words
from engines.immune.view import ImmuneView
from renderers.core.idiom import Idiom


class ImmuneIdiom(Idiom[ImmuneView]):
    spending = ("pair", "pair-and-end", "disinfect", "steroid")
    origin_last = ("steroid",)

    def implied(self, view: ImmuneView, words: Words) -> Collection[str]:
        """The face-up pathogen, but "exchange" must first name the one that is given up."""
        verb, *args = words
        named = verb in ("aim", "outguess", "strike", "keep") or (verb == "exchange" and args)
        joined = ("aim", "guess") if verb == "strike" else self.needed(words)
        return (*[view.face_up or ""] * bool(named), *joined)

    def needed(self, words: Words) -> Collection[str]:
        """In "aim at Bob, party", the party is more likely guessed than struck."""
        return ("strike",) if words[0] == "aim" and words[2:] else ()
