"""Finding a game's words in typed text, in either language, with or without spaces."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any, Literal, Self, TypeAlias, TypeVar

from engines.core.moves import Seat, Words
from renderers.core.folding import Folded, fold, squeeze
from renderers.core.idiom import Idiom
from renderers.core.names import Names, inflected, listed
from renderers.core.presenter import Presenter
from renderers.core.texts import LANGUAGES
from renderers.core.voice import Voice

V = TypeVar("V")
Role: TypeAlias = Literal["origin", "means", "goal"]

MAX_TERMS = 48
"""Fillers included."""
_ROLES: tuple[Role, ...] = ("origin", "means", "goal")


class Players(Names):
    """A table's seats, as words, by their players' names. `me` is the one who types."""

    def __init__(self, named: Mapping[Seat, Iterable[str]], me: Seat) -> None:
        super().__init__({str(seat): names for seat, names in named.items()})
        self.seats, self.me = (*map(str, named),), str(me)


@dataclass(frozen=True, slots=True)
class Term:
    """A stretch of typed text that is one name, the start of one, a filler, or none of those."""

    at: tuple[int, ...]
    """Its place among the terms. A compound has the places of both its parts."""
    text: str
    typed: str
    names: Words = ()
    """The words whose own name it is."""
    synonyms: Words = ()
    shortens: Words = ()
    seats: Words = ()
    """The seats of the players whom it names."""
    shortens_seats: Words = ()
    myself: bool = False
    filler: bool = False
    """Whether it may be passed over. It can be a name as well: a player may be called A."""
    bracketed: bool = False
    role: Role | None = None
    """What a preposition or a particle says of it."""

    @property
    def meanings(self) -> Words:
        return (*self.names, *self.synonyms)

    @property
    def known(self) -> bool:
        return bool(self.meanings or self.shortens or self.seats or self.shortens_seats)

    @property
    def terse(self) -> bool:
        """Whether, as the start of a name, it is too little to be sure of."""
        return self.filler or len(self.text) < (3 if self.text.isascii() else 2)

    def unshortened(self) -> Self:
        return replace(self, shortens=(), shortens_seats=())


class Lexicon:
    """All that may be typed in one game, but for its players' names.

    It reads the texts `synonyms-<word>`, `myself`, `others`, `negations`, `fillers`,
    `game-fillers` and `marks-<role>`.
    """

    def __init__(self, voices: Sequence[Voice], idiom: Idiom[Any]) -> None:
        def said(*keys: str) -> Iterator[str]:
            return inflected(item for voice in voices for k in keys for item in listed(voice, k))

        words = [*voices[0].vocabulary(), *idiom.places]
        self.idiom, self.verbs = idiom, {word for word in words if voices[0].has(f"help-{word}")}
        named = {word: [word, *(voice.name(word) for voice in voices)] for word in words}
        named |= {verb: [*inflected(named[verb])] for verb in self.verbs}
        self._compounds = Names({word: named.pop(word) for word in idiom.compounds})
        self._names = Names(named)
        self._synonyms = Names(
            {word: (*said(f"synonyms-{word}"), *idiom.nicknames.get(word, ())) for word in named}
        )
        self._pronouns = Names({"myself": said("myself"), "others": said("others")})
        marks = {str(role): said(f"marks-{role}") for role in _ROLES}
        negations = (fold(item) for voice in voices for item in listed(voice, "negations"))
        self._negation = re.compile("|".join(rf"\b{n}\b" if n.isascii() else n for n in negations))
        self._fillers = Names({"filler": said("fillers", "game-fillers"), **marks})

    def terms(self, text: str, players: Players) -> list[Term]:
        """It stops reading once there are over `MAX_TERMS`."""
        folded = Folded(text)
        known = (self._names, self._synonyms, self._pronouns, self._fillers, players)
        spans = enumerate(self._spans(folded, known))
        return self._with_roles([self._term(folded, at, *span, players) for at, span in spans])

    def negates(self, text: str) -> bool:
        """Whether it may say what not to do. A button's cost, in brackets, does not count.

        Nor does katakana, in which Chennai ends as a negative verb does.
        """
        rest = re.sub(r"[(（][^()（）]*[)）]|[ァ-ヺｦ-ﾝ]+", " ", text)
        return bool(self._negation.search(fold(rest)))

    def compounds(self, terms: Sequence[Term]) -> Iterator[Term]:
        """What two neighbours name in either order, or are the start of."""
        for one, other in pairwise(terms):
            texts = [squeeze(f"{a.text} {b.text}") for a, b in ((one, other), (other, one))]
            both = Term(one.at + other.at, texts[0], f"{one.typed} {other.typed}")
            if names := self._compounds.called(texts[0]) or self._compounds.called(texts[1]):
                yield replace(both, names=names)
            elif self._compounds.any_starts(both.text):
                yield self.compounds_begun(both)

    def compounds_begun(self, term: Term) -> Term:
        return Term(term.at, term.text, term.typed, shortens=self._compounds.starting(term.text))

    def _spans(self, folded: Folded, known: Sequence[Names]) -> list[tuple[int, int]]:
        """The longest name at each point. A piece that has anything else in it stays whole."""
        spans: list[tuple[int, int]] = []
        start = 0
        while start < len(folded.text) and len(spans) <= MAX_TERMS:
            if folded.text[start] == " ":
                start += 1
                continue
            end = self._longest(folded, start, known)
            if not end:
                end = next(n for n in range(start + 1, len(folded.text) + 1) if n in folded.breaks)
                while start not in folded.breaks and _in_one_piece(folded, *spans[-1]):
                    start = spans.pop()[0]
            spans.append((start, end))
            start = end
        return spans

    def _longest(self, folded: Folded, start: int, known: Sequence[Names]) -> int | None:
        longest, piece = None, start
        for end in range(start + 1, len(folded.text) + 1):
            text = folded.text[start:end]
            known = [names for names in known if names.any_starts(text)]
            if not known:
                break
            exact = any(names.called(text) for names in known)
            if end not in folded.breaks:
                longest = end if exact and _may_split(folded, start, end) else longest
                continue
            # Only a word's own name can be cut short, and not after a filler, as カードを would be.
            last, piece = folded.text[piece:end], end
            cut_short = any(names is self._names or isinstance(names, Players) for names in known)
            if exact or (cut_short and last != " " and not self._fillers.called(last)):
                longest = end
        return longest

    def _term(self, folded: Folded, at: int, start: int, end: int, players: Players) -> Term:
        text = folded.text[start:end]
        term = Term(
            (at,),
            text,
            folded.as_typed(start, end),
            synonyms=self._synonyms.called(text),
            filler=bool(self._fillers.called(text)),
            bracketed=folded.bracketed[start],
        )
        if text.isdigit():  # "1" is never short for "10", or for a player called "1up".
            return replace(term, names=(text,))
        names, seats = self._names.called(text), players.called(text)
        pronoun = () if seats else self._pronouns.called(text)
        if "others" in pronoun:
            return replace(term, shortens_seats=(*(s for s in players.seats if s != players.me),))
        myself = "myself" in pronoun
        term = replace(term, names=names, seats=(players.me,) if myself else seats, myself=myself)
        if myself or (term.filler and not folded.stands_apart(start)):
            return term
        shortens = () if names else self._names.starting(text)
        if term.synonyms:  # "go" means a journey, so it is not short for Government Grant.
            shortens = (*(word for word in shortens if word not in self.verbs),)
        return replace(
            term, shortens=shortens, shortens_seats=() if seats else players.starting(text)
        )

    def _with_roles(self, terms: list[Term]) -> list[Term]:
        """A preposition marks the next name, and a particle the one before it."""
        for backwards in (False, True):
            role: Role | None = None
            for at in sorted(range(len(terms)), reverse=backwards):
                term = terms[at]
                if not term.filler:
                    terms[at], role = replace(term, role=role) if role else term, None
                elif term.text.isascii() != backwards:
                    role = next((r for r in _ROLES if r in self._fillers.called(term.text)), role)
        return terms


def lexicon_of(presenter: Presenter[V], view: V) -> Lexicon:
    """Tables share one, unless their cards have other names."""
    return _lexicon(presenter, *((*presenter.names(each, view).items(),) for each in LANGUAGES))


@lru_cache(maxsize=16)
def _lexicon(presenter: Presenter[Any], *names: tuple[tuple[str, str], ...]) -> Lexicon:
    pairs = zip(LANGUAGES, names, strict=True)
    voices = [Voice(language, presenter.packages, dict(named)) for language, named in pairs]
    return Lexicon(voices, presenter.idiom)


def _in_one_piece(folded: Folded, start: int, end: int) -> bool:
    return folded.breaks.isdisjoint(range(start + 1, end))


def _may_split(folded: Folded, start: int, end: int) -> bool:
    """Japanese has no spaces, so a name may end in mid-piece. But からチャーター has no カラチ."""
    first, last = folded.scripts[start], folded.scripts[end - 1]
    return last != "latin" and (first, last) != ("hiragana", "katakana")
