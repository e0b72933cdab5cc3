"""What stations, eradication and Pandemic's roles are worth."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engines.contagion.board import CUBES_A_COLOUR
from engines.contagion.computer.judge import Judge, Outlook
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.routes import Routes, routes_over
from engines.contagion.computer.scene import Scene, Spot
from engines.contagion.computer.skill import Skill
from engines.core.moves import Words
from engines.pandemic.board import BOARD

_ERADICATION = 0.3
"""What it saves in each turn that is left."""


class Works(NamedTuple):
    stations: Words
    stored: str | None
    """The event that the viewer has stored."""


class PandemicJudge(Judge[Works]):
    def __init__(self, known: Knowledge, skill: Skill) -> None:
        super().__init__(known, skill)
        self.medic = known.player_with("medic")
        self.researcher = known.player_with("researcher")
        self._specialist = known.player_with("quarantine-specialist")
        self._quarantine = cache(self._judge_quarantine)
        if self.medic is not None:
            self.zeal[self.medic] = 1.4

    def set_size(self, role: str | None) -> int:
        return 4 if role == "scientist" else 5

    def routes(self, works: Works) -> Sequence[Routes]:
        return [routes_over(BOARD, (works.stations,))] * len(self.known.players)

    def labs(self, works: Works, colour: str) -> Words:
        return works.stations

    def works_worth(self, scene: Scene[Works]) -> float:
        known = self.known
        worth = -self.skill.network * known.turns_left * 2 * self.routes(scene.works)[0].mean
        for colour in scene.cured:
            removed = sum(spot[1] == colour for spot in scene.removed)
            left = CUBES_A_COLOUR - known.view.supply[colour] - removed
            worth += _ERADICATION * known.turns_left * 0.4**left
        return worth + self.event_worth * bool(scene.works.stored)

    def posts_worth(self, scene: Scene[Works], outlook: Outlook) -> float:
        if self._specialist is None:
            return 0
        return self._quarantine(scene.pawns[self._specialist], scene.removed)

    def _judge_quarantine(self, city: str, removed: tuple[Spot, ...]) -> float:
        guarded = (city, *BOARD.neighbours[city])
        return self.skill.guard * sum(self.danger.threat(near, removed) for near in guarded)

    def offer_moves(
        self, scene: Scene[Works], routes: Sequence[Routes], giver: int, taker: int, card: str
    ) -> tuple[int, int]:
        pawns = scene.pawns
        if giver != self.researcher:
            row = routes[giver][card]
            return row[pawns[giver]], row[pawns[taker]]
        # She can hand over any card anywhere, so whoever plays sooner goes to the other.
        apart = routes[giver][pawns[giver]][pawns[taker]]
        return (apart, 0) if self.known.waits[giver] < self.known.waits[taker] else (0, apart)
