"""What the cubes on the board are likely to cost."""

from collections.abc import Mapping
from functools import cache
from heapq import nlargest
from typing import TypeAlias

from engines.contagion.board import CUBES_A_CITY, FATAL_OUTBREAKS
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.odds import infection_odds
from engines.contagion.computer.situation import Spot
from engines.contagion.computer.skill import Skill

Cover: TypeAlias = Mapping[str, float]
"""The share of each city's coming cubes that something will stop."""

_OUTBREAKS_A_TURN = 0.19
_LONG_GAME = 22
"""With fewer turns left than this, long-term dangers are discounted."""
_HOTSPOTS = 6
_EFFORT = 0.48
"""What the action that treats a cube could have gained elsewhere."""


class Danger:
    def __init__(self, known: Knowledge, skill: Skill) -> None:
        self._known, self._skill = known, skill
        self.odds = infection_odds(known, counting=skill.counts_cards)
        self.future = min(1, known.turns_left / _LONG_GAME)
        self._outbreak = skill.outbreak * self.future + skill.defeat * self._nearer_defeat()
        self._cube = {
            colour: skill.cube * self.future + skill.scarcity * skill.scarcity_fade**supply
            for colour, supply in known.view.supply.items()
        }
        self._standing: dict[Spot, list[float]] = {}
        self._threat: dict[Spot, list[float]] = {}
        self._colours_in = {city: [colour] for city, colour in known.board.colour.items()}
        for city, colour in known.cubes:
            self._weigh((city, colour))
            if colour != known.board.colour[city]:
                self._colours_in[city].append(colour)
        self.threat = cache(self._threat_to)
        prizes = {spot: self._prize(spot, cubes) for spot, cubes in known.cubes.items()}
        self._worst = {
            spot: prizes[spot] for spot in nlargest(_HOTSPOTS, prizes, prizes.__getitem__)
        }

    def _nearer_defeat(self) -> float:
        """The share of our chance of winning that one more outbreak would take away.

        It assumes that the number of outbreaks still to come is geometrically distributed.
        """
        expected = _OUTBREAKS_A_TURN * (self._known.turns_left + 1)
        more = expected / (1 + expected)
        room = max(1, FATAL_OUTBREAKS - self._known.view.outbreaks)
        return (more ** (room - 1) - more**room) / (1 - more**room)

    def _blast(self, spot: Spot) -> float:
        """What an outbreak there would cost."""
        city, colour = spot
        around = [self._known.cubes.get((c, colour), 0) for c in self._known.board.neighbours[city]]
        chain = 1 + 0.6 * around.count(CUBES_A_CITY) + 0.15 * around.count(CUBES_A_CITY - 1)
        return self._outbreak * chain + self._cube[colour] * len(around)

    def _weigh(self, spot: Spot) -> list[float]:
        """For each number of cubes: what they cost as they stand, and what new ones would add."""
        known, (city, colour) = self._known, spot
        _, once, twice, epidemic = self.odds[city]
        if colour != known.board.colour[city]:
            once = twice = epidemic = 0
        for near in known.board.neighbours[city]:
            if known.cubes.get((near, colour)) == CUBES_A_CITY:
                once += (1 - once) * self.odds[near].once / 2
        blast, cube = self._blast(spot), self._cube[colour]
        once, twice = once * self._skill.forecast, twice * self._skill.forecast
        brewing = (0, *self._skill.brewing)
        standing = [n * cube + share * blast * self.future for n, share in enumerate(brewing)]
        self._standing[spot] = standing
        self._threat[spot] = threat = [
            once * standing[1] + epidemic * standing[3],
            once * (standing[2] - standing[1]) + (twice * 0.3 + epidemic) * blast,
            once * (standing[3] - standing[2]) + (twice + epidemic) * blast,
            (once + twice * 0.5 + epidemic) * blast,
        ]
        return threat

    def loss(self, spot: Spot, cubes: int) -> float:
        return self._standing[spot][cubes] + self._threat[spot][cubes]

    def _prize(self, spot: Spot, cubes: int) -> float:
        """What a visit to treat would gain, beyond the actions that it takes."""
        now = self.loss(spot, cubes)
        return max(
            now - self.loss(spot, left) - _EFFORT * (cubes - left) for left in range(cubes + 1)
        )

    def relief(self, removed: tuple[Spot, ...]) -> float:
        cubes = self._known.cubes
        return sum(
            self.loss(spot, cubes[spot]) - self.loss(spot, cubes[spot] - removed.count(spot))
            for spot in dict.fromkeys(removed)
        )

    def _threat_to(self, city: str, removed: tuple[Spot, ...]) -> float:
        """What keeping all new cubes out of a city would save."""
        total = 0.0
        for colour in self._colours_in[city]:
            spot = city, colour
            threat = self._threat.get(spot) or self._weigh(spot)
            total += threat[self._known.cubes.get(spot, 0) - removed.count(spot)]
        return total

    def harm(self, city: str) -> float:
        """What turning a city's card now would cost."""
        spot = city, self._known.board.colour[city]
        cubes = self._known.cubes.get(spot, 0)
        if cubes == CUBES_A_CITY:
            return self._blast(spot)
        self._weigh(spot)
        return self._standing[spot][cubes + 1] - self._standing[spot][cubes]

    def hotspots(self, removed: tuple[Spot, ...], cover: Cover) -> list[tuple[str, float]]:
        """The cities most worth treating next, each with what standing there is worth."""
        found = []
        for spot, prize in self._worst.items():
            if spot in removed:
                prize = self._prize(spot, self._known.cubes[spot] - removed.count(spot))
            if prize > 0:
                found.append((spot[0], prize * self._skill.pull * (1 - cover.get(spot[0], 0))))
        return found
