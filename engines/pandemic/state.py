"""What Pandemic adds to the shared state: stations, eradication, a stored event, a quiet night."""

from collections.abc import Mapping
from typing import Any

from engines.contagion.events import InfectionSkipped
from engines.contagion.infection import Infect
from engines.contagion.state import ContagionState
from engines.core.moves import Seat, Words
from engines.core.verb import Verb
from engines.pandemic import events
from engines.pandemic.board import BOARD


class World(ContagionState):
    board = BOARD
    home = "atlanta"

    stations: Words = (home,)
    eradicated: Words = ()
    stored: Mapping[Seat, str] = {}
    quiet_night = False

    def held_events(self, seat: Seat) -> dict[str, Verb[Any]]:
        cards = super().held_events(seat)
        if card := self.stored.get(seat):
            cards[card] = self.event_cards[card]
        return cards

    def spend_event(self, seat: Seat, card: str) -> None:
        if self.stored.get(seat) == card:
            self.stored = {other: kept for other, kept in self.stored.items() if other != seat}
            self.player_removed += (card,)
        else:
            super().spend_event(seat, card)

    def build(self, seat: Seat, city: str, origin: str | None) -> None:
        self.stations = BOARD.sorted({*self.stations, city} - {origin or ""})
        self.tell(events.Built(seat, city, origin))

    def treat(self, seat: Seat, city: str, colour: str, count: int = 1) -> None:
        super().treat(seat, city, colour, count)
        self._check_eradication(colour)

    def cure(self, seat: Seat, colour: str) -> None:
        super().cure(seat, colour)
        # A cure acts on each pawn's city as if the pawn had just arrived.
        for other, role in self.roles.items():
            role.arrive(self, other)
        self._check_eradication(colour)

    def _check_eradication(self, colour: str) -> None:
        if colour in self.cured and colour not in self.eradicated and not self.cubes[colour]:
            self.eradicated += (colour,)
            self.tell(events.Eradicated(colour))

    def guard(self, city: str, colour: str) -> str | None:
        return "eradicated" if colour in self.eradicated else super().guard(city, colour)

    @property
    def infection_skipped(self) -> bool:
        return self.quiet_night

    def begin_infection(self) -> None:
        if self.quiet_night:
            self.quiet_night = False
            self.tell(InfectionSkipped())
        else:
            Infect(self.rate).run(self)
