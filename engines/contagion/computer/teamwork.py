"""Choosing among good plans by what teammates could do after each."""

from collections.abc import Sequence

from engines.contagion.board import ACTIONS_A_TURN
from engines.contagion.computer.candidates import Candidates
from engines.contagion.computer.judge import VICTORY
from engines.contagion.computer.planner import Plan, good_plans
from engines.contagion.computer.situation import Situation, W


def team_plan(candidates: Candidates[W], situation: Situation[W], actions: int) -> Plan[W]:
    skill = candidates.judge.skill
    plans = good_plans(candidates, situation, actions, skill.beam)
    finalists = _unlike(plans, skill.finalists, plans[0].worth - skill.doubt)
    openings = {plan.moves[0].words if plan.moves else () for plan in finalists}
    if len(openings) == 1 or plans[0].worth > VICTORY / 2:
        return plans[0]
    relay = [candidates]
    for _ in range(min(skill.relay, candidates.known.turns_left)):
        relay.append(type(candidates)(relay[-1].judge.next_turn()))
    return max(finalists, key=lambda plan: _with_sequel(plan, relay[1:]))


def _unlike(plans: Sequence[Plan[W]], most: int, least_worth: float) -> list[Plan[W]]:
    """The best for each way of leaving the pawns and the cards, since teammates depend on those."""
    found: dict[object, Plan[W]] = {}
    for plan in plans:
        if len(found) == most or plan.worth < least_worth:
            break
        found.setdefault(plan.situation[:2], plan)
    return [*found.values()]


def _with_sequel(plan: Plan[W], relay: Sequence[Candidates[W]]) -> float:
    """No card is drawn between the turns, so each further one is trusted less."""
    total, trust = plan.worth, 1.0
    for teammate in relay:
        skill, start = teammate.judge.skill, plan.situation._replace(power_used=False)
        sequel = good_plans(teammate, start, ACTIONS_A_TURN, skill.relay_beam)[0]
        trust *= skill.trust
        total += trust * (sequel.worth - plan.worth)
        plan = sequel
    return total
