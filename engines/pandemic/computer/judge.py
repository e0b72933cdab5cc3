"""What stations, eradication and Pandemic's roles are worth."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engines.contagion.board import CUBES_A_COLOUR
from engines.contagion.computer.judge import Judge, Rows
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.routes import Routes, routes_over
from engines.contagion.computer.situation import Situation, Spot
from engines.contagion.computer.skill import Skill
from engines.core.moves import Words
from engines.pandemic.board import BOARD

_ERADICATION = 0.2
"""What an eradicated disease saves in each turn that is left."""
_RESEARCHER = 0.75
"""Discounts a meeting with the researcher, whose cards can be had in any city at any time."""


class Works(NamedTuple):
    stations: Words
    stored: str | None
    """The event on the contingency planner's role card."""
    discarded: frozenset[str]
    """The events that she could store."""


class PandemicJudge(Judge[Works]):
    def __init__(self, known: Knowledge, skill: Skill) -> None:
        super().__init__(known, skill)
        self.medic = known.player_with("medic")
        self.researcher = known.player_with("researcher")
        self.specialist = known.player_with("quarantine-specialist")
        self._quarantine = cache(self._judge_quarantine)

    def set_size(self, role: str | None) -> int:
        return 4 if role == "scientist" else 5

    def event_worth(self, card: str) -> float:
        return self.skill.travel_event if card == "airlift" else self.skill.event

    def routes(self, works: Works) -> Sequence[Routes]:
        return [routes_over(BOARD, (works.stations,))] * len(self.known.players)

    def labs(self, works: Works, colour: str) -> Words:
        return works.stations

    def works_worth(self, situation: Situation[Works]) -> float:
        known = self.known
        worth = -self.skill.network * known.turns_left * self.routes(situation.works)[0].mean
        for colour in situation.cured:
            removed = sum(spot[1] == colour for spot in situation.removed)
            left = CUBES_A_COLOUR - known.view.supply[colour] - removed
            worth += _ERADICATION * known.turns_left * 0.4**left
        return worth + (self.keeping(situation.works.stored) if situation.works.stored else 0)

    def posts_worth(self, situation: Situation[Works]) -> float:
        if self.specialist is None:
            return 0
        return self._quarantine(situation.pawns[self.specialist], situation.removed)

    def _judge_quarantine(self, city: str, removed: tuple[Spot, ...]) -> float:
        guarded = (city, *BOARD.neighbours[city])
        return self.skill.guard * sum(self.danger.threat(near, removed) for near in guarded)

    def must_meet_for(self, giver: int) -> bool:
        return giver != self.researcher

    def offer(self, pawns: Words, rows: Rows, giver: int, taker: int, card: str) -> float:
        shares = self.meetings[giver][taker]
        if giver != self.researcher:
            return shares[rows[giver][card]][rows[taker][card]]
        # The researcher can hand over any card anywhere, so either pawn may go to the other.
        apart = rows[giver][pawns[taker]]
        return _RESEARCHER * max(shares[apart][0], shares[0][apart])
