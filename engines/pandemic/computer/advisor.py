"""Pandemic's advisor, which adds the events that act on the infection deck."""

from collections.abc import Iterator, Sequence

from engines.contagion.computer.advisor import Advisor
from engines.contagion.computer.knowledge import Knowledge
from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.core.moves import Phrase, Words
from engines.pandemic.board import BOARD
from engines.pandemic.computer.candidates import PandemicCandidates
from engines.pandemic.computer.judge import PandemicJudge, Works
from engines.pandemic.computer.skill import SKILLS
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.view import PandemicView


class PandemicAdvisor(Advisor[Works]):
    def __init__(self, level: Level, view: PandemicView, history: Sequence[Event]) -> None:
        known = Knowledge(BOARD, view, history, len(EVENT_CARDS))
        works = Works(view.stations, view.stored.get(known.me + 1))
        super().__init__(PandemicCandidates(PandemicJudge(known, SKILLS[level])), works)
        self._view = view

    def reorder(self, cards: Words) -> Advice:
        return Advice(("order", *sorted(cards, key=self.harm)), Phrase("advice-order"))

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
        specialist = self.known.player_with("quarantine-specialist")
        post = None if specialist is None else self.known.pawns[specialist]
        return BOARD.colour[city] in self._view.eradicated or post in (
            city,
            *BOARD.neighbours[city],
        )
