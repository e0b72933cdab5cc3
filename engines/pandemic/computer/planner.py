"""The judge is quick, and finds the plans. The network is wiser, and ranks them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from engines.contagion.computer.planner import Planner
from engines.contagion.computer.search import Plan
from engines.pandemic.computer.candidates import PandemicCandidates
from engines.pandemic.computer.clues import ClueFinder
from engines.pandemic.computer.judge import PandemicJudge, Works
from engines.pandemic.computer.network import Network
from engines.pandemic.view import PandemicView

_JUDGES_SHARE, _NETWORKS_SHARE = 1 / 3, 100 / 3
"""What the judge and the network add to a plan's worth. The sum is about on the judge's scale."""


class PandemicPlanner(Planner[Works]):
    judge: PandemicJudge

    def __init__(self, judge: PandemicJudge, view: PandemicView, network: Network | None) -> None:
        super().__init__(PandemicCandidates(judge))
        self._view, self._network = view, network

    @cached_property
    def find_clues(self) -> ClueFinder:
        return ClueFinder(self.judge, self._view)

    def next_turn(self) -> Self:
        return type(self)(self.judge.next_turn(), self._view, self._network)

    def second_opinion(self, plans: Sequence[Plan[Works]]) -> list[Plan[Works]]:
        if not self._network:
            return [*plans]
        odds = [self._network.log_odds(self.find_clues(plan.situation)) for plan in plans]
        return [
            plan._replace(worth=_JUDGES_SHARE * plan.worth + _NETWORKS_SHARE * each)
            for plan, each in zip(plans, odds, strict=True)
        ]
