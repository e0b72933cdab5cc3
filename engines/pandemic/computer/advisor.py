"""Pandemic's advisor, which adds the events that act on the infection deck."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from engines.contagion.board import COLOURS
from engines.contagion.computer.advisor import Advisor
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

_JUDGE, _NETWORK = 1 / 3, 100 / 3
"""Their shares in a plan's worth, which keep it on the judge's scale."""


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
    def clues(self) -> ClueFinder:
        return ClueFinder(self.judge, self._view)

    def can_foresee(self, plan: Plan[Works]) -> bool:
        """Whether the game goes on after a plan."""
        return bool(self.known.turns_left) and len(plan.situation.cured) < len(COLOURS)

    def plan(self, situation: Situation[Works], actions: int) -> Plan[Works]:
        """The judge is quick, and finds the plans. The network is wiser, and chooses among them."""
        skill = self.judge.skill
        plans = good_plans(self.candidates, situation, actions, skill.beam)
        if not (skill.shortlist and self.can_foresee(plans[0])):
            return plans[0]
        log_odds = (self._network or fitted_network()).log_odds
        worths = [
            _JUDGE * plan.worth + _NETWORK * log_odds(self.clues(plan.situation))
            for plan in plans[: skill.shortlist]
        ]
        return plans[worths.index(max(worths))]._replace(worth=max(worths))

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
