"""Reading a move as a person types it, in either language and in any natural order.

The text is cut into terms (`lexicon.py`), which lead along the game's own words (`paths.py`). A
path is a reading if it accounts for every term. Terms and paths are both bounded in number, so the
work is linear in the text.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from engines.core.errors import AmbiguousMove, MalformedMove
from engines.core.moves import Phrase, Words
from renderers.core.lexicon import Lexicon, Term
from renderers.core.paths import Moves, Path, Walk

MAX_LENGTH = 400
MAX_WORDS = 16
"""Well over the longest move of any game."""
_LISTED = 8


@dataclass(frozen=True, slots=True)
class Reading:
    words: Words
    guessed: bool = False
    """Whether the text left any doubt that this was meant."""


class MoveReader:
    """One text, read against one seat's moves. Raises `MalformedMove` if it is too long."""

    def __init__(self, text: str, moves: Moves, lexicon: Lexicon) -> None:
        if len(text) > MAX_LENGTH or len(unicodedata.normalize("NFKC", text)) > 2 * MAX_LENGTH:
            raise MalformedMove(Phrase("refusal-too-long", most=MAX_LENGTH))
        self._moves, self._lexicon = moves, lexicon
        self._all = lexicon.terms(text, moves.players)
        self._said = [term for term in self._all if not term.filler]
        terms = [term for term in self._all if term.known or not term.filler]
        if sum(not term.bracketed for term in self._said) > MAX_WORDS or terms[2 * MAX_WORDS :]:
            raise MalformedMove(Phrase("refusal-too-many-words", most=MAX_WORDS))
        terms += lexicon.compounds(self._said)
        # "to" is taken for the start of Tokyo only at the very end, or when nothing else fits.
        self._strained = Walk(terms, moves, lexicon.idiom)
        plain = [t.unshortened() if t.filler and t is not self._all[-1] else t for t in terms]
        self._walk = Walk(plain, moves, lexicon.idiom)
        self._branching = replace(self._walk, branching=True)

    def read(self) -> list[Reading]:
        """What could be meant, one reading a verb.

        If nothing fits, it is the words as they stand, since the engine is better at saying why.
        """
        if not self._all:
            return [Reading(())]
        paths = self._paths(self._walk)
        fitting = self._fitting(paths) or self._labelled(paths)
        if not fitting and self._strained.terms != self._walk.terms:
            fitting = self._fitting(self._paths(self._strained))
        by_verb: dict[str, Path] = {}
        for path in fitting:
            by_verb.setdefault(path.verb, path)
        found = [path for path in by_verb.values() if not path.guessed] or [*by_verb.values()]
        readings = [Reading(path.words, path.guessed or len(found) > 1) for path in found]
        return readings or [self._as_it_stands(paths)]

    def complete(self) -> list[Words]:
        """The offered prefixes that half-typed text could become."""
        begun = map(self._lexicon.compounds_begun, self._said[-1:])
        paths = self._paths(replace(self._branching, terms=[*self._walk.terms, *begun]))
        prefixes = [*{path.words: None for path in self._fitting(paths) or self._labelled(paths)}]
        if len(prefixes) > 1 or (self._said and not prefixes):
            return prefixes
        prefix = prefixes[0] if prefixes else ()
        following, whole = self._moves.offer(prefix)
        return [prefix] * whole + [(*prefix, word) for word in following]

    def verbs(self) -> list[str]:
        """The verbs on offer that the text could name."""
        return [path.verb for path in self._branching.named_verbs()]

    def _paths(self, walk: Walk) -> list[Path]:
        starts = walk.named_verbs()
        if all(term and term.filler for path in starts for term in path.terms):
            starts += self._unnamed_verbs()
        return walk.paths(starts)

    def _unnamed_verbs(self) -> list[Path]:
        """The verb may be left out. That is no guess if the text answers the panel's question."""
        verbs = self._moves.offer(())[0] if self._said else ()
        asked = verbs[0] if len(verbs) == 1 else self._moves.lead
        if asked is None:
            return [Path((verb,), (None,), guessed=True) for verb in verbs]
        doubtful = any(
            (term.shortens and not term.meanings) or self._lexicon.verbs & {*term.meanings}
            for term in self._said
            if not term.bracketed
        )
        return [Path((asked,), (None,), doubtful)] if verbs else []

    # Accounting for the terms that a path leaves over.

    def _fitting(self, paths: Sequence[Path]) -> list[Path]:
        """The paths that leave nothing over, and are not the start of another that does."""
        fitting = [path for path in paths if not self._left_over(path)]
        begun = {path.words[:end] for path in fitting for end in range(len(path.words))}
        return [path for path in fitting if path.words not in begun]

    def _left_over(self, path: Path) -> list[Term]:
        """A move may name its verb twice ("fly direct"), and its mover ("move me")."""
        used, moves = path.used, self._moves
        unused = [term for term in self._said if used.isdisjoint(term.at)]
        implied = {path.verb, *moves.implied(path.words)} if unused else set()
        return [
            term
            for term in unused
            if implied.isdisjoint(term.meanings)
            and not (term.seats == (moves.players.me,) and moves.offer(path.words)[1])
        ]

    def _labelled(self, paths: Sequence[Path]) -> list[Path]:
        """The shortest path, if any, that leaves over only the wording of its own button."""
        return [*islice(filter(self._is_label, sorted(paths, key=_length)), 1)]

    def _is_label(self, path: Path) -> bool:
        left, typed = self._left_over(path), _texts(self._said)
        # A game's word outside brackets was meant as an argument, unless the whole label is there.
        loose = any(term.names and not term.bracketed for term in left)
        for caption in self._moves.captions(path.words):
            terms = [t for t in self._lexicon.terms(caption, self._moves.players) if not t.filler]
            shown = _texts(terms)
            covered = all(typed[term.text] <= shown[term.text] for term in left)
            if covered and (not loose or _texts(t for t in terms if not t.bracketed) <= typed):
                return True
        return False

    # When no path fits.

    def _as_it_stands(self, paths: Sequence[Path]) -> Reading:
        """The verb, and then the rest in order. The engine may sort a set, or else says why not."""
        start = self._likeliest_verb(paths)
        attempts = [self._continued(start, [t for t in self._said if t not in start.terms])]
        if start.verb in self._moves.offer(())[0]:
            begun = (p for p in paths if p.verb == start.verb and self._skips_nothing(p))
            furthest = replace(max(begun, key=_length, default=start), guessed=True)
            attempts += [self._continued(path, self._left_over(path)) for path in (start, furthest)]
        return next((each for each in attempts if self._moves.is_legal(each.words)), attempts[-1])

    def _skips_nothing(self, path: Path) -> bool:
        """Whether it leaves no word unsaid, and passes over no place on its way to another."""
        places = {*self._lexicon.idiom.places}
        said = self._walk.in_order(self._said, path.verb)
        taken = [t in path.terms for t in said if places & {*t.meanings, *t.shortens}]
        return all(path.terms[1:]) and taken == sorted(taken, reverse=True)

    def _likeliest_verb(self, paths: Sequence[Path]) -> Path:
        """One on offer, or any of the game's, or else the term that is most plainly at fault."""
        if named := self._walk.named_verbs():
            reach = {path.verb: _length(path) for path in sorted(paths, key=_length)}
            return max(named, key=lambda path: (not path.guessed, reach.get(path.verb, 0)))
        for term in (*self._said, *self._all):
            self._only_choice(term, ())
            verbs = [word for word in term.meanings if word in self._lexicon.verbs]
            short = [word for word in term.shortens if word in self._lexicon.verbs]
            if verbs or (len(short) == 1 and not term.filler):
                return Path(((verbs or short)[0],), (term,), guessed=True)
        strays = [term for term in self._said if not term.known]
        if not strays and len(unnamed := self._unnamed_verbs()) == 1:
            return unnamed[0]
        culprit = (*strays, *self._said, *self._all)[0]
        return Path((culprit.typed,), (culprit,), guessed=True)

    def _continued(self, path: Path, terms: Iterable[Term]) -> Reading:
        on_offer = path.verb in self._moves.offer(())[0]
        for term in self._walk.in_order(terms, path.verb):
            following = self._moves.offer(path.words)[0] if on_offer else ()
            chosen = self._only_choice(term, path.words) if following else None
            word = chosen or self._unoffered(term, path.words, following)
            shortened = word not in (*term.meanings, *term.seats)
            path, on_offer = path.then(word, term, shortened and term.terse), bool(chosen)
        return Reading(path.words, path.guessed)

    def _only_choice(self, term: Term, prefix: Words) -> str | None:
        """The offered word that a term names, if any. Raises `AmbiguousMove` for several."""
        found = [word for word, _ in self._branching.choices(term, prefix)]
        if len(found) < 2:
            return next(iter(found), None)
        if self._all_seats(prefix, found):
            seats = tuple(map(int, found))
            raise AmbiguousMove(Phrase("refusal-ambiguous-player", text=term.typed, seats=seats))
        shown = (*found[:_LISTED], *["…"] * (len(found) > _LISTED))
        raise AmbiguousMove(Phrase("refusal-ambiguous", text=term.typed, words=shown))

    def _unoffered(self, term: Term, prefix: Words, following: Sequence[str]) -> str:
        """Any word that a term names, or else the term as it was typed."""
        players = term.seats or term.shortens_seats
        if following and self._all_seats(prefix, following) and not term.text.isdigit():
            if len(players) == 1:
                return players[0]
            seats = tuple(map(int, self._moves.players.seats))
            raise MalformedMove(Phrase("refusal-unknown-player", text=term.typed, seats=seats))
        candidates = (term.names[:1], () if following else term.seats, term.shortens, term.synonyms)
        return next((words[0] for words in candidates if len(words) == 1), term.typed)

    def _all_seats(self, prefix: Words, words: Iterable[str]) -> bool:
        return all(self._moves.kind((*prefix, word)) == "seat" for word in words)


def _length(path: Path) -> int:
    return len(path.words)


def _texts(terms: Iterable[Term]) -> Counter[str]:
    return Counter(term.text for term in terms)
