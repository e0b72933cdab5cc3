"""A beam search over the rest of a turn."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple

from engines.contagion.computer.candidates import Candidates
from engines.contagion.computer.judge import VICTORY
from engines.contagion.computer.situation import Candidate, Situation, W

_EFFORT = 0.02
"""Charged for each move, so that the shorter of two equal plans wins."""
_SHARE_WITH_EVENTS = 0.2
"""Events are tried on this share of the beam, and on at least two plans."""


class Plan(NamedTuple, Generic[W]):
    worth: float
    situation: Situation[W]
    moves: tuple[Candidate[W], ...]


def best_plan(candidates: Candidates[W], situation: Situation[W], actions: int) -> Plan[W]:
    return good_plans(candidates, situation, actions, candidates.judge.skill.breadth.beam)[0]


def good_plans(
    candidates: Candidates[W], situation: Situation[W], actions: int, beam: int
) -> list[Plan[W]]:
    """Every plan that was tried, the best first."""
    judge, seen = candidates.judge, {situation}

    def grown(
        plans: list[Plan[W]], options: Callable[[Situation[W]], Iterator[Candidate[W]]]
    ) -> list[Plan[W]]:
        longer = []
        for plan in plans:
            for candidate in options(plan.situation):
                if candidate.situation not in seen:
                    seen.add(candidate.situation)
                    worth = judge.worth(candidate.situation) - _EFFORT * (len(plan.moves) + 1)
                    longer.append(Plan(worth, candidate.situation, (*plan.moves, candidate)))
        return longer

    plans = [Plan(judge.worth(situation), situation, ())]
    tried: list[Plan[W]] = []
    for left in range(actions, -1, -1):
        # Events cost no action, so plans that play one compete with those that don't.
        plans += grown(plans[: max(2, int(beam * _SHARE_WITH_EVENTS))], candidates.events)
        plans.sort(key=_rank)
        tried += plans
        if not (left and plans) or plans[0].worth > VICTORY / 2:
            break
        plans = sorted(grown(plans[:beam], candidates.actions), key=_rank)
    return sorted(tried, key=_rank)


def _rank(plan: Plan[W]) -> float:
    return -plan.worth
