"""Iberia's advisor, which adds its one-word choices and the events that buy time."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from engines.contagion.board import EPIDEMIC
from engines.contagion.computer.advisor import Advisor
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.planner import Planner
from engines.contagion.computer.reasons import explain_post
from engines.contagion.computer.search import best_plan
from engines.contagion.events import Reordered
from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.core.moves import Phrase, Words
from engines.iberia.board import BOARD, EVENTS_DEALT, REGIONS, TOUCHING
from engines.iberia.computer.candidates import IberiaCandidates
from engines.iberia.computer.judge import IberiaJudge, Works
from engines.iberia.computer.skill import SKILLS
from engines.iberia.imagining import sketch
from engines.iberia.view import IberiaView


class IberiaAdvisor(Advisor[Works]):
    candidates: IberiaCandidates
    judge: IberiaJudge

    def __init__(self, level: Level, view: IberiaView, history: Sequence[Event]) -> None:
        known = Knowledge(BOARD, view, history, EVENTS_DEALT[len(view.seats)])
        water = sorted(region for region, count in view.purification.items() for _ in range(count))
        works = Works(BOARD.sorted(view.hospitals.values()), (*sorted(view.rails),), (*water,))
        super().__init__(Planner(IberiaCandidates(IberiaJudge(known, SKILLS[level]))), works)
        self._view, self._sketch = view, sketch(view)

    def finish(self) -> Advice:
        situation, view = self.situation, self._view
        if "one-more-day" in situation.hands[self.me]:
            paid = situation.without(self.me, "one-more-day")
            if best_plan(self.candidates, paid, view.actions_left + 2).worth > self.judge.worth(
                situation
            ):
                return Advice(("one-more-day",), Phrase("advice-one-more-day"))
        peeked = any(isinstance(event, Reordered) for event in self.known.this_turn)
        if not peeked and "peek" in self._sketch.next_words(self.me + 1)[0]:
            return Advice(("peek",), Phrase("advice-peek"))
        return super().finish()

    def choose(self) -> Advice:
        verb, *_ = verbs = self._sketch.next_words(self.me + 1)[0]
        if "decline" in verbs:
            return self._free_move()
        options = self._sketch.next_words(self.me + 1, (verb,))[0]
        situation, water = self.situation, self.situation.works.water
        match verb:
            case "start":
                word = max(
                    options, key=lambda city: self.judge.worth(situation.moved(self.me, city))
                )
            case "prevent":
                _, word = self.judge.best_region(situation.pawns[self.me], (), water)
            case "protect":
                word = max(options, key=self.judge.danger.harm)
            case _:
                word = min(options, key=lambda region: self._threat(region) / water.count(region))
        return Advice((verb, word), Phrase(f"advice-{verb}", subject=word))

    def _threat(self, region: str) -> float:
        return sum(self.judge.danger.threat(city, ()) for city in REGIONS[region])

    def _free_move(self) -> Advice:
        candidate = max(
            self.candidates.journeys(self.situation),
            key=lambda candidate: self.judge.worth(candidate.situation),
        )
        if self.judge.worth(candidate.situation) <= self.judge.worth(self.situation):
            return Advice(("decline",), Phrase("advice-stay"))
        return Advice(
            candidate.words, explain_post(self.judge, self.situation, candidate.situation, self.me)
        )

    def reorder(self, cards: Words) -> Advice:
        """The first two cards are the viewer's, and the third the next player's."""
        drawers = (self.me, self.me, self.known.waits.index(0))

        def worth(order: Words) -> tuple[int, float]:
            situation = self.situation
            for player, card in zip(drawers, order, strict=False):
                if card != EPIDEMIC:
                    situation = self.candidates.trimmed(situation.holding(player, card), player)
            return -order[:2].count(EPIDEMIC), self.judge.worth(situation)

        return Advice(("order", *max(permutations(cards), key=worth)), Phrase("advice-deal"))

    def deck_plays(self, point: str | None) -> Iterator[tuple[float, Words]]:
        if point in ("first-card", None) and not self._view.good_season:
            yield self.coming_harm() * self.judge.skill.respite, ("good-season",)

    def guarded(self, city: str) -> bool:
        view = self._view
        return any(r == view.prevention or r in view.purification for r in TOUCHING[city])

    def surrendered(self, words: Words) -> Iterator[tuple[int, int, str]]:
        yield from super().surrendered(words)
        match words[words[0] == "when-the-plans-were-good" :]:
            case ("telegraph-message", giver, taker, *cards):
                yield from ((int(giver) - 1, int(taker) - 1, card) for card in cards)
            case ("mail-correspondence", one, card, other, reply):
                yield int(one) - 1, int(other) - 1, card
                yield int(other) - 1, int(one) - 1, reply
