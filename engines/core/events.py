"""What happened, and who may know it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from engines.core.moves import Seat
from engines.core.tagged import Tagged


@dataclass(frozen=True)
class Event(Tagged):
    """Something that happened. Its text is `event-<kind>`, with its fields as the details."""

    reveals: ClassVar[bool] = False
    """Whether it turns up something that was hidden, which no undo could hide again."""
    answers: ClassVar[bool] = False
    """Whether it only says that a seat made a choice, which is untrue if a clock made it."""
    momentous: ClassVar[bool] = False
    """Whether it is one of a game's big moments, which a replay can jump to."""

    seen_by: tuple[Seat, ...] | None = field(default=None, kw_only=True)
    """The seats that may know of it. None stands for everyone, spectators too."""


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: Seat


@dataclass(frozen=True)
class GameEnded(Event):
    momentous = True

    seats: tuple[Seat, ...]
    """The winners."""
    reason: str


def seen(events: Iterable[Event], viewer: Seat | None) -> list[Event]:
    """The events that a seat, or a spectator (None), may know of."""
    return [event for event in events if event.seen_by is None or viewer in event.seen_by]
