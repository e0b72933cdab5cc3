"""Seats, moves, and what a table may know about them without knowing the rules."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

Seat: TypeAlias = int
"""A place at a table, from 1."""

Words: TypeAlias = tuple[str, ...]

Offer: TypeAlias = tuple[Sequence[str], bool]
"""The words that may come next, and whether those so far are already a whole move."""

WHOLE: Offer = ((), True)
NOTHING: Offer = ((), False)


class Move(NamedTuple):
    seat: Seat
    words: Words

    def __str__(self) -> str:
        return " ".join((str(self.seat), *self.words))


def plain_words(text: str) -> list[str]:
    """A written move's seat and words, whatever their case, width and spacing."""
    return unicodedata.normalize("NFKC", text).lower().split()


@dataclass(frozen=True, slots=True, init=False)
class Phrase:
    """Something to say, in no language yet: the key of a text, and what fills its blanks.

    Details named `seat`, `other` and `seats` are read as players, strings as the game's own
    words, and tuples as lists of them. Events follow the same rule.
    """

    key: str
    details: Mapping[str, object]

    def __init__(self, key: str, /, **details: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "details", details)


@dataclass(frozen=True, slots=True)
class Word:
    """One word of a move, described for the seat that is choosing it."""

    text: str
    kind: str
    """`verb`, `seat`, `payment` (what pays for the move), or a noun of the game's own."""
    cost: Phrase | None = None
    """What choosing it costs or brings about."""
    group: str | None = None
    """The heading that it goes under in a long list."""
    mark: str | None = None
    """The id of the place that the picture highlights while this word is on offer."""
    preview: Phrase | None = None
    """What the words after it could do. It is shown only while they are still to be chosen."""
    upshot: Phrase | None = None
    """What the move comes to if it stops here. It is shown only on the control that plays it."""
    falls_short: bool = False
    """Whether stopping here would use only a part of what is paid for, so must be confirmed."""


@dataclass(frozen=True, slots=True)
class Several:
    """The rest of a move is a set, which can be picked all at once and in any order."""

    members: Words
    """In the order that the move lists them in. Each is described as if it came first."""
    least: int
    most: int


class DecisionKind(StrEnum):
    TURN = "turn"
    CONSENT = "consent"
    """Answered by `accept` or `decline`."""
    HALT = "halt"
    """A pause in which `holders` may interrupt. The table, never a player, ends it."""
    SECRET = "secret"
    """Hidden from the others, so a table that must answer for the seat picks at random."""


@dataclass(frozen=True, slots=True)
class Decision:
    """Something that the game is waiting for."""

    seat: Seat
    kind: DecisionKind
    topic: str
    """What is being decided, which anyone may know. Its text is `decision-<topic>`."""
    default: Words
    """A legal move that does as little as possible."""
    holders: tuple[Seat, ...] = ()
    """At a halt, the seats that could interrupt."""
    matters: bool = False
    """Whether a halt is worth disturbing a holder for."""
    private: bool = False
    """Whether a halt's holders, or what consent is asked for, must be kept from the others."""
    telling: bool = False
    """Whether consenting would give a secret away, so that it is never given in advance."""


@dataclass(frozen=True, slots=True)
class Standing:
    """A short move that a seat may settle in advance, so that nobody waits for it."""

    verb: str
    words: Words
    """Its possible second words. With none, the verb is played whenever it is the only move."""
    ranked: bool
    """If true, the player puts the words in order. If not, they name one or leave it to chance."""


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[Seat, ...]
    reason: str
