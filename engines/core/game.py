"""A game's rules, apart from any one play of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from random import Random
from types import ModuleType
from typing import Generic, Literal, TypeAlias, TypeVar

from engines.core import events as core_events
from engines.core.chance import MAX_SEED
from engines.core.chances import Side, Signs
from engines.core.errors import BadSetup
from engines.core.events import Event
from engines.core.lesson import Lesson
from engines.core.moves import Phrase, Result, Seat, Words, plain_words
from engines.core.options import Chooser, Option
from engines.core.reading import Field, Json
from engines.core.state import State, Step
from engines.core.stored import refusing_damage
from engines.core.upgrade import Upgrade

V = TypeVar("V")

Level: TypeAlias = Literal["easy", "strong"]
LEVELS: tuple[Level, ...] = ("easy", "strong")


@dataclass(frozen=True, slots=True)
class Advice:
    """A computer player's move, and one line on why."""

    words: Words
    reason: Phrase
    then: tuple["Advice", ...] = ()
    """What it means to play next, if it has planned that far."""


class Game(ABC, Generic[V]):
    """One game's rules. It holds no data of its own, so it can be sent to a worker process."""

    id: str
    cooperative = False
    interrupts = False
    """Whether it has halts and consent, which players have settings for."""
    talks = False
    """Whether teammates have anything to say to each other: see `remark`."""
    reviewable = False
    """Whether it has `signs`, and weights for them in `computer/chances.json`."""
    options: tuple[Option, ...] = ()
    level_option: str | None = None
    """The option that says how hard the game is, for statistics."""
    event_modules: tuple[ModuleType, ...] = ()
    """Where its events are defined."""
    upgrades: tuple[Upgrade, ...] = ()
    """One step from each earlier format to the next, starting with format 1."""
    lessons: tuple[Lesson, ...] = ()
    """What `/learn` teaches, in order."""

    @property
    def format(self) -> int:
        """The number of the format in which it writes options, positions, events and moves."""
        return 1 + len(self.upgrades)

    @abstractmethod
    def player_counts(self, options: Json) -> range:
        """How many seats a game with these checked options may have."""

    @abstractmethod
    def _deal(self, players: int, options: Json, seed: int) -> State[V]:
        """A newly dealt game. `begin` then does whatever needs no decision."""

    @abstractmethod
    def _load(self, players: int, options: Json, seed: int, position: Field) -> State[V]:
        """A state from a position that a person may have written, so it may be partial or wrong."""

    def _restore(self, players: int, options: Json, seed: int, position: Json) -> State[V]:
        """A state from a whole position that `State.position` wrote, in today's format.

        Override it to skip `_load`'s checks, which a stored position could fail after a change of
        rules.
        """
        return self._load(players, options, seed, Field(position, "position"))

    @abstractmethod
    def imagine(self, view: V, events: Sequence[Event], random: Random) -> State[V]:
        """A state that fits a view and the events which its viewer saw; the rest is made up."""

    @abstractmethod
    def advise(
        self, level: Level, view: V, events: Sequence[Event], random: Random
    ) -> Advice | None:
        """A computer's move for the viewer, who is awaited or could interrupt a halt.

        None passes at a halt. The same arguments always give the same advice.
        """

    def remark(self, view: V, heard: Sequence[Event], *, unasked: bool = False) -> Event | None:
        """What the viewer could tell the whole table now. It is no move, and changes no state.

        `heard` has each seat's latest remark, oldest first, unless an event `outdates` it. With
        `unasked`, there is one only if it is news.
        """
        return None

    def speaker(self, event: Event) -> Seat | None:
        """Whose `remark` an event is, if it is one."""
        return None

    def outdates(self, event: Event, remark: Event) -> bool:
        """Whether a remark can't be relied on after an event, in a way that no view shows."""
        return False

    def is_sound(
        self, level: Level, view: V, events: Sequence[Event], plan: Sequence[Words]
    ) -> bool:
        """Whether the computer whose turn it is would go on with moves that a teammate suggests."""
        return False

    def signs(self, state: State[V], events: Sequence[Event]) -> Mapping[Side, Signs]:
        """How each side stands as a turn begins. It may read every hand, but no deck's order."""
        return {}

    def sketch(self, view: V) -> State[V]:
        """A state without the cards that the viewer cannot see, to plan a cooperative turn on."""
        return self.imagine(view, (), Random(0))

    def sketch_for(self, view: V, seat: Seat, heard: Sequence[Event]) -> State[V]:
        """The same for a teammate's turn, with the cards that they have told of."""
        return self.sketch(view)

    def needs_agreement(self, option: Option, options: Json) -> bool:
        """Whether agreeing to an `EVERYONE` option would change anything, given the others."""
        return True

    def has_secrets(self, view: V) -> bool:
        """Whether a seat knows anything that the others don't."""
        return True

    def bystanders(self, options: Json, players: int) -> Mapping[Seat, str]:
        """The seats that play a part but don't compete, each with its role."""
        return {}

    def role(self, view: V, seat: Seat) -> str | None:
        """The part that a seat plays, for statistics."""
        return None

    def ranks(self, view: V, result: Result, seats: range) -> Mapping[Seat, int]:
        """Each competitor's place at the end, from 1. A seat that doesn't compete has none."""
        return {seat: 1 if seat in result.winners else 2 for seat in seats}

    def opening_turns(self, view: V) -> int:
        """How many turns the table counts before the first that a player would, as in a draft."""
        return 0

    def turns_played(self, view: V, begun: int) -> int:
        """How many of the turns that the table has begun a player would count."""
        return begun

    def margin(self, view: V, seat: Seat) -> int:
        """How well a seat has done, to tell equal results apart. More is better."""
        return 0

    def read_options(self, options: object) -> Json:
        """Check the options and fill in their defaults."""
        field = Field(options, "options").only([option.key for option in self.options])
        return {option.key: option.read(field[option.key]) for option in self.options}

    def begin(
        self, players: int, options: object = None, seed: int = 0, position: object = None
    ) -> Step:
        """Deal a game from the seed, or set one up from a position. Raises `BadSetup`."""
        checked = self.read_options(options)
        counts = self.player_counts(checked)
        Field(players, "players").integer(counts[0], counts[-1])
        Field(seed, "seed").integer(0, MAX_SEED)
        for option in self.options:
            picks = checked[option.key]
            if option.chooser is Chooser.EACH_SEAT and picks and len(picks) != players:
                Field(picks, f"options.{option.key}").refuse("setup-one-a-seat", players=players)
        if position is None:
            return self._deal(players, checked, seed)._settle()
        draft = self._load(players, checked, seed, Field(position, "position"))
        if faults := draft.audit():
            raise BadSetup(faults[0])
        return draft._settle()

    # What was stored. Each method raises `BadSetup` for a format newer than the game's.

    def restore_options(self, options: Json, players: int, format: int) -> Json:
        """Stored options as today's: upgraded, with defaults for new ones, and not validated."""
        with refusing_damage():
            stored = self._upgrade_options(options, players, format)
            return {
                option.key: option.default if stored.get(option.key) is None else stored[option.key]
                for option in self.options
            }

    def restore(
        self, players: int, options: Json, seed: int, position: Json, format: int
    ) -> State[V]:
        """Open a stored position on trust, without asking whether today's rules could reach it.

        `options` come from `restore_options`. Raises `BadSetup` if it is too damaged to read.
        """
        with refusing_damage():
            draft = self._restore(players, options, seed, self._upgrade_position(position, format))
            draft._settle()
            draft.decisions()  # Fails here if it waits for something that no longer exists.
        return draft

    @cached_property
    def event_kinds(self) -> Mapping[str, type[Event]]:
        return Event.kinds_in((core_events, *self.event_modules))

    def read_event(self, data: Json, format: int | None = None) -> Event:
        """A stored event. With no format it is read as today's."""
        for upgrade in () if format is None else self._upgrades_from(format):
            data = upgrade.event(deepcopy(data))
        return Event.from_json(data, self.event_kinds)

    def read_move(self, text: str, format: int) -> str:
        """A stored move as it is written today. One that no upgrade alters is returned as it is."""
        move = plain = " ".join(plain_words(text))
        for upgrade in self._upgrades_from(format):
            move = upgrade.move(move)
        return text if move == plain else move

    def _upgrade_options(self, options: Json, players: int, format: int) -> Json:
        for upgrade in self._upgrades_from(format):
            options = upgrade.options(deepcopy(options), players)
        return options

    def _upgrade_position(self, position: Json, format: int) -> Json:
        for upgrade in self._upgrades_from(format):
            position = upgrade.position(deepcopy(position))
        return position

    def _upgrades_from(self, format: int) -> tuple[Upgrade, ...]:
        return self.upgrades[read_format(Field(format, "format"), self.format) - 1 :]


def read_format(field: Field, newest: int) -> int:
    """A format's number, which is the newest if none is named."""
    format = field.integer(1, 2**31, newest)
    if format > newest:
        field.refuse("setup-newer-format")
    return format


def read_result(field: Field, players: int, reasons: Sequence[str]) -> Result | None:
    if not field.given:
        return None
    winners = field.only(("winners", "reason"))["winners"].items()
    return Result(
        tuple(seat.integer(1, players) for seat in winners), field["reason"].word(reasons)
    )


def write_result(result: Result | None) -> Json | None:
    return {"winners": list(result.winners), "reason": result.reason} if result else None
