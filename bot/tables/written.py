"""Moves written down for later. They are stored as JSON, so a new field needs a default."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from engines import Seat, Words

QUEUE, PLAN = "*queue", "*plan"
"""The keys of a player's queued turn and of their plan. Any other choice is keyed by its verb."""
CONSENT = "accept"

Afterwards: TypeAlias = Literal["ask", "next", "again", "random"]
"""After one use: the choice is gone; the move that was used is; it stays; or chance takes over."""
Misfit: TypeAlias = Literal["illegal", "changed", "declined"]


class Written(BaseModel, frozen=True):
    words: Words
    kinds: Words = ()
    """Each word's kind, so that it can be named when it is no longer on offer."""
    meaning: str = ""
    """`State.meaning` as its author saw it. Empty if it means the same whenever it is legal."""


class Choice(BaseModel):
    """A queued turn, a plan, an outing, a ranking, standing consent or an event to be played.

    Either its moves are played in order, or they are alternatives and the first that fits is.
    Alternatives with no moves leave the answer to chance.
    """

    seat: Seat
    """Whose moves they are. Only a plan's author is anyone else."""
    moves: list[Written] = []
    in_order: bool = False
    afterwards: Afterwards = "ask"
    played: list[int] = []
    """For moves in order, the version at which each was played, so that an undo puts it back."""
    due: bool = True
    """False while the turn that it is for has not come."""
    number: int = 0
    """Tells a posted plan from its author's earlier ones."""

    @property
    def left(self) -> list[Written]:
        return self.moves[len(self.played) :]


class Dropped(BaseModel, frozen=True):
    """Why a choice was not played, for its author's eyes."""

    move: Written
    why: Misfit
