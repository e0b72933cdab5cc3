"""Reading a move as a person types it, in either language."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from engines.core.errors import AmbiguousMove, MalformedMove
from engines.core.moves import NOTHING, Offer, Phrase, Words
from renderers.core.voice import Voice

MAX_LENGTH = 400
MAX_WORDS = 16
"""Well over the longest move of any game."""
_LONGEST_NAME = 8
"""The most space-separated tokens that one name can have."""
_LISTED = 8
_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Drop case, accents, width, punctuation and the difference between the two kana."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    plain = unicodedata.normalize("NFC", plain).casefold().translate(_HIRAGANA)
    return " ".join(re.findall(r"[^\W_]+", plain))


class _Index:
    """Some words, to be found by any of their names. What is found keeps the words' order."""

    def __init__(self, named: Iterable[tuple[str, ...]]) -> None:
        """Each of `named` is a word and then its names."""
        self._words: list[str] = []
        self._places: dict[str, set[int]] = {}
        for place, names in enumerate(named):
            self._words.append(names[0])
            for name in map(fold, names):
                for spelling in (name, name.replace(" ", "")):
                    self._places.setdefault(spelling, set()).add(place)
        self._sorted = sorted(self._places)
        self.longest = max(map(len, self._sorted), default=0)

    def called(self, typed: str) -> list[str]:
        return self._bearers([typed] if typed in self._places else [], typed)

    def starting(self, typed: str) -> list[str]:
        first, end = (bisect_left(self._sorted, each) for each in (typed, f"{typed}\U0010ffff"))
        return self._bearers(self._sorted[first:end], typed)

    def _bearers(self, names: Iterable[str], typed: str) -> list[str]:
        places = {place for name in names for place in self._places[name]}
        words = (self._words[place] for place in sorted(places))
        # "1" is never short for "10", or for a player called "1up".
        return [word for word in words if word == typed or not typed.isdigit()]


_indexed = lru_cache(maxsize=64)(_Index)


class MoveReader:
    def __init__(
        self,
        next_words: Callable[[Words], Offer],
        voices: Sequence[Voice],
        seats_due: Callable[[Words], Words] = lambda prefix: (),
    ) -> None:
        """`seats_due` gives every seat's word, if a player must be named after a prefix."""
        self._seats_due = seats_due
        self._next_words = next_words
        self._voices = voices
        self._offers: dict[Words, Offer] = {}

    def read(self, text: str) -> Words:
        """The words that were meant. They may be illegal: the engine is better at saying why."""
        if len(text) > MAX_LENGTH:
            raise MalformedMove(Phrase("refusal-too-long", most=MAX_LENGTH))
        words: Words = ()
        tokens = fold(text).split()
        while tokens:
            if len(words) == MAX_WORDS:
                raise MalformedMove(Phrase("refusal-too-many-words", most=MAX_WORDS))
            found, rest = self._match(words, tokens)
            if len(found) > 1:
                shown = (*found[:_LISTED], *("…" for _ in found[_LISTED : _LISTED + 1]))
                raise AmbiguousMove(Phrase("refusal-ambiguous", text=tokens[0], words=shown))
            if not found and self._seats(words) and not tokens[0].isdigit():
                seats = tuple(map(int, self._seats(words)))
                raise MalformedMove(Phrase("refusal-unknown-player", text=tokens[0], seats=seats))
            words, tokens = (*words, *(found or tokens[:1])), rest
        return words

    def complete(self, text: str) -> list[Words]:
        """The offered prefixes that half-typed text could become."""
        words: Words = ()
        tokens = fold(text[:MAX_LENGTH]).split()
        while tokens:
            found, tokens = self._match(words, tokens)
            found = [word for word in found if word in self._offer(words)[0]]
            if len(found) != 1:
                return [(*words, word) for word in found]
            words = (*words, found[0])
        following, whole = self._offer(words)
        return [words] * whole + [(*words, word) for word in following]

    def _match(self, words: Words, tokens: list[str]) -> tuple[list[str], list[str]]:
        """The words that the first tokens could name, and the tokens left."""
        following, seats = self._offer(words)[0], self._seats(words)
        pools = (self._index(following), self._index(seats) if seats else self._vocabulary)
        for span in range(min(len(tokens), _LONGEST_NAME), 0, -1):
            typed = " ".join(tokens[:span])
            for find in (_Index.called, _Index.starting):
                for pool in pools:
                    if found := find(pool, typed):
                        return found, tokens[span:]
        # Japanese is typed without spaces, so a name may be only the start of a token.
        if not tokens[0].isascii():
            longest = max(pool.longest for pool in pools)
            for end in range(min(len(tokens[0]) - 1, longest), 0, -1):
                for pool in pools:
                    if found := pool.called(tokens[0][:end]):
                        return found, [tokens[0][end:], *tokens[1:]]
        return [], tokens[1:]

    def _offer(self, words: Words) -> Offer:
        """The engine is asked once for each prefix, and not past a word that it didn't offer."""
        if words not in self._offers:
            offered = not words or words[-1] in self._offer(words[:-1])[0]
            self._offers[words] = self._next_words(words) if offered else NOTHING
        return self._offers[words]

    def _seats(self, words: Words) -> Words:
        return self._seats_due(words) if self._offer(words)[0] else ()

    @cached_property
    def _vocabulary(self) -> _Index:
        return self._index(self._voices[0].vocabulary())

    def _index(self, words: Iterable[str]) -> _Index:
        return _indexed(tuple(map(self._named, words)))

    def _named(self, word: str) -> tuple[str, ...]:
        names = [word, *(voice.name(word) for voice in self._voices)]
        if word.isdigit():
            names += [voice.seat(int(word)) for voice in self._voices]
        return tuple(names)
