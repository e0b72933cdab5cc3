"""Infection cards, cubes and outbreaks."""

from dataclasses import dataclass

from engines.contagion import events
from engines.contagion.base_state import ContagionState
from engines.contagion.board import CUBES_A_CITY, FATAL_OUTBREAKS
from engines.contagion.halt import Halt
from engines.contagion.task import Task
from engines.core.moves import Words

_NEXT_CARD = Halt("next-card")


@dataclass(frozen=True)
class InfectionStep(Task[ContagionState]):
    def run(self, state: ContagionState) -> None:
        state.begin_infection()


@dataclass(frozen=True)
class Infect(Task[ContagionState]):
    """The `count` cards that an infection step has still to turn."""

    count: int

    def run(self, state: ContagionState) -> None:
        infect(state, self.count)


def infect(state: ContagionState, count: int) -> None:
    """Turn `count` cards from the top, finishing each before the next."""
    if not state.infection_deck:
        return
    if count > 1 and len(state.infection_deck) > 1:
        state.schedule(_NEXT_CARD, Infect(count - 1))
    infect_city(state, turn_card(state))


def infect_city(state: ContagionState, city: str) -> None:
    state.tell(events.Infected(city))
    spread(state, state.board.colour[city], (city,))


def turn_card(state: ContagionState, *, bottom: bool = False) -> str:
    deck = state.infection_deck
    city, state.infection_deck = (deck[-1], deck[:-1]) if bottom else (deck[0], deck[1:])
    state.infection_discards += (city,)
    return city


def spread(
    state: ContagionState, colour: str, cities: Words, full: Words = (), broken: Words = ()
) -> None:
    """All that one infection card does, a cube at a time.

    `cities` are still to get a cube, from the card itself or from the outbreak in progress.
    `full` are queued to break out, and `broken` have done so.
    """
    for index, city in enumerate(cities):
        if city in full or city in broken:
            continue
        if cause := state.guard(city, colour):
            if city not in cities[:index]:  # Once is enough for an epidemic's three cubes.
                state.tell(events.Prevented(city, colour, cause))
        elif state.intercept(colour, cities[index:], full, broken):
            return
        elif (count := state.cubes[colour].get(city, 0)) == CUBES_A_CITY:
            full += (city,)
        elif state.supply(colour):
            state.set_cubes(city, colour, count + 1)
        else:
            state.finish((), "cubes")
            return
    if full:
        city = full[0]
        state.outbreaks += 1
        state.tell(events.Outbreak(city, colour, state.outbreaks))
        if state.outbreaks == FATAL_OUTBREAKS:
            state.finish((), "outbreaks")
        else:
            spread(state, colour, state.board.neighbours[city], full[1:], (*broken, city))
