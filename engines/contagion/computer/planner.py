"""A beam search over the rest of a turn."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple

from engines.contagion.computer.judge import VICTORY
from engines.contagion.computer.scene import Scene, Step, W
from engines.contagion.computer.steps import Steps

_EFFORT = 0.02
"""Charged for each move, so that the shorter of two equal plans wins."""
_PLANS_WITH_EVENTS = 2


class Plan(NamedTuple, Generic[W]):
    worth: float
    scene: Scene[W]
    steps: tuple[Step[W], ...]


def best_plan(steps: Steps[W], scene: Scene[W], actions: int) -> Plan[W]:
    judge, seen = steps.judge, {scene}

    def grown(
        plans: list[Plan[W]], options: Callable[[Scene[W]], Iterator[Step[W]]]
    ) -> list[Plan[W]]:
        longer = []
        for plan in plans:
            for step in options(plan.scene):
                if step.scene not in seen:
                    seen.add(step.scene)
                    worth = judge.worth(step.scene) - _EFFORT * (len(plan.steps) + 1)
                    longer.append(Plan(worth, step.scene, (*plan.steps, step)))
        return longer

    best = Plan(judge.worth(scene), scene, ())
    plans = [best]
    for left in range(actions, -1, -1):
        # Events cost no action, so plans that play one compete with those that don't.
        plans += grown(plans[:_PLANS_WITH_EVENTS], steps.events)
        plans.sort(key=_rank)
        if plans and plans[0].worth > best.worth:
            best = plans[0]
        if not left or best.worth > VICTORY / 2:
            break
        plans = sorted(grown(plans[: judge.skill.beam], steps.actions), key=_rank)
    return best


def _rank(plan: Plan[W]) -> float:
    return -plan.worth
