"""Pandemic's advisor, which adds the events that act on the infection deck."""

from collections.abc import Iterator, Sequence

from engines.contagion.computer.advisor import Advisor
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.situation import seat_word
from engines.contagion.computer.skill import Skill
from engines.core.events import Event
from engines.core.game import Advice
from engines.core.moves import Phrase, Words
from engines.pandemic.board import BOARD
from engines.pandemic.computer.judge import PandemicJudge, Works
from engines.pandemic.computer.network import Network
from engines.pandemic.computer.planner import PandemicPlanner
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.view import PandemicView


class PandemicAdvisor(Advisor[Works]):
    judge: PandemicJudge
    planner: PandemicPlanner

    def __init__(
        self, skill: Skill, network: Network | None, view: PandemicView, history: Sequence[Event]
    ) -> None:
        known = Knowledge(BOARD, view, history, len(EVENT_CARDS))
        discarded = frozenset(EVENT_CARDS.keys() & view.player_discards)
        works = Works(view.stations, next(iter(view.stored.values()), None), discarded)
        super().__init__(PandemicPlanner(PandemicJudge(known, skill), view, network), works)
        self._view = view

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
