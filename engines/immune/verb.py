"""The base class of the verbs whose words stand for something in the picture."""

from dataclasses import replace

from engines.core.moves import Seat, Word, Words
from engines.core.verb import Verb
from engines.immune.base_state import BaseState


class ImmuneVerb(Verb[BaseState]):
    """Marks each seat, outing or stack that is on offer, so that the picture can highlight it."""

    common = True

    def describe(self, state: BaseState, seat: Seat, args: Words) -> Word:
        word = super().describe(state, seat, args)
        return word if word.kind in ("verb", "card") else replace(word, mark=word.text)
