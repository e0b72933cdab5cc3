"""Infection cards, cubes and outbreaks."""

from dataclasses import dataclass

from engines.contagion import events
from engines.contagion.board import CUBES_A_CITY, FATAL_OUTBREAKS
from engines.contagion.halt import Halt
from engines.contagion.state import ContagionState
from engines.contagion.task import Task
from engines.core.moves import Words

_NEXT_CARD = Halt("next-card")


@dataclass(frozen=True)
class InfectionStep(Task[ContagionState]):
    def run(self, state: ContagionState) -> None:
        state.begin_infection()


@dataclass(frozen=True)
class Infect(Task[ContagionState]):
    """Turn `count` cards from the top, finishing each before the next."""

    count: int

    def run(self, state: ContagionState) -> None:
        if not state.infection_deck:
            return
        if self.count > 1 and len(state.infection_deck) > 1:
            state.schedule(_NEXT_CARD, Infect(self.count - 1))
        infect_city(state, turn_card(state))


def infect_city(state: ContagionState, city: str) -> None:
    state.tell(events.Infected(city))
    Spread(state.board.colour[city], (city,)).run(state)


def turn_card(state: ContagionState, *, bottom: bool = False) -> str:
    deck = state.infection_deck
    city, state.infection_deck = (deck[-1], deck[:-1]) if bottom else (deck[0], deck[1:])
    state.infection_discards += (city,)
    return city


@dataclass(frozen=True)
class Spread(Task[ContagionState]):
    """All that one infection card does, a cube at a time."""

    colour: str
    cities: Words
    """Those still to get a cube from the card itself, or from the outbreak in progress."""
    full: Words = ()
    """Those queued to break out."""
    broken: Words = ()

    def run(self, state: ContagionState) -> None:
        if not self.cities:
            if self.full:
                self._break_out(state)
            return
        city = self.cities[0]
        if city in self.full or city in self.broken:
            self.go_on(state)
        elif cause := state.guard(city, self.colour):
            if city not in self.cities[1:]:  # Once is enough for an epidemic's three cubes.
                state.tell(events.Prevented(city, self.colour, cause))
            self.go_on(state)
        else:
            state.serve(self)

    def land(self, state: ContagionState) -> None:
        city = self.cities[0]
        count = state.cubes[self.colour].get(city, 0)
        if count == CUBES_A_CITY:
            self.go_on(state, city)
        elif state.supply(self.colour):
            state.set_cubes(city, self.colour, count + 1)
            self.go_on(state)
        else:
            state.finish((), "cubes")

    def go_on(self, state: ContagionState, *newly_full: str) -> None:
        """Schedule what is left after the first of `cities`."""
        full = self.full + newly_full
        if full or len(self.cities) > 1:
            state.schedule(Spread(self.colour, self.cities[1:], full, self.broken))

    def _break_out(self, state: ContagionState) -> None:
        city = self.full[0]
        state.outbreaks += 1
        state.tell(events.Outbreak(city, self.colour, state.outbreaks))
        if state.outbreaks >= FATAL_OUTBREAKS:
            state.finish((), "outbreaks")
        else:
            neighbours = state.board.neighbours[city]
            state.schedule(Spread(self.colour, neighbours, self.full[1:], (*self.broken, city)))
