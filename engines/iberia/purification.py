"""Purification tokens stop cubes, and the active player chooses which token and which cube."""

from dataclasses import dataclass

from engines.contagion.infection import spread
from engines.core.moves import Phrase, Seat, Words
from engines.iberia import events
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, REGIONS, TOUCHING
from engines.iberia.choice import Choice


@dataclass(frozen=True)
class Threat(Choice):
    """A paused call of `spread`, whose next cube a purification token could stop."""

    colour: str
    cities: Words
    full: Words = ()
    broken: Words = ()

    def chooser(self, state: BaseState) -> Seat:
        return state.turn

    def exposed(self, state: BaseState) -> set[str]:
        """The cities that only a token can save."""
        waiting = {*self.cities} - {*self.full, *self.broken}
        return {city for city in waiting if not state.guard(city, self.colour)}

    def fits(self, state: BaseState) -> bool:
        if state.agenda[0] is not self or self.exposed(state).isdisjoint(self.cities[:1]):
            return False
        return bool(self.options(state))


@dataclass(frozen=True)
class Protect(Threat):
    """Which city is served first, where a region has too few tokens for an outbreak."""

    noun = "city"

    def options(self, state: BaseState) -> Words:
        exposed = self.exposed(state)
        rivals = ((exposed.intersection(REGIONS[r]), n) for r, n in state.purification.items())
        contested = {city for cities, tokens in rivals if len(cities) > tokens for city in cities}
        return BOARD.sorted(contested)

    def choose(self, state: BaseState, word: str) -> None:
        index = self.cities.index(word)
        cities = (word, *self.cities[:index], *self.cities[index + 1 :])
        state.schedule(Spend(self.colour, cities, self.full, self.broken))


@dataclass(frozen=True)
class Spend(Threat):
    """Which region gives up a token for the first of `cities`."""

    noun = "region"

    def options(self, state: BaseState) -> Words:
        return tuple(region for region in TOUCHING[self.cities[0]] if region in state.purification)

    def cost(self, state: BaseState, word: str) -> Phrase | None:
        return Phrase("cost-tokens-here", count=state.purification[word])

    def choose(self, state: BaseState, word: str) -> None:
        state.add_tokens(word, -1)
        state.tell(events.TokenSpent(self.cities[0], self.colour, word))
        spread(state, self.colour, self.cities[1:], self.full, self.broken)
