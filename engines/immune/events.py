"""What can happen in Immune."""

from dataclasses import dataclass

from engines.core.events import Event
from engines.core.moves import Seat, Words


@dataclass(frozen=True)
class Drafted(Event):
    seat: Seat
    card: str


@dataclass(frozen=True)
class Earned(Event):
    seat: Seat
    qol: int


@dataclass(frozen=True)
class Drew(Event):
    reveals = True

    seat: Seat
    count: int


@dataclass(frozen=True)
class Received(Event):
    """Tells a seat, and nobody else, which cards it has just drawn."""

    seat: Seat
    cards: Words


@dataclass(frozen=True)
class TurnedUp(Event):
    reveals = True

    seat: Seat
    pathogen: str


@dataclass(frozen=True)
class Exchanged(Event):
    seat: Seat
    given: str
    taken: str


@dataclass(frozen=True)
class Aimed(Event):
    seat: Seat
    other: Seat
    pathogen: str
    struck: str | None


@dataclass(frozen=True)
class Chose(Event):
    """A seat has made its secret pick or guess."""

    answers = True
    seat: Seat


@dataclass(frozen=True)
class Sealed(Event):
    """Tells a seat, and nobody else, which outing it has just chosen."""

    answers = True
    seat: Seat
    outing: str


@dataclass(frozen=True)
class WentOut(Event):
    reveals = True

    seat: Seat
    """The target."""
    other: Seat
    """The attacker."""
    pick: str
    guess: str
    struck: str | None


@dataclass(frozen=True)
class Caught(Event):
    seat: Seat
    pathogen: str
    immune: bool
    """Whether it joined a cured stack."""


@dataclass(frozen=True)
class Cured(Event):
    seat: Seat
    pathogen: str
    card: str


@dataclass(frozen=True)
class Covered(Event):
    seat: Seat
    pathogen: str
    card: str


@dataclass(frozen=True)
class Disinfected(Event):
    seat: Seat
    pathogen: str


@dataclass(frozen=True)
class Stole(Event):
    momentous = True
    reveals = True

    seat: Seat
    other: Seat


@dataclass(frozen=True)
class ChangedHands(Event):
    """Tells the thief and the victim, and nobody else, which card was stolen."""

    seat: Seat
    other: Seat
    card: str


@dataclass(frozen=True)
class Paid(Event):
    seat: Seat
    qol: int


@dataclass(frozen=True)
class Admitted(Event):
    momentous = True

    seat: Seat
    toxicity: int
    qol: int
    """How much of the toxicity they could pay for."""


@dataclass(frozen=True)
class Discharged(Event):
    seat: Seat


@dataclass(frozen=True)
class Readied(Event):
    momentous = True

    seat: Seat


@dataclass(frozen=True)
class Thwarted(Event):
    """A seat that was about to win has fallen ill."""

    momentous = True

    seat: Seat
