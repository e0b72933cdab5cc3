"""One line on why a plan begins as it does."""

from collections.abc import Sequence
from itertools import pairwise

from engines.contagion.computer.judge import Judge
from engines.contagion.computer.routes import Routes
from engines.contagion.computer.situation import Candidate, Situation, W
from engines.core.moves import Phrase


def explain_candidate(candidate: Candidate[W]) -> Phrase:
    other = {} if candidate.other is None else {"other": candidate.other + 1}
    return Phrase(f"advice-{candidate.words[0]}", subject=candidate.subject, **other)


def explain_plan(judge: Judge[W], start: Situation[W], moves: Sequence[Candidate[W]]) -> Phrase:
    """Explain the plan's first move. If it is only travel, explain what it leads to."""
    first, me = moves[0], judge.known.me
    if first.subject:
        return explain_candidate(first)
    traveller = me if first.situation.pawns[me] != start.pawns[me] else first.other
    assert traveller is not None
    for before, candidate in pairwise(moves):
        if candidate.subject and traveller in (me, candidate.other):
            # One's own action is taken where one stands, even if it then moves the pawn on.
            city = (before if traveller == me else candidate).situation.pawns[traveller]
            return Phrase(
                "advice-towards", city=city, verb=candidate.words[0], subject=candidate.subject
            )
    return explain_post(judge, start, moves[-1].situation, traveller)


def explain_post(judge: Judge[W], start: Situation[W], end: Situation[W], player: int) -> Phrase:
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
