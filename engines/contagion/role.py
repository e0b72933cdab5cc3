"""What a role may change. This base class is the player without powers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from engines.core.moves import Seat, Words
from engines.core.verb import Verb

if TYPE_CHECKING:
    from engines.contagion.base_state import ContagionState


class Role:
    id: str | None = None
    actions: tuple[Verb[Any], ...] = ()
    """Added to the common actions, replacing any with the same word."""

    def arrive(self, state: ContagionState, seat: Seat) -> None:
        """The pawn has moved, by any means."""

    def guards(self, state: ContagionState, seat: Seat, city: str, colour: str) -> bool:
        """Whether this role keeps a cube of that colour out of that city."""
        return False

    def shareable(self, state: ContagionState, seat: Seat, cards: Words) -> Sequence[str]:
        """Which of some cards could pass from this seat's hand."""
        city = state.pawns[seat]
        return (city,) if city in cards else ()
