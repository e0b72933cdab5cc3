"""The agenda: what is left to resolve before the active player may act again.

Keeping it as data, not as a call stack, is what lets a position be saved in mid-epidemic.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from engines.core.moves import Decision, Seat
from engines.core.tagged import Tagged
from engines.core.verb import Verb

if TYPE_CHECKING:
    from engines.contagion.base_state import ContagionState

S = TypeVar("S", bound="ContagionState", contravariant=True)


@dataclass(frozen=True)
class Task(Tagged, Generic[S]):
    closes_turn: ClassVar[bool] = False

    def waits(self, state: S) -> bool:
        """Whether it needs a decision now. If not, it is taken off the agenda and run."""
        return False

    def run(self, state: S) -> None:
        """Do its work, scheduling whatever follows from it."""

    def decisions(self, state: S) -> Sequence[Decision]:
        return ()

    def verbs(self, state: S, seat: Seat) -> Mapping[str, Verb[Any]]:
        """What a seat may do while it waits. A verb that answers it calls `state.answered`."""
        return {}

    def fits(self, state: S) -> bool:
        """Whether it could be on this state's agenda.

        Asked only of a position that a person wrote.
        """
        return True
