"""Text that fits no path: the words that it comes nearest to, for the engine to refuse."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engines.core.errors import AmbiguousMove, MalformedMove
from engines.core.moves import Phrase, Words
from renderers.core.lexicon import Term
from renderers.core.paths import Path, Walk, length

_LISTED = 8


class Misfit:
    def __init__(self, walk: Walk, terms: Sequence[Term]) -> None:
        self._walk, self._moves, self._all = walk, walk.moves, terms
        self._branching = replace(walk, branching=True)

    def best_attempt(self, paths: Sequence[Path]) -> Path:
        """The verb, and then the rest in order. The engine may sort a set, or else says why not."""
        start = self._likeliest_verb(paths)
        implied = {*self._moves.implied(start.words)} - {*self._walk.idiom.places}
        rest = (t for t in self._walk.said if t not in start.terms)
        attempts = [self._continued(start, [t for t in rest if implied.isdisjoint(t.meanings)])]
        if start.verb in self._moves.offer(())[0]:
            begun = (p for p in paths if p.verb == start.verb and self._skips_nothing(p))
            furthest = replace(max(begun, key=length, default=start), guessed=True)
            attempts += [
                self._continued(path, self._walk.left_over(path)) for path in (start, furthest)
            ]
        return next((each for each in attempts if self._moves.is_legal(each.words)), attempts[-1])

    def _skips_nothing(self, path: Path) -> bool:
        """Whether it leaves no word unsaid, and passes over no place on its way to another."""
        places = {*self._walk.idiom.places}
        said = self._walk.in_order(self._walk.said, path.verb)
        taken = [t in path.terms for t in said if places & {*t.meanings, *t.shortens}]
        return all(path.terms[1:]) and taken == sorted(taken, reverse=True)

    def _likeliest_verb(self, paths: Sequence[Path]) -> Path:
        """One on offer, or any of the game's, or else the term that is most plainly at fault."""
        if named := self._walk.named_verbs():
            reach = {path.verb: length(path) for path in sorted(paths, key=length)}
            return max(named, key=lambda path: (not path.guessed, reach.get(path.verb, 0)))
        for term in (*self._walk.said, *self._all):
            self._only_choice(term, ())
            verbs = [word for word in term.meanings if word in self._walk.verbs]
            short = [word for word in term.shortens if word in self._walk.verbs]
            if verbs or (len(short) == 1 and not term.filler):
                return Path(((verbs or short)[0],), (term,), guessed=True)
        strays = [term for term in self._walk.said if not term.known]
        unnamed = self._walk.unnamed_verbs()
        likely = [p for p in unnamed if p.verb in self._walk.idiom.unspoken or not unnamed[1:]]
        if likely and not strays:
            return likely[0]
        culprit = (*strays, *self._walk.said, *self._all)[0]
        return Path((culprit.typed,), (culprit,), guessed=True)

    def _continued(self, path: Path, terms: Iterable[Term]) -> Path:
        on_offer = path.verb in self._moves.offer(())[0]
        for term in self._walk.in_order(terms, path.verb):
            following = self._moves.offer(path.words)[0] if on_offer else ()
            chosen = self._only_choice(term, path.words) if following else None
            if on_offer and not following:
                raise MalformedMove(Phrase("refusal-unread", text=term.typed))
            word = chosen or self._unoffered(term, path.words, following)
            shortened = word not in (*term.meanings, *term.seats)
            path, on_offer = path.then(word, term, shortened and term.terse), bool(chosen)
        return path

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
        due = following and self._all_seats(prefix, following)
        if due and not term.text.isdigit() and (players or not term.meanings):
            if len(players) == 1:
                return players[0]
            seats = tuple(map(int, self._moves.players.seats))
            raise MalformedMove(Phrase("refusal-unknown-player", text=term.typed, seats=seats))
        candidates = (term.names[:1], () if following else term.seats, term.shortens, term.synonyms)
        word = next((words[0] for words in candidates if len(words) == 1), None)
        if following and (not word or (word in self._walk.verbs and not term.names)):
            raise MalformedMove(Phrase("refusal-unread", text=term.typed))
        return word or term.typed

    def _all_seats(self, prefix: Words, words: Iterable[str]) -> bool:
        return all(self._moves.kind((*prefix, word)) == "seat" for word in words)
