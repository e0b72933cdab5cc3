"""What can happen in Iberia alone."""

from dataclasses import dataclass

from engines.core.events import Event
from engines.core.moves import Seat


@dataclass(frozen=True)
class Started(Event):
    seat: Seat
    city: str


@dataclass(frozen=True)
class RailLaid(Event):
    seat: Seat
    origin: str
    city: str


@dataclass(frozen=True)
class HospitalBuilt(Event):
    momentous = True

    seat: Seat
    city: str
    colour: str
    origin: str | None
    """Where the hospital came from, if not from the supply."""


@dataclass(frozen=True)
class Purified(Event):
    """Tokens were put in a region."""

    seat: Seat
    region: str
    count: int


@dataclass(frozen=True)
class TokenSpent(Event):
    """A purification token went back to the supply in place of a cube."""

    city: str
    colour: str
    region: str


@dataclass(frozen=True)
class PreventionPlaced(Event):
    seat: Seat
    region: str
