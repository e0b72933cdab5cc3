"""Chooses among the search's plans, by what each would let the next player do."""

from collections.abc import Sequence
from typing import Generic, Self

from engines.contagion.board import ACTIONS_A_TURN, COLOURS
from engines.contagion.computer.candidates import Candidates
from engines.contagion.computer.judge import VICTORY
from engines.contagion.computer.search import Plan, good_plans
from engines.contagion.computer.situation import Situation, W
from engines.contagion.computer.skill import Breadth

CLOSE = 7.0
"""Plans whose worths are no further apart than this, a few cubes, may really be in either order."""
_TRIED_FOR_A_WIN = 30
"""So many plans are followed into the game's last turn."""


class Planner(Generic[W]):
    def __init__(self, candidates: Candidates[W]) -> None:
        self.candidates, self.judge, self.known = candidates, candidates.judge, candidates.known

    def next_turn(self) -> Self:
        """For the next player, as if no card were drawn in between."""
        return type(self)(type(self.candidates)(self.judge.next_turn()))

    def second_opinion(self, plans: Sequence[Plan[W]]) -> list[Plan[W]]:
        """The same plans with truer worths, if the game has something wiser than its judge."""
        return [*plans]

    def game_goes_on(self, plan: Plan[W]) -> bool:
        return bool(self.known.turns_left) and len(plan.situation.cured) < len(COLOURS)

    def ranked(self, situation: Situation[W], actions: int, breadth: Breadth) -> list[Plan[W]]:
        """By how things stand as this turn ends, the best first."""
        plans = good_plans(self.candidates, situation, actions, breadth.beam)
        return self.reranked(plans, breadth.shortlist)

    def reranked(self, plans: list[Plan[W]], shortlist: int) -> list[Plan[W]]:
        """The search's best plans, in the order of the second opinion."""
        if not self.game_goes_on(plans[0]):
            return plans[:1]
        return sorted(self.second_opinion(plans[:shortlist]), key=lambda plan: -plan.worth)

    def best(self, situation: Situation[W], actions: int) -> Plan[W]:
        skill = self.judge.skill
        plans = self.ranked(situation, actions, skill.breadth)
        if len(plans) == 1:
            return plans[0]
        following = self.next_turn()

        def next_worth(plan: Plan[W]) -> float:
            start = plan.situation._replace(power_used=False)
            return following.ranked(start, ACTIONS_A_TURN, skill.glance)[0].worth

        if self.known.turns_left == 1:  # Either the last turn wins, or it needs a lucky draw.
            sure = (plan for plan in plans[:_TRIED_FOR_A_WIN] if next_worth(plan) > VICTORY / 2)
            return next(sure, plans[0])
        close = [plan for plan in plans[: skill.followed] if plan.worth >= plans[0].worth - CLOSE]
        return max(close, key=lambda plan: plan.worth + next_worth(plan)) if close[1:] else plans[0]
