"""Pandemic's advisor, which adds the events that act on the infection deck."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from engines.contagion.board import ACTIONS_A_TURN, COLOURS
from engines.contagion.computer.advisor import Advisor
from engines.contagion.computer.judge import VICTORY
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.planner import Plan, good_plans
from engines.contagion.computer.situation import Situation, seat_word
from engines.contagion.computer.skill import Skill
from engines.core.events import Event
from engines.core.game import Advice
from engines.core.moves import Phrase, Words
from engines.pandemic.board import BOARD
from engines.pandemic.computer.candidates import PandemicCandidates
from engines.pandemic.computer.clues import ClueFinder
from engines.pandemic.computer.judge import PandemicJudge, Works
from engines.pandemic.computer.network import Network, fitted_network
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.view import PandemicView

_JUDGES_SHARE, _NETWORKS_SHARE = 1 / 3, 100 / 3
"""What the judge and the network add to a plan's worth. The sum is about on the judge's scale."""
_PLAYED_OUT, _LAST_BEAM = 30, 4


class PandemicAdvisor(Advisor[Works]):
    judge: PandemicJudge

    def __init__(
        self,
        skill: Skill,
        view: PandemicView,
        history: Sequence[Event],
        network: Network | None = None,
    ) -> None:
        known = Knowledge(BOARD, view, history, len(EVENT_CARDS))
        works = Works(view.stations, view.stored.get(known.me + 1))
        super().__init__(PandemicCandidates(PandemicJudge(known, skill)), works)
        self._view, self._network = view, network

    @cached_property
    def find_clues(self) -> ClueFinder:
        return ClueFinder(self.judge, self._view)

    def game_goes_on(self, plan: Plan[Works]) -> bool:
        return bool(self.known.turns_left) and len(plan.situation.cured) < len(COLOURS)

    def plan(self, situation: Situation[Works], actions: int) -> Plan[Works]:
        """The judge is quick, and finds the plans. The network is wiser, and chooses among them."""
        skill = self.judge.skill
        plans = good_plans(self.candidates, situation, actions, skill.beam)
        if not (skill.shortlist and self.game_goes_on(plans[0])):
            return plans[0]
        log_odds = (self._network or fitted_network()).log_odds

        def weighed(plan: Plan[Works]) -> Plan[Works]:
            odds = log_odds(self.find_clues(plan.situation))
            return plan._replace(worth=_JUDGES_SHARE * plan.worth + _NETWORKS_SHARE * odds)

        plans = sorted(map(weighed, plans[: skill.shortlist]), key=lambda plan: -plan.worth)
        return next(self._winning_on_the_last_turn(plans[:_PLAYED_OUT]), plans[0])

    def _winning_on_the_last_turn(self, plans: Sequence[Plan[Works]]) -> Iterator[Plan[Works]]:
        """With one turn to follow, there is no need to guess what it could do."""
        if self.known.turns_left == 1:
            last = PandemicCandidates(self.judge.next_turn())
            for plan in plans:
                start = plan.situation._replace(power_used=False)
                start = start.built(start.works._replace(stored=None))
                if good_plans(last, start, ACTIONS_A_TURN, _LAST_BEAM)[0].worth > VICTORY / 2:
                    yield plan

    def reorder(self, cards: Words) -> Advice:
        return Advice(("order", *sorted(cards, key=self.harm)), Phrase("advice-order"))

    def choose(self) -> Advice:
        """As the researcher who is asked for a card, the best one that breaks up no whole set."""
        situation, me, asker = self.situation, self.me, self.known.active
        passed = {
            card: self.candidates.passed(situation, me, asker, card)
            for card in self.candidates.shareable(situation, me)
        }
        if not (spare := [card for card in passed if not self.broken_set(passed[card])]):
            return Advice(("decline",), Phrase("advice-nothing-to-give"))
        card = max(spare, key=lambda card: self.judge.worth(passed[card]))
        reason = Phrase("advice-offer", subject=card, other=asker + 1)
        return Advice(("give", card, seat_word(asker)), reason)

    def deck_plays(self, point: str | None) -> Iterator[tuple[float, Words]]:
        view = self._view
        if point in ("shuffle", None) and view.infection_discards:
            city = max(view.infection_discards, key=self.harm)
            yield self.harm(city), ("resilient-population", city)
        if point in ("first-card", None) and not view.quiet_night:
            saving = self.coming_harm() * self.judge.skill.respite
            yield saving, ("one-quiet-night",)
            in_doubt = any(0 < odds.next < 1 for odds in self.judge.danger.odds.values())
            if in_doubt and view.infection_cards_left:
                yield saving, ("forecast",)

    def guarded(self, city: str) -> bool:
        specialist = self.judge.specialist
        post = None if specialist is None else self.known.pawns[specialist]
        return BOARD.colour[city] in self._view.eradicated or post in (
            city,
            *BOARD.neighbours[city],
        )
