"""What can be seen of a game of Iberia."""

from collections.abc import Mapping
from dataclasses import dataclass

from engines.contagion.view import ContagionView
from engines.core.moves import Seat
from engines.iberia.board import Route


@dataclass(frozen=True)
class IberiaView(ContagionView):
    """Iberia researches diseases and never cures them, so `cured` holds the researched colours."""

    hospitals: Mapping[str, str]
    """Each colour's city, once it is built."""
    rails: tuple[Route, ...]
    purification: Mapping[str, int]
    """Tokens by region; never zero."""
    prevention: str | None
    """The region that holds the nurse's token."""
    good_season: bool
    unplaced: tuple[Seat, ...]
    """Those yet to pick a start city. Their pawns are off the board, whatever `city` says."""
