"""Lessons: positions to learn a game on, each with a goal that the rules can check."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from engines.core.events import Event
from engines.core.moves import Seat
from engines.core.reading import Json
from engines.core.state import State

Check: TypeAlias = Callable[[State[Any], Sequence[Event]], bool]
"""Asked of the state after each of the learner's moves, and of all that has happened so far."""


@dataclass(frozen=True)
class Mistake:
    """Something that beginners do. Its text, `mistake-<key>`, says why it is wrong."""

    key: str
    check: Check
    example: tuple[str, ...]
    """Moves that make it."""


@dataclass(frozen=True)
class Exercise:
    """One position and one goal.

    Its texts are `exercise-<key>` (what is taught), and that with `-task` (what to do), `-done`
    (what has just happened) and `-wrong` (why not, if no mistake fits).
    """

    key: str
    position: Json
    goal: Check
    solution: tuple[str, ...]
    """The learner's moves, without a seat. At a halt, its default move is a pass."""
    mistakes: tuple[Mistake, ...] = ()
    replies: tuple[str, ...] = ()
    """The other seats' moves in order, as a record writes them. They consent without one."""
    spare: int = 0
    """How many more moves than the solution's the learner may take."""
    places: tuple[str, ...] = ()
    """What the first picture must show, where a close-up would leave it out."""
    seat: Seat = 1
    players: int = 2
    options: Json = field(default_factory=dict)
    seed: int = 0


@dataclass(frozen=True)
class Lesson:
    """Its title is the text `lesson-<key>`. Learners' progress is kept by that key."""

    key: str
    exercises: tuple[Exercise, ...]


def happened(kind: type[Event], **fields: object) -> Check:
    """That an event of some kind has happened, with these values in its fields.

    A set stands for any one of its members.
    """
    allowed = {name: value if isinstance(value, set) else [value] for name, value in fields.items()}

    def fits(event: Event) -> bool:
        return isinstance(event, kind) and all(getattr(event, k) in v for k, v in allowed.items())

    return lambda state, events: any(map(fits, events))


def all_of(*checks: Check) -> Check:
    return lambda state, events: all(check(state, events) for check in checks)
