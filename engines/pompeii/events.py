"""What can happen in Pompeii."""

from dataclasses import dataclass

from engines.core.events import Event
from engines.core.moves import Seat, Words


@dataclass(frozen=True)
class Settled(Event):
    reveals = True
    seat: Seat
    card: int
    square: str
    wild: bool


@dataclass(frozen=True)
class RelativeSettled(Event):
    seat: Seat
    square: str


@dataclass(frozen=True)
class Discarded(Event):
    reveals = True
    seat: Seat
    card: int


@dataclass(frozen=True)
class Drew(Event):
    """Seen by its seat alone."""

    reveals = True
    seat: Seat
    card: int


@dataclass(frozen=True)
class Rumbled(Event):
    """The first AD 79 was drawn."""

    momentous = True
    reveals = True
    seat: Seat


@dataclass(frozen=True)
class OmenDrawn(Event):
    reveals = True
    seat: Seat


@dataclass(frozen=True)
class OmenPassed(Event):
    """An omen was drawn, but there was no piece that it could take."""


@dataclass(frozen=True)
class Sacrificed(Event):
    momentous = True

    seat: Seat
    other: Seat
    """Whose piece it was."""
    square: str


@dataclass(frozen=True)
class Erupted(Event):
    momentous = True
    reveals = True
    seat: Seat
    cause: str
    """`ad79`, `deck-empty` or `all-wild`."""


@dataclass(frozen=True)
class EscapeBegan(Event):
    """The first six tiles are down."""


@dataclass(frozen=True)
class TileDrawn(Event):
    reveals = True
    tile: str


@dataclass(frozen=True)
class TileSetAside(Event):
    tile: str


@dataclass(frozen=True)
class LavaLaid(Event):
    seat: Seat
    square: str
    symbol: str


@dataclass(frozen=True)
class GateClosed(Event):
    momentous = True

    gate: str


@dataclass(frozen=True)
class Died(Event):
    seat: Seat
    squares: Words
    """One entry a piece."""
    cause: str
    """`lava`, `cut-off` or `left-behind`."""


@dataclass(frozen=True)
class Ran(Event):
    seat: Seat
    origin: str
    square: str


@dataclass(frozen=True)
class Escaped(Event):
    seat: Seat
    origin: str
    gate: str


@dataclass(frozen=True)
class Stopped(Event):
    """A player gave up the rest of their relatives or runs."""

    seat: Seat
