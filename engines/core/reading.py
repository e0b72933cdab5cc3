"""Reading JSON that a person may have written, with errors that name the place."""

import json
from collections.abc import Collection, Iterable
from typing import Any, NoReturn, TypeAlias, TypeVar

from engines.core.errors import BadSetup
from engines.core.moves import Phrase

Json: TypeAlias = dict[str, Any]
T = TypeVar("T")

REST = "..."
"""In a deck, the cards that are placed nowhere else."""


def quote(value: object) -> str:
    """A value as it was written, on one short line."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    text = "".join(letter if letter.isprintable() else "?" for letter in text[:61])
    return text if len(text) <= 60 else text[:59] + "…"


class Field:
    """A JSON value and its path in the document. A missing or null value reads as the default."""

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    @property
    def given(self) -> bool:
        return self.value is not None

    def refuse(self, key: str, **details: object) -> NoReturn:
        where = self.path or "JSON"
        raise BadSetup(Phrase(key, path=where, value=quote(self.value), **details))

    def __getitem__(self, key: str) -> "Field":
        return Field(self._mapping().get(key), f"{self.path}.{key}" if self.path else key)

    def only(self, keys: Collection[str]) -> "Field":
        """Refuse any other key: a misspelt one would otherwise be ignored in silence."""
        for key in self._mapping():
            if key not in keys:
                self.refuse("setup-unknown-key", name=quote(key), choices=_some(keys))
        return self

    def entries(self, keys: Collection[str]) -> list[tuple[str, "Field"]]:
        return [(key, self[key]) for key in self.only(keys)._mapping()]

    def items(self, most: int = 500) -> list["Field"]:
        if self.value is None:
            return []
        if not isinstance(self.value, list | tuple):
            self.refuse("setup-not-list")
        if len(self.value) > most:
            self.refuse("setup-too-long", most=most)
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def integer(self, low: int, high: int, default: int | None = None) -> int:
        if self.value is None:
            return self._fallback(default)
        if type(self.value) is not int or not low <= self.value <= high:
            self.refuse("setup-not-integer", low=str(low), high=str(high))
        return self.value

    def flag(self, default: bool = False) -> bool:
        if self.value is None:
            return default
        if not isinstance(self.value, bool):
            self.refuse("setup-not-flag")
        return self.value

    def text(self, default: str | None = None) -> str:
        if self.value is None:
            return self._fallback(default)
        if not isinstance(self.value, str):
            self.refuse("setup-not-text")
        return self.value.strip()

    def word(self, choices: Collection[str], default: str | None = None) -> str:
        word = self.text(default).lower()
        if word not in choices:
            self.refuse("setup-not-one-of", choices=_some(choices))
        return word

    def optional_word(self, choices: Collection[str]) -> str | None:
        return self.word(choices) if self.given else None

    def words(self, choices: Collection[str], default: Iterable[str] = ()) -> tuple[str, ...]:
        return tuple(item.word(choices) for item in self.items()) if self.given else (*default,)

    def distinct_words(
        self, choices: Collection[str], default: Iterable[str] = ()
    ) -> tuple[str, ...]:
        words = self.words(choices, default)
        if len(set(words)) < len(words):
            self.refuse("setup-repeated")
        return words

    def deck(self, cards: Collection[str]) -> tuple[str, ...]:
        """A deck's cards, with at most one `REST` among them for `fill_deck` to replace."""
        words = self.words({*cards, REST}, (REST,))
        if words.count(REST) > 1:
            self.refuse("setup-two-rests")
        return words

    def _mapping(self) -> Json:
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            self.refuse("setup-not-object")
        return self.value

    def _fallback(self, default: T | None) -> T:
        if default is None:
            self.refuse("setup-missing")
        return default


def fill_deck(deck: tuple[str, ...], rest: Iterable[str]) -> tuple[str, ...]:
    if REST not in deck:
        return deck
    gap = deck.index(REST)
    return (*deck[:gap], *rest, *deck[gap + 1 :])


def _some(choices: Collection[str]) -> str:
    names = sorted(choices)
    return ", ".join(names[:16]) + (", …" if len(names) > 16 else "") or "-"
