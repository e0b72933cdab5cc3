"""What Pandemic adds to the shared state: stations, eradication, a stored event, a quiet night."""

from collections.abc import Mapping, Sequence

from engines.contagion.base_state import ContagionState
from engines.contagion.board import COLOURS
from engines.contagion.events import InfectionSkipped
from engines.contagion.infection import infect
from engines.core.moves import Seat, Words
from engines.pandemic import events
from engines.pandemic.board import BOARD


class BaseState(ContagionState):
    board = BOARD
    home = "atlanta"

    def __init__(self, players: int, seed: int, *, level: int, open_hands: bool) -> None:
        super().__init__(players, seed, level=level, open_hands=open_hands)
        self.stations: Words = (self.home,)
        self.eradicated: Words = ()
        self.stored: Mapping[Seat, str] = {}
        self.quiet_night = False

    def note_events(self, seat: Seat, cards: Words) -> None:
        super().note_events(seat, (*cards, self.stored[seat]) if seat in self.stored else cards)

    def store(self, seat: Seat, card: str | None) -> None:
        kept = {**self.stored, seat: card}
        self.stored = {holder: event for holder, event in kept.items() if event}
        self.note_events(seat, self.hands[seat])

    def spend_event(self, seat: Seat, card: str) -> None:
        if self.stored.get(seat) == card:
            self.store(seat, None)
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

    def curable_in(self, city: str) -> Sequence[str]:
        return COLOURS if city in self.stations else ()

    def guard(self, city: str, colour: str) -> str | None:
        if colour in self.eradicated:
            return "eradicated"
        for seat, role in self.roles.items():
            if role.guards(self, seat, city, colour):
                return role.id
        return None

    @property
    def infection_skipped(self) -> bool:
        return self.quiet_night

    def begin_infection(self) -> None:
        if self.quiet_night:
            self.quiet_night = False
            self.tell(InfectionSkipped())
        else:
            infect(self, self.rate)
