"""Reading a move as a person types it, in either language and in any natural order.

The text is cut into terms (`lexicon.py`), which lead along the game's own words (`paths.py`). A
path is a reading if it accounts for every term. Terms and paths are both bounded in number, so the
work is linear in the text.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import islice

from engines.core.errors import MalformedMove
from engines.core.moves import Phrase, Words
from renderers.core.doubts import Reading, judge, misplaces
from renderers.core.lexicon import MAX_TERMS, Lexicon, Term
from renderers.core.misfits import Misfit
from renderers.core.paths import Moves, Path, Walk, length

MAX_LENGTH = 400
MAX_WORDS = 16
"""Well over the longest move of any game."""
_LABELS_TRIED = 4


class TooLong(MalformedMove):
    """Text that is past a limit, and is not read."""


class MoveReader:
    """One text, read against one seat's moves. Raises `TooLong`."""

    def __init__(self, text: str, moves: Moves, lexicon: Lexicon) -> None:
        if len(text) > MAX_LENGTH or len(unicodedata.normalize("NFKC", text)) > 2 * MAX_LENGTH:
            raise TooLong(Phrase("refusal-too-long", most=MAX_LENGTH))
        self._moves, self._lexicon = moves, lexicon
        self._all = lexicon.terms(text, moves.players)
        self._said = said = [term for term in self._all if not term.filler]
        terms = [term for term in self._all if term.known or not term.filler]
        if sum(not term.bracketed for term in said) > MAX_WORDS or self._all[MAX_TERMS:]:
            raise TooLong(Phrase("refusal-too-many-words", most=MAX_WORDS))
        terms += lexicon.compounds(said)
        self._negated = len(self._all) > 1 and lexicon.negates(text)
        self._hedged = self._negated or "?" in text or "？" in text
        # "to" is taken for the start of Tokyo only at the very end, or when nothing else fits.
        self._strained = Walk(terms, said, moves, lexicon.idiom, lexicon.verbs)
        plain = [t.unshortened() if t.filler and t is not self._all[-1] else t for t in terms]
        self._walk = replace(self._strained, terms=plain)

    def read(self) -> list[Reading]:
        """What could be meant.

        If nothing fits, it is the words as they stand, since the engine is better at saying why.
        """
        if not self._all:
            return [Reading(())]
        paths = self._walk.paths()
        fitting = self._fitting(paths) or self._labelled(paths)
        if not fitting and self._strained.terms != self._walk.terms:
            fitting = self._fitting(self._strained.paths())
        if not fitting:
            if self._negated:
                raise MalformedMove(Phrase("refusal-negated"))
            fitting = [Misfit(self._walk, self._all).best_attempt(paths)]
        found = [*self._distinct(fitting), *map(Reading, self._without_fillers(fitting))]
        return [replace(reading, guessed=True) for reading in found] if found[1:] else found

    def complete(self) -> list[Words]:
        """The offered prefixes that half-typed text could become."""
        begun = map(self._lexicon.compounds_begun, self._said[-1:])
        paths = replace(self._walk, terms=[*self._walk.terms, *begun], branching=True).paths()
        prefixes = [*{path.words: None for path in self._fitting(paths) or self._labelled(paths)}]
        if len(prefixes) > 1 or (self._said and not prefixes):
            return prefixes
        prefix = prefixes[0] if prefixes else ()
        following, whole = self._moves.offer(prefix)
        return [prefix] * whole + [(*prefix, word) for word in following]

    def beginnings(self) -> list[Words]:
        """The offered prefixes that some of the text names, longest first."""
        paths = replace(self._walk, branching=True).paths()
        return [path.words for path in sorted(paths, key=lambda path: -len(path.used))]

    def _distinct(self, fitting: Sequence[Path]) -> list[Reading]:
        """One for each verb and each way to fill what was left unsaid. Guesses give way."""
        judged = ((judge(path, self._walk, hedged=self._hedged), path) for path in fitting)
        distinct: dict[Words, Reading] = {}
        for reading, path in sorted(judged, key=lambda pair: pair[0].guessed):
            distinct.setdefault((path.verb, *path.unsaid), reading)
        sure = [each for each in distinct.values() if not each.guessed]
        whole = [each for each in sure if self._moves.offer(each.words)[1]]
        return whole or sure or [*distinct.values()]

    def _without_fillers(self, fitting: Sequence[Path]) -> list[Words]:
        """The moves that are left if a player called Will or A was not meant."""
        ends = (path for path in fitting if (last := path.terms[-1]) and last.filler and last.seats)
        return [path.words[:-1] for path in ends if self._moves.offer(path.words[:-1])[1]]

    def _fitting(self, paths: Sequence[Path]) -> list[Path]:
        """The paths that leave nothing over, and are not the start of another that does."""
        fitting = [
            path
            for path in paths
            if not self._walk.left_over(path) and (path.terms[0] or not misplaces(path, self._walk))
        ]
        begun = {path.words[:end] for path in fitting for end in range(len(path.words))}
        return [path for path in fitting if path.words not in begun]

    def _labelled(self, paths: Sequence[Path]) -> list[Path]:
        """The shortest path, if any, that leaves over only the wording of its own button."""
        likeliest = nlargest(_LABELS_TRIED, paths, key=lambda path: len(path.used))
        return [*islice(filter(self._is_label, sorted(likeliest, key=length)), 1)]

    def _is_label(self, path: Path) -> bool:
        left, typed = self._walk.left_over(path), _texts(self._said)
        # A game's word outside brackets was meant as an argument, unless the whole label is there.
        loose = any(term.names and not term.bracketed for term in left)
        for caption in self._moves.captions(path.words):
            terms = [t for t in self._lexicon.terms(caption, self._moves.players) if not t.filler]
            shown = _texts(terms)
            covered = all(typed[term.text] <= shown[term.text] for term in left)
            if covered and (not loose or _texts(t for t in terms if not t.bracketed) <= typed):
                return True
        return False


def _texts(terms: Iterable[Term]) -> Counter[str]:
    return Counter(term.text for term in terms)
