"""What bears on a team's chance of winning, as a turn begins."""

from math import exp, log

from engines.contagion.board import COLOURS, CUBES_A_CITY, FATAL_OUTBREAKS
from engines.contagion.computer.judge import Judge
from engines.contagion.computer.routes import Routes
from engines.contagion.computer.situation import Situation, W
from engines.core.chances import Signs

_OUTBREAK = 20.0
"""About what the judge charges for one. It keeps every sign near 1."""
_FEWEST_EPIDEMICS = 4


def team_signs(judge: Judge[W], situation: Situation[W]) -> Signs:
    known, view, outlook = judge.known, judge.known.view, judge.outlook(situation)
    turns, room = known.turns_left + 1, FATAL_OUTBREAKS - view.outbreaks
    rows = [*map(Routes.__getitem__, outlook.routes, situation.pawns)]
    whole_cure = judge.costs[-1]
    work = sum(judge.cost(project, situation.pawns, rows) for project in outlook.projects)
    work = max(0.1, work / whole_cure)
    harm = sum(judge.danger.loss(spot, cubes) for spot, cubes in known.cubes.items()) / _OUTBREAK
    brimming = sum(cubes == CUBES_A_CITY for cubes in known.cubes.values())
    coming = view.level - view.epidemics
    pace = log(turns / work)
    return {
        "base": 1,
        "players": len(known.players) - 2,
        "epidemics-to-come": coming,
        "cures-left": len(COLOURS) - len(view.cured),
        "work": work,
        "work-by-players": work * (len(known.players) - 2),
        "work-for-two": work * (len(known.players) == 2),
        "work-by-level": work * (view.level - _FEWEST_EPIDEMICS),
        "pace": pace,
        "haste": exp(-pace),
        "cards-lacking": sum(min(project.lacking, 4) for project in outlook.projects) / turns**0.5,
        "shortage": min(3, sum(project.shortage for project in outlook.projects) / whole_cure),
        "room": log(room),
        "work-by-room": work / room,
        "epidemics-by-room": min(coming, 2 * work) / room,
        "harm": log(1 + harm),
        "brimming-by-room": brimming / room**0.5,
        "cubes": sum(known.cubes.values()) / 10 * work**0.5,
        "scarcity": sum(0.8**left for left in view.supply.values()),
        "events": sum(card not in known.board.cities for hand in known.hands for card in hand),
        "journeys": outlook.routes[0].mean * work / 4,
        "posts": log(1 + max(0, judge.pull(outlook, rows) + judge.posts_worth(situation))),
        "cover": sum(judge.cover(situation.works).values()) / 10,
    }
