"""The ids of buttons and menu options.

An id says everything about its click, so controls outlive the process. They stay on old
messages for ever: an action's name and arguments must keep their meaning.
"""

from base64 import urlsafe_b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2s

from bot.tables.match import deny
from engines.core.moves import Offer, Words

_CODE = 4
"""Characters a word."""


def control(action: str, *args: object) -> str:
    return ":".join(map(str, (action, *args)))


@dataclass(frozen=True, slots=True)
class Control:
    """A click. An argument that makes no sense is refused as stale, never trusted."""

    action: str
    args: Sequence[str]

    @classmethod
    def parse(cls, text: str) -> "Control":
        action, *args = text.split(":")
        return cls(action, args)

    def text(self, index: int) -> str:
        return self.args[index] if index < len(self.args) else ""

    def number(self, index: int) -> int:
        text = self.text(index)
        if not (text.isascii() and text.isdigit() and len(text) <= 18):
            deny("stale")
        return int(text)


def encode(words: Sequence[str]) -> str:
    """Each word's hash, since words are too long for an id and places in a list can shift."""
    return "".join(
        urlsafe_b64encode(blake2s(w.encode(), digest_size=3).digest()).decode() for w in words
    )


def decode(code: str, next_words: Callable[[Words], Offer]) -> Words:
    """Raises `Refusal` unless each word is still on offer."""
    words: Words = ()
    for start in range(0, len(code), _CODE):
        offered = {encode([word]): word for word in next_words(words)[0]}
        words += (offered.get(code[start : start + _CODE]) or deny("stale"),)
    return words
