"""A table as it is stored: one game in one channel, and the people at it.

These models are kept as JSON in users' databases, so a new field needs a default.
"""

from enum import StrEnum
from typing import Literal, TypeAlias

from pydantic import BaseModel, Field

from bot.tables.pace import Pace
from bot.tables.player import Former, Person, Player
from engines import Json, Seat
from renderers import Language

Trouble: TypeAlias = Literal["channel", "permissions", "locked"]
"""Why a board cannot be posted: its channel is gone, closed to the bot, or a locked thread."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Place(BaseModel, frozen=True):
    guild: int
    """0 in a DM."""
    channel: int
    """0 for a game that is played in private replies alone, such as a weekly challenge."""
    parent: int | None = None
    """The channel that a thread hangs from."""
    private: bool = False
    """Whether it is a private thread."""


class Proposal(BaseModel):
    """What the players must all agree to: a faster pace, or the return of someone removed."""

    number: int
    agreed: list[Seat] = []
    pace: Pace | None = None
    person: Person | None = None
    seat: Seat | None = None


class FirstPlan(BaseModel, frozen=True):
    """The one plan that a table had in 0.1.0. `loading` converts it."""

    author: Seat
    moves: list[str]
    number: int


class Notice(BaseModel, frozen=True):
    """A line on the board until the next move. Its text is `notice-<key>`."""

    key: str
    seat: Seat | None = None


class Advert(BaseModel, frozen=True):
    """A lobby's one ping of its server's role."""

    role: int
    call: int
    """The table's `calls` when it was asked for."""


class Challenge(BaseModel):
    """What makes a table a try at a week's deal."""

    week: int
    par: bool = False
    """Computers play every seat. This table is the deal that people's tries are copied from."""
    closed: bool = False
    """For par: whether it has woken to find its week over."""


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
    owner: int | None = None
    """Who manages the lobby."""
    name: str = ""
    size: int | None = None
    """How many seats its owner wants, if fewer than the game allows."""
    invited: list[Player] = []
    """Those whom the owner or a rematch has asked, and who have not answered yet."""
    pinged: list[int] = []
    """By `holders.mark`, all who have been invited, so that none is pinged twice."""
    invited_only: bool = False
    advert: Advert | None = None
    starts_itself: bool = False
    starts_at: float | None = None
    """When it will, since it is full."""
    challenge: Challenge | None = None
    branched_at: int = 0
    """The turn of another game from which this one was played on."""
    heard: dict[Seat, Json] = {}
    """Each seat's latest remark, the oldest first, until it is outdated."""
    hushed: bool = False
    """Whether computers speak only when they are asked."""
    asker: Seat | None = None
    """Who made the last move that was not an answer to a request."""
    former: list[Former] = []
    barred: dict[int, float] = {}
    """By `holders.mark`, those who were removed, and when each last asked to return."""
    proposals: list[Proposal] = []
    watchers: dict[int, Language] = {}
    digests: list[int] = []
    """The watchers who want one message a day."""
    plan: FirstPlan | None = Field(default=None, exclude=True)
    shelved: bool = False
    """Paused for being left alone, so that its channel is free for another table."""
    played_at: float = 0
    """When it last held its channel."""
    left_channel_in: int = 0
    """The version in which it gave that up."""
    paused_at: float = 0
    agreed_pace: Pace | None = None
    """What all had agreed to, if one player has since slowed it down."""
    round_at: float = 0
    """When the daily round is due: a roll call, and watchers' digests."""
    rounds: int = 0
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
    def holds_channel(self) -> bool:
        return self.open and not self.shelved

    @property
    def alone(self) -> bool:
        """Whether it is one person's, in a DM or in private replies. It has no clock or ping."""
        return not (self.place.guild and self.place.channel)

    @property
    def solo(self) -> bool:
        """Whether it is played alone, or someone has had several seats. It is never rated."""
        holders: list[Player | Former] = [*self.players, *self.former]
        return self.alone or any(each.further for each in holders)

    @property
    def voting_to_end(self) -> bool:
        return any(player.wants_end for player in self.players)

    @property
    def running(self) -> bool:
        """Whether clocks run."""
        return self.status is Status.PLAYING and not self.trouble

    @property
    def seats(self) -> dict[Seat, Player]:
        return dict(enumerate(self.players, 1))

    @property
    def people(self) -> dict[Seat, Person]:
        return {seat: player.person for seat, player in self.seats.items() if player.person}

    @property
    def persons(self) -> dict[int, Person]:
        """By id, so that someone with several seats comes once."""
        return {person.id: person for person in self.people.values()}

    def seats_of(self, user: int | None) -> list[Seat]:
        return [seat for seat, person in self.people.items() if person.id == user]

    def seat_of(self, user: int) -> Seat | None:
        """The first, if they have several. `Match.seat_for` gives the one that they are playing."""
        return next(iter(self.seats_of(user)), None)

    def held_with(self, seat: Seat | None) -> list[Seat]:
        """All the seats of the person who has this one."""
        person = self.players[seat - 1].person if seat else None
        return self.seats_of(person.id) if person else []

    def has_sat(self, user: int) -> bool:
        earlier = (former.person for former in self.former)
        return any(person and person.id == user for person in (*self.people.values(), *earlier))

    def announce(self, key: str, seat: Seat | None = None) -> None:
        self.notice = Notice(key=key, seat=seat)
        self.bulletins += 1
