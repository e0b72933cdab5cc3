"""A finished game's review as it is stored, and which of its moments one reader is shown."""

from typing import Any, Literal, TypeAlias

from pydantic import BaseModel

from bot.tables import challenges
from bot.tables.holders import at_version
from bot.tables.match import Match, deny
from bot.tables.table import Status, Table
from bot.tables.written import Written
from engines import Seat
from engines.core.chances import Side

Kind: TypeAlias = Literal["luck", "good", "mistake", "lapse"]
"""A mistake is a person's, and private. A lapse is a computer's, and anyone may see it."""

PARTS = 8
"""A review is made in so many parts, to show progress and to survive a restart."""
MOMENTS = range(3, 6)
_MOST_MISTAKES = 2
_SLIGHT = 0.05
"""A moment that moved the chance less is shown only to make up the number."""


class Reason(BaseModel, frozen=True):
    key: str
    details: dict[str, Any]


class Moment(BaseModel, frozen=True):
    kind: Kind
    turn: int
    version: int
    index: int
    """It begins with this move of the entry of that `version`."""
    seat: Seat
    side: Side
    change: float
    """In the side's chance."""
    played: list[Written] = []
    better: list[Written] = []
    reasons: list[Reason | None] = []
    """Move by move: for `better`, or else for as much of `played` as the computer agreed with."""


class Point(BaseModel, frozen=True):
    """The chances as a turn began, or as the game ended."""

    turn: int
    chances: list[tuple[Side, float]]


class Review(BaseModel):
    format: int
    """The game's format, in which its moves are written."""
    parts: int = 0
    """How many are made."""
    failed: bool = False
    points: list[Point] = []
    moments: list[Moment] = []

    @property
    def ready(self) -> bool:
        return self.parts == PARTS


def is_offered(match: Match) -> bool:
    over = match.table.status is Status.FINISHED
    return match.game.reviewable and over and not challenges.is_sealed(match)


def check_offered(match: Match) -> None:
    if match.table.open:
        deny("still-running")
    challenges.check_unsealed(match)
    if not is_offered(match):
        deny("no-review")


def seats_at(table: Table, moment: Moment, user: int) -> list[Seat]:
    """Those that a user had at the time."""
    seats = at_version(table, moment.version)
    return [seat for seat, player in seats.items() if player.person and player.person.id == user]


def shown_to(review: Review, table: Table, user: int) -> list[Moment]:
    """The biggest, one a turn and in order, with no mistakes but the reader's own.

    Their best move and their worst each keep a place, since those teach more than luck does.
    """

    def own(moment: Moment) -> bool:
        return moment.seat in seats_at(table, moment, user)

    by_size = sorted(review.moments, key=lambda moment: -abs(moment.change))
    good = sorted((m for m in by_size if m.kind == "good"), key=lambda m: not own(m))
    mistakes = [m for m in by_size if m.kind == "mistake" and own(m)][:_MOST_MISTAKES]
    lapses = [m for m in by_size if m.kind == "lapse"][:_MOST_MISTAKES]
    sure, errors = [*mistakes[:1], *good[:1]], [*mistakes, *lapses]
    chosen: dict[int, Moment] = {}
    for moment in (*sure, *(m for m in by_size if m.kind in ("luck", "good") or m in errors)):
        wanted = MOMENTS[-1] if abs(moment.change) >= _SLIGHT else MOMENTS[0]
        if len(chosen) < wanted:
            chosen.setdefault(moment.turn, moment)
    return [chosen[turn] for turn in sorted(chosen)]
