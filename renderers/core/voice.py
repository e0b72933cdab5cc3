"""One language, one game's words, one table's players."""

import re
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Self

from engines.core.errors import BadSetup, Refusal
from engines.core.events import Event
from engines.core.moves import Phrase, Seat
from renderers.core.texts import Language, load_texts

_SEAT_DETAILS = ("seat", "other", "seats")
_LONGEST_QUOTE = 40


class Voice:
    def __init__(
        self,
        language: Language,
        packages: tuple[str, ...] = (),
        names: Mapping[str, str] | None = None,
        players: Mapping[Seat, str] | None = None,
    ) -> None:
        self.language: Language = language
        self._texts = load_texts(language, packages)
        self._names = names or {}
        self._players = players or {}

    def __call__(self, key: str, /, **details: object) -> str:
        """A text, with its details just as they are given."""
        return self._texts.format(key, details)

    def has(self, key: str) -> bool:
        return key in self._texts.keys

    def name(self, word: str) -> str:
        """A word of the game: from its data, or the text `word-<word>`, or as it stands."""
        if word in self._names:
            return self._names[word]
        if self.has(f"word-{word}"):
            return self(f"word-{word}")
        # It may be a user's own text, with control codes or half of a surrogate pair.
        shown = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", word[:_LONGEST_QUOTE])
        shown = re.sub("(?<=[`<])/", "\u200b/", shown)  # Or it could pass for a command.
        return shown + "…" * (len(word) > _LONGEST_QUOTE)

    def shortened(self) -> Self:
        """The same, but that a name gives way to its text `short-<word>`."""
        short = {word: self(f"short-{word}") for word in self._names if self.has(f"short-{word}")}
        voice = copy(self)
        voice._names = {**self._names, **short}
        return voice

    def vocabulary(self) -> list[str]:
        """Every word that has a name."""
        keys = (key.removeprefix("word-") for key in self._texts.keys if key.startswith("word-"))
        return [*self._names, *sorted(keys)]

    def seat(self, seat: Seat) -> str:
        return self._players.get(seat) or self("seat", number=seat)

    def listing(self, items: Iterable[str]) -> str:
        return self("list-separator").join(items) or self("none")

    def names(self, words: Iterable[str]) -> str:
        return self.listing(map(self.name, words))

    def say(self, phrase: Phrase) -> str:
        """A phrase, with its details translated.

        For selectors, a text may also read `$x_id` (a word untranslated) and `$x_count` (a list's
        length). A detail that is None reads as `none`.
        """
        details: dict[str, object] = {}
        for name, value in phrase.details.items():
            details[name] = self._translate(value, seats=name in _SEAT_DETAILS)
            if isinstance(value, tuple | list):
                details[f"{name}_count"] = len(value)
            else:
                details[f"{name}_id"] = "none" if value is None else str(value).lower()
        return self._texts.format(phrase.key, details)

    def event(self, event: Event) -> str:
        return self.say(Phrase(f"event-{event.kind}", **event.details()))

    def refusal(self, refusal: Refusal) -> str:
        reason = refusal.reason
        return (
            self(reason.key, **reason.details)
            if isinstance(refusal, BadSetup)
            else self.say(reason)
        )

    def _translate(self, value: object, *, seats: bool) -> str | int:
        if isinstance(value, tuple | list):
            return self.listing(str(self._translate(item, seats=seats)) for item in value)
        if isinstance(value, int):
            return self.seat(value) if seats else int(value)
        return self("none") if value is None else self.name(str(value))
