"""A seat at Pandemic, and the events that act on the infection deck."""

from collections.abc import Iterator, Sequence

from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.player import Player
from engines.contagion.computer.scene import Scene
from engines.contagion.computer.skill import Skill, beginner
from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.core.moves import Phrase, Words
from engines.pandemic.board import BOARD
from engines.pandemic.computer.judge import PandemicJudge, Works
from engines.pandemic.computer.steps import PandemicSteps
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.view import PandemicView

SKILLS = {"strong": Skill(), "easy": beginner(Skill())}


class PandemicPlayer(Player[Works]):
    steps: PandemicSteps

    def __init__(self, level: Level, view: PandemicView, history: Sequence[Event]) -> None:
        known = Knowledge(BOARD, view, history, len(EVENT_CARDS))
        works = Works(view.stations, view.stored.get(known.me + 1))
        scene = Scene(known.pawns, known.hands, (), view.cured, view.power_used, works)
        super().__init__(PandemicSteps(PandemicJudge(known, SKILLS[level])), scene)
        self._view = view

    def event_plays(self, point: str | None) -> Iterator[tuple[float, Advice]]:
        yield from super().event_plays(point)
        for saving, words in self._deck_plays(point):
            if paid := self.steps.played(self.scene, words[0]):
                price = self.judge.worth(self.scene) - self.judge.worth(paid)
                reason = Phrase(f"advice-{words[0]}", subject=words[-1])
                yield saving - price, Advice(words, reason)

    def _deck_plays(self, point: str | None) -> Iterator[tuple[float, Words]]:
        view, odds = self._view, self.judge.danger.odds
        if point in ("shuffle", None) and view.infection_discards:
            city = max(view.infection_discards, key=self._harm)
            yield self._harm(city) * 0.6, ("resilient-population", city)
        if point in ("first-card", None) and not view.quiet_night:
            coming = sum(odds[c].next * self._harm(c) for c in BOARD.cities if odds[c].next)
            yield coming * 0.6, ("one-quiet-night",)
            if view.infection_cards_left and self._forecast_is_spent():
                yield coming * 0.6, ("forecast",)

    def _forecast_is_spent(self) -> bool:
        """Whether there is anything left to learn about the coming cards."""
        return any(0 < odds.next < 1 for odds in self.judge.danger.odds.values())

    def _harm(self, city: str) -> float:
        specialist = self.known.player_with("quarantine-specialist")
        post = None if specialist is None else self.known.pawns[specialist]
        if BOARD.colour[city] in self._view.eradicated or post in (city, *BOARD.neighbours[city]):
            return 0
        return self.judge.danger.harm(city)
