"""Following the words that a game offers, for as long as some typed term names one."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Protocol

from engines.core.moves import Offer, Words
from renderers.core.idiom import Idiom
from renderers.core.lexicon import Players, Term

MAX_PATHS = 96
"""How many paths are tried in one walk."""
_PATHS_A_VERB = 32
_MOST_UNSAID = 12
"""A word may be left out only where there are no more than this to choose from."""
MEANS = ("card", "payment")
"""The kinds of word that can be said with "with", or by their colour."""


class Moves(Protocol):
    """What one seat may do now. Only `offer` and `is_legal` get words that were not offered."""

    players: Players
    lead: str | None
    """The verb that the seat is being asked about, if there is one."""

    def offer(self, prefix: Words) -> Offer: ...

    def kind(self, prefix: Words) -> str:
        """Of the prefix's last word."""

    def group(self, prefix: Words) -> str | None: ...

    def captions(self, prefix: Words) -> Iterable[str]:
        """Its button's label in each language, with any cost in brackets."""

    def implied(self, prefix: Words) -> Collection[str]: ...

    def is_legal(self, words: Words) -> bool:
        """A set may be in another order than it is offered in."""


@dataclass(frozen=True, slots=True)
class Path:
    """An offered prefix, and the term that named each of its words. One left unsaid has none."""

    words: Words
    terms: tuple[Term | None, ...]
    guessed: bool

    @property
    def verb(self) -> str:
        return self.words[0]

    @property
    def used(self) -> set[int]:
        return {at for term in self.terms if term for at in term.at}

    @property
    def unsaid(self) -> Words:
        pairs = zip(self.words[1:], self.terms[1:], strict=True)
        return (*(word for word, term in pairs if not term),)

    def then(self, word: str, term: Term | None, guessed: bool) -> "Path":
        return Path((*self.words, word), (*self.terms, term), self.guessed or guessed)


def length(path: Path) -> int:
    return len(path.words)


@dataclass(frozen=True)
class Walk:
    terms: Sequence[Term]
    said: Sequence[Term]
    """The terms that a path must account for: all but the fillers."""
    moves: Moves
    idiom: Idiom[Any]
    verbs: Collection[str]
    """All of the game's."""
    branching: bool = False
    """Whether a term that is short for several words leads to each of them, or to none."""

    def named_verbs(self) -> list[Path]:
        return [
            Path((verb,), (term,), guessed or verb in term.shortens)
            for term in self.terms
            for verb, guessed in self.choices(term, ())
        ]

    def unnamed_verbs(self) -> list[Path]:
        """The verb may be left out. That is no guess if the text answers the panel's question."""
        verbs = self.moves.offer(())[0] if self.said else ()
        asked = verbs[0] if len(verbs) == 1 else self.moves.lead
        if asked is None:
            return [Path((verb,), (None,), guessed=True) for verb in verbs]
        unsure = any(
            (term.shortens and not term.meanings) or not {*term.meanings}.isdisjoint(self.verbs)
            for term in self.said
            if not term.bracketed
        )
        return [Path((asked,), (None,), unsure)] if verbs else []

    def left_over(self, path: Path) -> list[Term]:
        """A move may name a word twice ("fly direct"), and its mover ("move me")."""
        used, moves = path.used, self.moves
        unused = [term for term in self.said if used.isdisjoint(term.at)]
        implied = {*path.words, *moves.implied(path.words)} if unused else set()
        return [
            term
            for term in unused
            if implied.isdisjoint(term.meanings)
            and not (term.seats == (moves.players.me,) and moves.offer(path.words)[1])
        ]

    def paths(self) -> list[Path]:
        """From each verb, those nearest to the typed order come first."""
        starts = self.named_verbs()
        if all(term and term.filler for path in starts for term in path.terms):
            starts += self.unnamed_verbs()
        share = min(_PATHS_A_VERB, MAX_PATHS // max(1, len(starts)))
        paths = (path for start in starts for path in islice(self._onward(start), share))
        return [path for path in paths if path.terms[-1]]

    def choices(self, term: Term, prefix: Words) -> list[tuple[str, bool]]:
        """The offered words that a term could stand for, each with whether that is a guess."""
        named = self._offered(prefix, term.names, term.seats)
        synonyms = [word for word in self._offered(prefix, term.synonyms) if word not in named]
        if best := named or synonyms:
            return [(word, best != [word]) for word in (*named, *synonyms)]
        if coloured := self._of_group(term, prefix):
            return [(coloured, True)]
        shortened = self._offered(prefix, term.shortens, term.shortens_seats)
        return [(word, term.terse) for word in shortened if self.branching or not shortened[1:]]

    def in_order(self, terms: Iterable[Term], verb: str) -> list[Term]:
        return sorted(terms, key=lambda term: self._rank(term, verb))

    def _onward(self, path: Path) -> Iterator[Path]:
        yield path
        used = path.used
        unused = [term for term in self.terms if used.isdisjoint(term.at)]
        steps = [
            path.then(word, term, guessed)
            for term in self.in_order(unused, path.verb)
            for word, guessed in self.choices(term, path.words)
        ]
        if not steps and self.left_over(path):
            steps = self._skips(path)
        for step in filter(self._keeps_order, steps):
            yield from self._onward(step)

    def _skips(self, path: Path) -> list[Path]:
        """A word may go unsaid, as the card does in "give Bob", or in "settle on f7"."""
        following = self.moves.offer(path.words)[0]
        if len(following) == 1:
            return [path.then(following[0], None, guessed=path.verb in self.idiom.spending)]
        may_choose = len(following) <= _MOST_UNSAID and not path.unsaid and not self.branching
        return [path.then(word, None, guessed=True) for word in following if may_choose]

    def _of_group(self, term: Term, prefix: Words) -> str | None:
        """The first card on offer of a colour that a term names, as in "discard blue"."""
        groups = [w for w in term.meanings if w not in self.verbs and w not in self.idiom.places]
        if not (prefix and groups) or {*groups} & {*self.moves.implied(prefix)}:
            return None
        steps = ((*prefix, word) for word in self.moves.offer(prefix)[0])
        cards = (s for s in steps if self.moves.group(s) in groups)
        return next((step[-1] for step in cards if self.moves.kind(step) in MEANS), None)

    def _offered(self, prefix: Words, words: Words, seats: Words = ()) -> list[str]:
        return [
            word
            for word in (self.moves.offer(prefix)[0] if words or seats else ())
            if word in words or (word in seats and self.moves.kind((*prefix, word)) == "seat")
        ]

    def _rank(self, term: Term, verb: str) -> tuple[int, tuple[int, ...]]:
        """Terms count in the order typed, unless "from" or "with" puts one first or last."""
        first = term.role == "origin" and verb in self.idiom.origin_first
        return -1 if first else int(term.role in ("origin", "means")), term.at

    def _keeps_order(self, path: Path) -> bool:
        """A word may overtake one of another sort, but "run f3 g3" is never "run g3 f3"."""

        def sort(end: int) -> str:
            prefix = path.words[:end]
            return "place" if prefix[-1] in self.idiom.places else self.moves.kind(prefix)

        *earlier, last = path.terms[1:]
        return not last or all(
            sort(end) != sort(len(path.words))
            for end, term in enumerate(earlier, 2)
            if not term or self._rank(term, path.verb) > self._rank(last, path.verb)
        )
