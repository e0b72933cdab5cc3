"""Reading a move as a person types it, in either language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from engines.core.errors import AmbiguousMove, MalformedMove
from engines.core.moves import Offer, Phrase, Words
from renderers.core.voice import Voice

MAX_LENGTH = 400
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
        self._vocabulary = voices[0].vocabulary()

    def read(self, text: str) -> Words:
        """The words that were meant. They may be illegal: the engine is better at saying why."""
        if len(text) > MAX_LENGTH:
            raise MalformedMove(Phrase("refusal-too-long", most=MAX_LENGTH))
        words: Words = ()
        tokens = fold(text).split()
        while tokens:
            found, rest = self._match(words, tokens)
            if len(found) > 1:
                shown = (*found[:_LISTED], *("…" for _ in found[_LISTED : _LISTED + 1]))
                raise AmbiguousMove(Phrase("refusal-ambiguous", text=tokens[0], words=shown))
            if not found and self._seats_due(words) and not tokens[0].isdigit():
                seats = tuple(map(int, self._seats_due(words)))
                raise MalformedMove(Phrase("refusal-unknown-player", text=tokens[0], seats=seats))
            words, tokens = (*words, *(found or tokens[:1])), rest
        return words

    def complete(self, text: str) -> list[Words]:
        """The offered prefixes that half-typed text could become."""
        words: Words = ()
        tokens = fold(text[:MAX_LENGTH]).split()
        while tokens:
            found, tokens = self._match(words, tokens)
            found = [word for word in found if word in self._next_words(words)[0]]
            if len(found) != 1:
                return [(*words, word) for word in found]
            words = (*words, found[0])
        following, whole = self._next_words(words)
        return [words] * whole + [(*words, word) for word in following]

    def _match(self, words: Words, tokens: list[str]) -> tuple[list[str], list[str]]:
        """The words that the first tokens could name, and the tokens left."""
        pools = (self._next_words(words)[0], self._seats_due(words) or self._vocabulary)
        for span in range(min(len(tokens), _LONGEST_NAME), 0, -1):
            typed = " ".join(tokens[:span])
            for fits in (str.__eq__, str.startswith):
                for pool in pools:
                    if found := self._among(pool, typed, fits):
                        return found, tokens[span:]
        # Japanese is typed without spaces, so a name may be only the start of a token.
        if not tokens[0].isascii():
            for end in range(len(tokens[0]) - 1, 0, -1):
                for pool in pools:
                    if found := self._among(pool, tokens[0][:end], str.__eq__):
                        return found, [tokens[0][end:], *tokens[1:]]
        return [], tokens[1:]

    def _among(
        self, pool: Iterable[str], typed: str, fits: Callable[[str, str], bool]
    ) -> list[str]:
        if typed.isdigit():  # "1" is never short for "10", or for a player called "1up".
            return [word for word in pool if word == typed]
        return [word for word in pool if any(fits(name, typed) for name in self._names(word))]

    def _names(self, word: str) -> Iterator[str]:
        names = [word, *(voice.name(word) for voice in self._voices)]
        if word.isdigit():
            names += [voice.seat(int(word)) for voice in self._voices]
        for name in names:
            yield fold(name)
            yield fold(name).replace(" ", "")
