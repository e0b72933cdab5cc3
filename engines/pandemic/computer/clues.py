"""What the network is told of a situation in which the turn ends.

Each number is scaled to lie near 0. To add, drop or reorder one, fit the network afresh.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import log
from typing import NamedTuple, TypeAlias

from engines.contagion.board import COLOURS, CUBES_A_CITY, CUBES_A_COLOUR, FATAL_OUTBREAKS
from engines.contagion.computer.cures import Project
from engines.contagion.computer.judge import Rows
from engines.contagion.computer.odds import Odds, epidemic_chances
from engines.contagion.computer.routes import Routes
from engines.contagion.computer.situation import Situation, Spot
from engines.core.moves import Words
from engines.pandemic.board import BOARD
from engines.pandemic.computer.judge import PandemicJudge, Works
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.view import PandemicView

Numbers: TypeAlias = tuple[float, ...]

HOTSPOT_CLUES = 16

_ROLES = (
    *("medic", "scientist", "researcher", "quarantine-specialist"),
    *("operations-expert", "dispatcher", "contingency-planner"),
)
_SEATS = 4
_NEAR = 3
"""So many moves leave an action for what one came to do."""
_NO_ODDS = Odds(0, 0, 0, 0)
_NO_MEETING = (0,) * 8


class Clues(NamedTuple):
    table: Numbers
    cures: Sequence[Numbers]
    """For each that is still to be found."""
    hotspots: Sequence[Numbers]
    """For each pile of two or three cubes."""


class _Pile(NamedTuple):
    city: str
    about_to_burst: float
    numbers: Numbers


class ClueFinder:
    def __init__(self, judge: PandemicJudge, view: PandemicView) -> None:
        self._judge, self._view = judge, view
        self._known = known = judge.known
        self._order = sorted(known.players, key=known.waits.__getitem__)
        self._empty_seats = (0,) * (_SEATS - len(self._order))
        self._expert = known.player_with("operations-expert")
        self._setting = self._read_setting()
        # Situations share most of their parts, so each part is read once.
        self._cubes = cache(self._read_cubes)
        self._cards = cache(self._read_cards)
        self._sets = cache(self._read_sets)

    def __call__(self, situation: Situation[Works]) -> Clues:
        judge, (pawns, hands, removed, cured, _, works) = self._judge, situation
        outlook, turns = judge.outlook(situation), self._known.turns_left
        projects, routes = outlook.projects, outlook.routes[0]
        rows = [routes[city] for city in pawns]
        post = None if judge.specialist is None else pawns[judge.specialist]
        guarded = (post, *BOARD.neighbours[post]) if post else ()
        cubes, piles = self._cubes(removed, cured)
        work = [judge.cost(project, pawns, rows) / judge.costs[-1] for project in projects]
        table = (
            *self._setting,
            *cubes,
            *self._cards(hands, cured, works.stored),
            *self._read_pawns(situation, routes),
            log((turns + 1) / max(0.3, sum(work))) - 1.5,
            sum([project.lacking + 1 for project in projects]) / (turns + 2) * 2 - 1,
            sum([pile.about_to_burst for pile in piles if pile.city not in guarded]),
            log(1 + judge.posts_worth(situation) / judge.skill.guard / 5),
            log(1 + judge.pull(outlook, rows) / 3),
        )
        busy = [project.collector for project in projects if project.lacking <= 2]
        cures = [
            ((share - 0.85) * 8, *self._read_cure(situation, project, rows, busy))
            for share, project in zip(work, projects, strict=True)
        ]
        hotspots = [(*p.numbers, p.city in guarded, *self._read_help(p.city, rows)) for p in piles]
        return Clues(table, cures, hotspots)

    def _read_setting(self) -> Numbers:
        """What no move in this turn can change."""
        known, view = self._known, self._view
        turns, room = known.turns_left, FATAL_OUTBREAKS - view.outbreaks
        now, soon, *later = epidemic_chances(known)
        next_role = known.roles[self._order[0]]
        return (
            *(1, turns / 12 - 1, log(turns + 1) - 2, turns < 2, turns < 4),
            *(len(known.players) - 4, view.level - 5, (view.level - view.epidemics) / 2 - 1),
            *(room / 3 - 1.5, 2 / room, view.rate - 2.5, len(view.infection_discards) / 6 - 1),
            *(now * 2, soon * 2, sum(later[:2])),
            *(role in known.roles for role in _ROLES),
            *(next_role == role for role in ("dispatcher", "medic", "researcher")),
        )

    def _read_cubes(self, removed: tuple[Spot, ...], cured: Words) -> tuple[Numbers, list[_Pile]]:
        danger, cubes, supply = self._judge.danger, dict(self._known.cubes), dict(self._view.supply)
        for spot in removed:
            cubes[spot] -= 1
            supply[spot[1]] += 1
        singles, piles = [], []
        for (city, colour), count in cubes.items():
            odds = danger.odds[city] if colour == BOARD.colour[city] else _NO_ODDS
            if count == 1:
                singles.append(odds.once + odds.twice)
            elif count:
                full = count == CUBES_A_CITY
                around = [cubes.get((near, colour)) for near in BOARD.neighbours[city]]
                numbers = (
                    *(1, full, odds.next * 2, odds.once * 2, (odds.twice + odds.epidemic) * 4),
                    *(around.count(3) + 0.3 * around.count(2), len(around) / 4 - 1),
                    city in self._view.infection_discards,
                    *(colour in cured, max(0, 10 - supply[colour]) / 5),
                )
                piles.append(_Pile(city, odds.next * full, numbers))
        harm = sum([danger.loss(spot, count) for spot, count in cubes.items() if count])
        to_eradicate = [CUBES_A_COLOUR - supply[colour] for colour in cured]
        return (
            *(len(singles) / 6 - 1, sum(singles) / 2, log(1 + harm / 20)),
            *(sum([0.8**left for left in supply.values()]) * 2, min(supply.values()) / 6 - 2),
            *(to_eradicate.count(0), sum([0.6**left for left in to_eradicate])),
        ), piles

    def _read_cards(self, hands: tuple[Words, ...], cured: Words, stored: str | None) -> Numbers:
        known, held = self._known, {stored}.union(*hands)
        unseen = EVENT_CARDS.keys() - held - {*self._view.player_discards}
        spare = [BOARD.colour[card] in cured for hand in hands for card in BOARD.city_cards(hand)]
        # A player tells of every card that matters, so the rest of a secret hand is spare.
        hidden, untold = sum(known.unknown), sum(known.untold)
        return (
            *(len(COLOURS) - len(cured) - 2, len(cured) == len(COLOURS) - 1),
            *(card in held for card in EVENT_CARDS),
            len(unseen) / 2,
            *((spare.count(True) + hidden - untold) / 3, (spare.count(False) + untold) / 6 - 1.5),
            *(max(0, len(hands[p]) + known.unknown[p] - 5) for p in self._order),
            *self._empty_seats,
        )

    def _read_pawns(self, situation: Situation[Works], routes: Routes) -> Numbers:
        judge, pawns, stations = self._judge, situation.pawns, situation.works.stations
        pairs = combinations(self._known.players, 2)
        near = {(a, b): judge.reach[routes[pawns[a]][pawns[b]]] for a, b in pairs}
        return (
            *(routes.mean * 2 - 6.5, len(stations) / 2 - 1),
            *[routes.remoteness(pawns[player]) - 3.5 for player in self._order],
            *self._empty_seats,
            sum(near.values()) / 2 - 1,
            sum([nearness for pair, nearness in near.items() if judge.researcher in pair]),
            self._expert is not None and pawns[self._expert] in stations,
        )

    def _read_help(self, city: str, rows: Rows) -> Numbers:
        """How soon a city could be treated."""
        reach, medic = self._judge.reach, self._judge.medic
        first, second, *later = [rows[player][city] for player in self._order]
        return (
            0 if medic is None else reach[rows[medic][city]],
            *(reach[first], reach[second], reach[min(later)] if later else 0, first <= _NEAR),
        )

    def _read_sets(
        self, hands: tuple[Words, ...], colour: str, collector: int, lacking: float
    ) -> tuple[Numbers, list[list[str]]]:
        """The part of a cure that doesn't depend on the pawns, and each hand's cards for it."""
        judge, known = self._judge, self._known
        held = [[card for card in hand if BOARD.colour.get(card) == colour] for hand in hands]
        sizes, count, role = judge.set_sizes, sum(map(len, held)), known.roles[collector]
        runner_up = min(max(0, sizes[p] - len(held[p])) for p in known.players if p != collector)
        spare = known.unseen[colour] + count - min(sizes)
        deck = max(1, self._view.player_cards_left + sum(known.untold))
        wait, turns, researcher = (
            known.waits[collector],
            known.turns_of(collector),
            judge.researcher,
        )
        return (
            *(1, lacking <= 0, lacking <= 1, lacking <= 2, lacking <= 3),
            *((4 - runner_up) / 2, runner_up == lacking, count / 3 - 1),
            *(known.unseen[colour] / deck * 4 - 1, 2 if spare < 0 else 0.6**spare),
            *(wait == 0, wait / 2, turns <= 1, turns <= 2),
            max(0, len(hands[collector]) + known.unknown[collector] - 4) / 2,
            *(role in ("dispatcher", "operations-expert"), role == "scientist"),
            role == "researcher",
            0 if researcher is None or researcher == collector else len(held[researcher]) / 2,
            "dispatcher" in known.roles,
            *(min(known.turns_left, 12) / 6 - 1, known.turns_left / 12 - 1),
        ), held

    def _read_cure(
        self, situation: Situation[Works], project: Project, rows: Rows, busy: list[int]
    ) -> Numbers:
        """`busy` has a collector for each set that is nearly whole."""
        judge, pawns, reach = self._judge, situation.pawns, self._judge.reach
        colour, taker, lacking, *_ = project
        sets, held = self._sets(situation.hands, colour, taker, lacking)
        to_lab = min([8, *map(rows[taker].__getitem__, project.labs)])
        others = [player for player in self._order if player != taker]
        offers = [
            (judge.offer(pawns, rows, giver, taker, card), giver, card)
            for giver in others
            for card in held[giver]
        ]
        offers.sort(reverse=True)
        meetings = [self._read_meeting(pawns, rows, taker, *offer) for offer in offers[:2]]
        best, second, *_ = *meetings, _NO_MEETING, _NO_MEETING
        handovers = [
            rows[other][card] + rows[taker][card] for other in others for card in held[taker]
        ]
        return (
            *sets,
            *(len(situation.cured) / 2, busy.count(taker) - (lacking <= 2)),
            *(to_lab / 3, to_lab <= _NEAR, pawns[taker] in held[taker]),
            *(*best, busy.count(offers[0][1]) if offers else 0),
            *(*second, len(offers) > 1 and offers[0][1] == offers[1][1]),
            offers[2][0] * 3 if offers[2:] else 0,
            reach[1] ** min(handovers) if handovers else 0,
        )

    def _read_meeting(
        self, pawns: Words, rows: Rows, taker: int, share: float, giver: int, card: str
    ) -> Numbers:
        judge, waits = self._judge, self._known.waits
        giver_first, anywhere = waits[giver] < waits[taker], giver == judge.researcher
        first, second = rows[giver][card], rows[taker][card]
        if anywhere:
            first, second = rows[giver][pawns[taker]], 0
        elif not giver_first:
            first, second = second, first
        return (
            *(share * 3, judge.reach[first], judge.reach[second]),
            *(first <= _NEAR + 1 and second <= _NEAR, first <= _NEAR and not second),
            *(giver_first, anywhere, 1 - min(waits[giver], waits[taker]) / 2),
        )
