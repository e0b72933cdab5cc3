"""What can happen in either game."""

from dataclasses import dataclass

from engines.core.events import Event
from engines.core.moves import Seat, Words


@dataclass(frozen=True)
class Moved(Event):
    seat: Seat
    origin: str
    city: str
    how: str
    """The verb that moved the pawn."""


@dataclass(frozen=True)
class Treated(Event):
    seat: Seat
    city: str
    colour: str
    count: int


@dataclass(frozen=True)
class Cured(Event):
    momentous = True

    seat: Seat
    colour: str


@dataclass(frozen=True)
class Spent(Event):
    """Cards went to the player discards to pay for something."""

    seat: Seat
    cards: Words


@dataclass(frozen=True)
class Discarded(Event):
    seat: Seat
    card: str


@dataclass(frozen=True)
class Shared(Event):
    seat: Seat
    other: Seat
    """The seat that got the card. The card is named by a `Received` event, which may be secret."""


@dataclass(frozen=True)
class Drew(Event):
    reveals = True
    seat: Seat
    count: int


@dataclass(frozen=True)
class Received(Event):
    """Names the cards that joined a hand, to those who may know."""

    seat: Seat
    cards: Words


@dataclass(frozen=True)
class Retrieved(Event):
    """A card came back from the player discards."""

    seat: Seat
    card: str


@dataclass(frozen=True)
class Told(Event):
    """Table talk. It is always true, and no move makes it."""

    seat: Seat
    cards: Words | None
    """All their city cards that a cure still needs. None if hands are open."""
    colour: str | None = None
    """The cure that they are collecting."""
    whole: bool = False
    """Whether they have the whole set for it."""
    card: str | None = None
    """One that they want, from `other`."""
    other: Seat | None = None
    city: str | None = None
    """Where to meet for that, unless a role makes any city do."""


@dataclass(frozen=True)
class Played(Event):
    seat: Seat
    card: str


@dataclass(frozen=True)
class Asked(Event):
    seat: Seat
    other: Seat
    verb: str


@dataclass(frozen=True)
class Accepted(Event):
    answers = True
    seat: Seat


@dataclass(frozen=True)
class Declined(Event):
    answers = True
    seat: Seat


@dataclass(frozen=True)
class FellThrough(Event):
    """All agreed to a move, but it named a card that was not in the secret hand."""


@dataclass(frozen=True)
class EpidemicStruck(Event):
    momentous = True
    reveals = True
    city: str | None
    rate: int


@dataclass(frozen=True)
class Intensified(Event):
    """The infection discards were shuffled onto the deck."""

    cards: Words


@dataclass(frozen=True)
class Infected(Event):
    """An infection card was turned. `cubes` is what it asks for, not what landed."""

    reveals = True
    city: str
    cubes: int = 1


@dataclass(frozen=True)
class Prevented(Event):
    city: str
    colour: str
    cause: str


@dataclass(frozen=True)
class Outbreak(Event):
    momentous = True

    city: str
    colour: str
    count: int


@dataclass(frozen=True)
class InfectionSkipped(Event):
    pass


@dataclass(frozen=True)
class Foreseen(Event):
    reveals = True
    deck: str
    cards: Words


@dataclass(frozen=True)
class Reordered(Event):
    seat: Seat
    deck: str
    cards: Words
