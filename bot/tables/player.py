"""Whoever has a seat, or had one. These are stored as JSON, so a new field needs a default."""

from typing import Literal, TypeAlias

from pydantic import BaseModel, Field

from bot.tables.quiet_hours import Rest
from bot.tables.written import Choice, Dropped
from engines import DecisionKind, Level, Seat
from renderers import Language

Stops: TypeAlias = Literal["never", "matters", "always"]
"""At which halts the table stops for an event card."""
Need: TypeAlias = Literal["open-seat", "overdue", "vote", "stop"]
"""Why a table needs someone whose move it is not."""


class Person(BaseModel, frozen=True):
    id: int
    name: str
    language: Language = "en"
    """That of their Discord client."""


class Wait(BaseModel):
    """The table is waiting for a player. `clocks` does the sums."""

    kind: DecisionKind
    topic: str
    turn: int
    since: float
    unnamed: bool = False
    """Whether the others must not learn who is awaited."""
    used: float = 0
    counted: float = 0
    """`used` holds the seconds up to this moment. Later ones are counted as the next two say."""
    rest: Rest = Rest()
    running: bool = True
    elapsed: float = 0
    """Like `used`, but with quiet hours counted too."""
    excused: float = 0
    """Seconds of outage, which don't count as used."""
    extra: float = 0
    """Seconds granted on top of what the pace allows."""
    reprieves: int = 0
    overdue: bool = False
    ping_at: float | None = None
    remind_at: float | None = None
    reminders: int = 0
    call: int = 0
    """The table's `calls` when this player was last called for; 0 if never."""


class Summons(BaseModel):
    need: Need
    call_at: float | None
    calls: int = 0
    """How many times they have been called for it."""
    call: int = 0
    """The table's `calls` at the last of those."""


class Player(BaseModel):
    """With neither a person nor a computer, the seat is open."""

    person: Person | None = None
    computer: Level | None = None
    since: int = 0
    """The table's version when they took the seat over; 0 if they had it at the deal."""
    since_turn: int = 0
    further: bool = False
    """Whether its person already had another seat when they took this one."""
    in_hand: bool = False
    """Its person has turned to this seat, of their several, until the next move."""

    # In the lobby.
    number: int = 0
    """Tells one computer, or one of a person's further seats, from another."""
    invited_in: int = 0
    """The table's call that invites them. 0 for a rematch, whose lobby does; -1 for no ping."""
    rank: int | None = None
    """Their place in a seat order that was set by hand."""
    bystander: bool = False
    """Whether they have been given the seat that doesn't compete."""
    agreed: list[str] = []
    """The options that need everyone and have this player's vote."""
    picks: dict[str, str] = {}

    # In play.
    decision: int = 0
    """Each move's button holds this number. When it rises, the older buttons stop working."""
    choices: str = ""
    """A digest of the seat's choices, to tell when `decision` must rise."""
    last_moved: int = 0
    """The table's version at this seat's last move."""
    last_input: str = ""
    """The control or typed words of that move, to know them if they come twice."""
    last_input_at: float = 0
    wait: Wait | None = None
    earlier_waits: dict[DecisionKind, Wait] = {}
    """The last of each kind that ended. Its time stays used if that turn comes back to them."""
    unaware: bool = False
    """The clock has started or quickened since they last looked, so they get at least a day."""
    summons: Summons | None = None
    away_until: float = 0
    """As the table was last told."""
    passed: bool = False
    """Whether they have let the open halt go by."""
    absent_in_turn: int | None = None
    """The turn in which a stop for them ran out. It doesn't stop for them again."""
    wants_end: bool = False
    unhurried_in: int | None = None
    """The turn in which talk cost them their undo. No move is forced on them for that."""
    spoke_in: list[int] = []
    """The turns of their last few remarks and questions."""

    # Chosen in advance.
    ahead: dict[str, Choice] = {}
    drafts: dict[str, Choice] = {}
    """A queued turn or a plan that is still being written."""
    dropped: Dropped | None = None
    stops: dict[str, Stops] = {}
    """By event card, where it differs from their settings."""
    stop_once: bool = False
    """Whether the table stops for their events this turn, whatever else is set."""

    # As 0.1.0 stored choices in advance. `loading` converts them.
    always_consents: bool = Field(default=False, exclude=True)
    standing: dict[str, list[str]] = Field(default_factory=dict, exclude=True)
    draft: list[str] = Field(default_factory=list, exclude=True)

    @property
    def vacant(self) -> bool:
        return not (self.person or self.computer)


class Former(BaseModel):
    """Someone who had a seat in this game, from one version and turn until another."""

    seat: Seat
    person: Person | None
    """None once they have asked to be forgotten."""
    mark: int
    """See `holders.mark`."""
    since: int
    until: int
    turns: int
    further: bool = False
    waits: dict[DecisionKind, Wait] = {}
    """Their `earlier_waits`, in case they come back."""
