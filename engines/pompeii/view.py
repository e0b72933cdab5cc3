"""What one seat, or a spectator, may see."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from engines.core.moves import Result, Seat, Words
from engines.pompeii.board import Square
from engines.pompeii.city import City


class Phase(StrEnum):
    SETTLING = "settling"
    RELATIVES = "relatives"
    FIRST_LAVA = "first-lava"
    ESCAPE = "escape"

    @property
    def erupted(self) -> bool:
        return self in ("first-lava", "escape")


@dataclass(frozen=True, slots=True)
class Relatives:
    """Those who may still follow the piece that settled on `origin`."""

    origin: Square
    left: int
    housed: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class Runs:
    left: int
    resting: Square | None = None
    """The square that the second run may not start from, since the piece there has just run."""


@dataclass(frozen=True, slots=True)
class SeatView:
    hand: tuple[int, ...] | None
    """None if it is secret from the viewer."""
    hand_size: int
    supply: int
    saved: int
    dead: int

    @property
    def score(self) -> tuple[int, int]:
        """Most saved wins, then fewest dead."""
        return self.saved, -self.dead


@dataclass(frozen=True, slots=True)
class PompeiiView:
    viewer: Seat | None
    rules: str
    double_sided: bool
    meeples: bool
    god: Seat | None
    phase: Phase
    turn: Seat
    seats: Mapping[Seat, SeatView]
    """The seats that have pieces, which the volcano god has not."""
    city: City
    cards_left: int
    bag: Mapping[str, int]
    """How many of each tile are left, which anyone could count."""
    set_aside: Words
    relatives: Relatives | None
    omen: bool
    tile: str | None
    runs: Runs | None
    result: Result | None

    @property
    def hand(self) -> tuple[int, ...]:
        """The viewer's cards. A spectator and the god have none."""
        return tuple(card for shown in self.seats.values() for card in shown.hand or ())

    @property
    def tiles_left(self) -> int:
        return sum(self.bag.values())
