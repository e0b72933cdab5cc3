"""A table as it is stored: one game in one channel, and the people at it.

These models are kept as JSON in users' databases, so a new field needs a default.
"""

from enum import StrEnum
from typing import Literal, TypeAlias

from pydantic import BaseModel

from engines import DecisionKind
from engines.core.game import Level
from engines.core.moves import Seat
from engines.core.reading import Json
from renderers import Language

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

Trouble: TypeAlias = Literal["channel", "permissions", "locked"]
"""Why a board cannot be posted: its channel is gone, closed to the bot, or a locked thread."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Pace(BaseModel, frozen=True):
    name: str
    turn: int | None
    """Seconds, or None for no clock."""
    reaction: int | None

    @property
    def live(self) -> bool:
        return self.name == "live"

    def retimed(self, turn: int | None, reaction: int | None) -> "Pace":
        """With other times. Giving a time to a table without a clock starts from the daily one."""
        if not turn and not reaction:
            return self
        base = self if self.turn else PACES["daily"]
        return Pace(name=base.name, turn=turn or base.turn, reaction=reaction or base.reaction)


PACES = {
    pace.name: pace
    for pace in (
        Pace(name="live", turn=2 * MINUTE, reaction=20),
        Pace(name="daily", turn=DAY, reaction=4 * HOUR),
        Pace(name="none", turn=None, reaction=None),
    )
}


class Place(BaseModel, frozen=True):
    guild: int
    channel: int
    parent: int | None = None
    """The channel that a thread hangs from."""
    private: bool = False
    """Whether it is a private thread."""


class Person(BaseModel, frozen=True):
    id: int
    name: str
    language: Language = "en"
    """That of their Discord client, for DMs."""


class Wait(BaseModel):
    """The table is waiting for a player."""

    kind: DecisionKind
    topic: str
    turn: int
    since: float
    unnamed: bool = False
    """Whether the others must not learn who is awaited."""
    excused: float = 0
    """Seconds that don't count against the player."""
    overdue: bool = False
    ping_at: float | None = None
    remind_at: float | None = None
    reminders: int = 0
    call: int = 0
    """The table's `calls` when this player was last called for; 0 if never."""


class Player(BaseModel):
    """Whoever has a seat. With neither a person nor a computer, the seat is open."""

    person: Person | None = None
    computer: Level | None = None
    agreed: list[str] = []
    """In the lobby, the options that need everyone and have this player's vote."""
    picks: dict[str, str] = {}
    decision: int = 0
    """Each move's button holds this number. When it rises, the older buttons stop working."""
    choices: str = ""
    """A digest of the seat's choices, to tell when `decision` must rise."""
    last_moved: int = 0
    """The table's version at this seat's last move."""
    wait: Wait | None = None
    passed: bool = False
    """Whether they have let the open halt go by."""
    stop_once: bool = False
    """Whether the table stops for their events this turn, whatever their settings say."""
    always_consents: bool = False
    standing: dict[str, list[str]] = {}
    """By verb, the words chosen in advance, best first. No words: at random."""
    draft: list[str] = []
    """The moves of a plan that is not posted yet."""
    wants_end: bool = False

    @property
    def vacant(self) -> bool:
        return not (self.person or self.computer)


class Plan(BaseModel, frozen=True):
    author: Seat
    moves: list[str]
    number: int


class Notice(BaseModel, frozen=True):
    """A line on the board until the next move. Its text is `notice-<key>`."""

    key: str
    seat: Seat | None = None


class Table(BaseModel):
    id: int
    game: str
    place: Place
    language: Language
    pace: Pace
    options: Json
    format: int = 1
    """The game's format in which `options` are written."""
    hints: bool
    created_at: float
    touched_at: float
    """When a person last did something here."""
    touched_by: Seat | None = None
    clocks_checked: float
    """Outages up to this time have been taken off the clocks."""
    status: Status = Status.LOBBY
    version: int = 0
    """Rises with every save."""
    step: int = 0
    """The version that wrote the current position; 0 before the deal."""
    turn: int = 0
    seed: int = 0
    computer_seed: int = 0
    players: list[Player] = []
    watchers: dict[int, Language] = {}
    plan: Plan | None = None
    notice: Notice | None = None
    trouble: Trouble | None = None
    trouble_number: int = 0
    """Tells one trouble from the next, so that players hear of each once."""
    calls: int = 0
    """How many times a player has been called, that is pinged, at this table."""
    bulletins: int = 0
    """Rises when something besides a new turn deserves a new message in the channel."""

    @property
    def open(self) -> bool:
        return self.status not in (Status.FINISHED, Status.ABANDONED)

    @property
    def seats(self) -> dict[Seat, Player]:
        return dict(enumerate(self.players, 1))

    @property
    def people(self) -> dict[Seat, Person]:
        return {seat: player.person for seat, player in self.seats.items() if player.person}

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat, person in self.people.items() if person.id == user), None)

    def announce(self, key: str, seat: Seat | None = None) -> None:
        self.notice = Notice(key=key, seat=seat)
        self.bulletins += 1
