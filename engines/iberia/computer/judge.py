"""What railways, purification and Iberia's roles are worth."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from engines.contagion.computer.danger import Cover
from engines.contagion.computer.judge import Judge, Rows
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.routes import Routes, routes_over
from engines.contagion.computer.situation import Situation, Spot
from engines.core.moves import Words
from engines.iberia.board import BOARD, PORTS, REGIONS, TOUCHING, Route
from engines.iberia.computer.skill import IberiaSkill


class Works(NamedTuple):
    hospitals: Words
    rails: tuple[Route, ...]
    water: Words
    """A region for each purification token, sorted."""


class IberiaJudge(Judge[Works]):
    skill: IberiaSkill

    def __init__(self, known: Knowledge, skill: IberiaSkill) -> None:
        super().__init__(known, skill)
        self._nurse = known.player_with("nurse")
        self._politician = known.player_with("politician")
        self.best_region = cache(self._best_region)
        self._cover = cache(self._judge_water)

    def event_worth(self, card: str) -> float:
        if card in ("mail-correspondence", "telegraph-message", "second-chance"):
            return self.skill.card_event
        if card in ("travel-day-and-night", "ships-arrive"):
            return self.skill.travel_event
        return self.skill.event

    def routes(self, works: Works) -> Sequence[Routes]:
        lines = railways(works.rails)
        return [
            routes_over(BOARD, (*lines, PORTS) if role == "sailor" else lines)
            for role in self.known.roles
        ]

    def labs(self, works: Works, colour: str) -> Words:
        return tuple([city for city in works.hospitals if BOARD.colour[city] == colour])

    def works_worth(self, situation: Situation[Works]) -> float:
        skill, water, lines = self.skill, situation.works.water, railways(situation.works.rails)
        # A line's first railway saves nothing by itself, so length is rewarded as well.
        travel = skill.rail * (max(map(len, lines), default=1) - 1)
        travel -= skill.network * routes_over(BOARD, lines).mean
        tokens = sum(water.count(r) ** 0.5 * len(REGIONS[r]) for r in dict.fromkeys(water))
        return float(travel * self.known.turns_left + tokens * skill.token * self.danger.future)

    def cover(self, works: Works) -> Cover:
        return self._cover(works.water)

    def _judge_water(self, water: Words) -> Cover:
        cover: dict[str, float] = {}
        for region in dict.fromkeys(water):
            odds = [self.danger.odds[city] for city in REGIONS[region]]
            tokens, coming = water.count(region), sum(o.once + o.twice for o in odds)
            stopped = tokens / (tokens + self.skill.thirst * coming + 0.05)
            for city in REGIONS[region]:
                cover[city] = 1 - (1 - cover.get(city, 0)) * (1 - stopped)
        return cover

    def posts_worth(self, situation: Situation[Works]) -> float:
        if self._nurse is None:
            return 0
        city = situation.pawns[self._nurse]
        return (
            self.skill.guard * self.best_region(city, situation.removed, situation.works.water)[0]
        )

    def _best_region(self, city: str, removed: tuple[Spot, ...], water: Words) -> tuple[float, str]:
        """The most threatened of the regions around a city, as (threat, region)."""
        cover, threat = self._cover(water), self.danger.threat
        return max(
            (sum([threat(c, removed) * (1 - cover.get(c, 0)) for c in REGIONS[region]]), region)
            for region in TOUCHING[city]
        )

    def must_meet_for(self, giver: int) -> bool:
        return giver != self._politician

    def offer(self, pawns: Words, rows: Rows, giver: int, taker: int, card: str) -> float:
        moves = 0 if giver == self._politician else rows[taker][card]
        return self.meetings[giver][taker][rows[giver][card]][moves]


@lru_cache(maxsize=256)
def railways(rails: tuple[Route, ...]) -> tuple[Words, ...]:
    """The cities of each unbroken line."""
    lines: list[set[str]] = []
    for rail in rails:
        joined = {*rail}.union(*(line for line in lines if not line.isdisjoint(rail)))
        lines = [line for line in lines if line.isdisjoint(rail)] + [joined]
    return tuple(sorted(map(BOARD.sorted, lines)))
