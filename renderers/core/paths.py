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
_PATHS_A_VERB = 24


class Moves(Protocol):
    """What one seat may do now. Only `offer` and `is_legal` get words that were not offered."""

    players: Players
    lead: str | None
    """The verb that the seat is being asked about, if there is one."""

    def offer(self, prefix: Words) -> Offer: ...

    def kind(self, prefix: Words) -> str:
        """Of the prefix's last word."""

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

    def then(self, word: str, term: Term | None, guessed: bool) -> "Path":
        return Path((*self.words, word), (*self.terms, term), self.guessed or guessed)


@dataclass(frozen=True)
class Walk:
    terms: Sequence[Term]
    moves: Moves
    idiom: Idiom[Any]
    branching: bool = False
    """Whether a term that is short for several words leads to each of them, or to none."""

    def named_verbs(self) -> list[Path]:
        return [
            Path((verb,), (term,), guessed or verb in term.shortens)
            for term in self.terms
            for verb, guessed in self.choices(term, ())
        ]

    def paths(self, starts: Sequence[Path]) -> list[Path]:
        """From each start, those nearest to the typed order come first."""
        share = min(_PATHS_A_VERB, MAX_PATHS // max(1, len(starts)))
        paths = (path for start in starts for path in islice(self._onward(start), share))
        return [path for path in paths if path.terms[-1]]

    def choices(self, term: Term, prefix: Words) -> list[tuple[str, bool]]:
        """The offered words that a term could stand for, each with whether that is a guess."""
        named = self._offered(prefix, term.names, term.seats)
        synonyms = [word for word in self._offered(prefix, term.synonyms) if word not in named]
        if best := named or synonyms:
            return [(word, best != [word]) for word in (*named, *synonyms)]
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
        if unused and not steps and len(only := self.moves.offer(path.words)[0]) == 1:
            steps = [path.then(only[0], None, guessed=True)]  # As the card is in "give Bob".
        for step in filter(self._keeps_order, steps):
            yield from self._onward(step)

    def _offered(self, prefix: Words, words: Words, seats: Words = ()) -> list[str]:
        return [
            word
            for word in (self.moves.offer(prefix)[0] if words or seats else ())
            if word in words or (word in seats and self.moves.kind((*prefix, word)) == "seat")
        ]

    def _rank(self, term: Term, verb: str) -> tuple[int, tuple[int, ...]]:
        """Terms count in the order typed, unless "from" or "with" puts one first or last."""
        first = term.role == "origin" and verb in self.idiom.origin_first
        return -1 if first else int(term.role is not None), term.at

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
