"""Chooses among the search's plans, by what each would let the next player do."""

from collections.abc import Sequence
from typing import Generic, Self

from engines.contagion.board import ACTIONS_A_TURN, COLOURS
from engines.contagion.computer.candidates import Candidates
from engines.contagion.computer.search import Plan, good_plans
from engines.contagion.computer.situation import Situation, W
from engines.contagion.computer.skill import Breadth

CLOSE = 7.0
"""Plans whose worths are no further apart than this, a few cubes, may really be in either order."""
_FOLLOWED_AT_THE_END = 30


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
        if not self.game_goes_on(plans[0]):
            return plans[:1]
        return sorted(self.second_opinion(plans[: breadth.shortlist]), key=lambda plan: -plan.worth)

    def best(self, situation: Situation[W], actions: int) -> Plan[W]:
        plans = self._contenders(self.ranked(situation, actions, self.judge.skill.breadth))
        if len(plans) == 1:
            return plans[0]
        following, glance = self.next_turn(), self.judge.skill.glance

        def over_both_turns(plan: Plan[W]) -> float:
            start = plan.situation._replace(power_used=False)
            return plan.worth + following.ranked(start, ACTIONS_A_TURN, glance)[0].worth

        return max(plans, key=over_both_turns)

    def _contenders(self, plans: list[Plan[W]]) -> list[Plan[W]]:
        if self.known.turns_left == 1:  # Nothing matters but that the last turn can win.
            return plans[:_FOLLOWED_AT_THE_END]
        best = plans[: self.judge.skill.followed]
        return [plan for plan in best if plan.worth >= plans[0].worth - CLOSE]
