"""What a seat or a spectator may see."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from engines.core.moves import Result, Seat, Words
from engines.immune.deck import Deck
from engines.immune.seat import Player


class Phase(StrEnum):
    DRAFT = "draft"
    INFECTION = "infection"
    OUTING = "outing"
    HEALING = "healing"


@dataclass(frozen=True, slots=True)
class ImmuneView:
    viewer: Seat | None
    turn: Seat
    phase: Phase
    seats: Mapping[Seat, Player]
    """Only the viewer's own hand has its adaptive cards."""
    adaptive_held: Mapping[Seat, int]
    pool: Words
    """The cards still on offer in the draft."""
    pathogens_left: int
    adaptive_left: int
    face_up: str | None
    exchanged: bool
    target: Seat | None
    struck: str | None
    picked: bool
    guessed: bool
    choice: str | None
    """The viewer's own pick or guess."""
    result: Result | None
    deck: Deck
    """The list of cards, never their order."""

    @property
    def about_to_win(self) -> list[Seat]:
        """The seats that will win at the start of their turn, unless they fall ill first."""
        waiting = () if self.result else (seat for seat in self.seats if seat != self.turn)
        return [seat for seat in waiting if self.seats[seat].about_to_win]

    def open_hand(self, seat: Seat) -> Words:
        """What is left of the cards that everyone saw a seat draft."""
        return tuple(card for card in self.seats[seat].hand if card in self.deck.draft_cards)
