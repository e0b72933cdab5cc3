"""One line on why a plan begins as it does."""

from engines.contagion.computer.judge import Judge
from engines.contagion.computer.planner import Plan
from engines.contagion.computer.routes import Routes
from engines.contagion.computer.scene import Scene, Step, W
from engines.core.moves import Phrase


def explain_step(step: Step[W]) -> Phrase:
    other = {} if step.other is None else {"other": step.other + 1}
    return Phrase(f"advice-{step.words[0]}", subject=step.subject, **other)


def explain_plan(judge: Judge[W], start: Scene[W], plan: Plan[W]) -> Phrase:
    """A deed speaks for itself; travel is explained by what it leads to."""
    first, me = plan.steps[0], judge.known.me
    if first.subject:
        return explain_step(first)
    traveller = me if first.scene.pawns[me] != start.pawns[me] else first.other
    assert traveller is not None
    for step in plan.steps:
        if step.subject and traveller in (me, step.other):
            city = step.scene.pawns[traveller]
            return Phrase("advice-towards", city=city, verb=step.words[0], subject=step.subject)
    return explain_post(judge, start, plan.scene, traveller)


def explain_post(judge: Judge[W], start: Scene[W], end: Scene[W], player: int) -> Phrase:
    """Why a pawn is better off where the plan leaves it."""
    outlook, city = judge.outlook(end), end.pawns[player]
    stayed = end.moved(player, start.pawns[player])
    rows, old_rows = ([*map(Routes.__getitem__, outlook.routes, s.pawns)] for s in (end, stayed))
    row, old_row = rows[player], old_rows[player]
    reasons = [(0.0, Phrase("advice-post", city=city))]
    for project in outlook.projects:
        gain = judge.cost(project, stayed.pawns, old_rows) - judge.cost(project, end.pawns, rows)
        offers = [offer for offer in project.offers if player in (offer[0], project.collector)]
        if offers:
            giver, card = min(offers, key=lambda offer: row[offer[1]])
            if project.unbuilt and giver == player:
                reasons.append((gain, Phrase("advice-site", city=card)))
            else:
                seats = giver + 1, project.collector + 1
                reasons.append((gain, Phrase("advice-meet", card=card, seats=seats)))
        elif player == project.collector:
            reasons.append((gain, Phrase("advice-lab", subject=project.colour)))
    for hotspot, prize in outlook.hotspots:
        if row[hotspot] < old_row[hotspot]:
            reasons.append((prize / (1 + row[hotspot]), Phrase("advice-hotspot", city=hotspot)))
    return max(reasons, key=lambda reason: reason[0])[1]
