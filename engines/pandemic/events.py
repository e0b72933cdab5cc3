"""What can happen in Pandemic alone."""

from dataclasses import dataclass

from engines.core.events import Event
from engines.core.moves import Seat


@dataclass(frozen=True)
class Built(Event):
    seat: Seat
    city: str
    origin: str | None
    """Where the station came from, if not from the supply."""


@dataclass(frozen=True)
class Eradicated(Event):
    momentous = True

    colour: str


@dataclass(frozen=True)
class Stored(Event):
    seat: Seat
    card: str


@dataclass(frozen=True)
class Immunised(Event):
    city: str
