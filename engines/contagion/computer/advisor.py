"""Answers whatever the game is waiting for."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic

from engines.contagion.board import COLOURS
from engines.contagion.computer.planner import CLOSE, Planner
from engines.contagion.computer.reasons import explain_candidate, explain_plan
from engines.contagion.computer.search import good_plans
from engines.contagion.computer.situation import Situation, W
from engines.contagion.halt import Halt
from engines.contagion.hand_limit import HandLimit
from engines.contagion.reorder import Reorder
from engines.contagion.verb import Consent
from engines.core.game import Advice
from engines.core.moves import Phrase, Words


class Advisor(ABC, Generic[W]):
    """Gives one piece of advice to one seat, and is then thrown away."""

    def __init__(self, planner: Planner[W], works: W) -> None:
        self.planner, candidates = planner, planner.candidates
        self.candidates, self.judge, self.me = candidates, candidates.judge, candidates.me
        self.known = known = candidates.known
        view = known.view
        self.situation = Situation(known.pawns, known.hands, (), view.cured, view.power_used, works)

    def advise(self) -> Advice | None:
        match next(iter(self.known.view.agenda), None):
            case None:
                return self._act() if self.me == self.known.active else None
            case Consent() as request:
                return self._answer(request)
            case HandLimit(seat=seat):
                return self._discard() if seat == self.me + 1 else None
            case Reorder():
                return self.reorder(self.known.view.foreseen)
            case Halt(point=point):
                gain, advice = max(self._event_plays(point), key=_gain, default=(0, None))
                return advice if gain > 0 else None
            case _:
                return self.choose()

    # What each game supplies.

    @abstractmethod
    def reorder(self, cards: Words) -> Advice: ...

    @abstractmethod
    def deck_plays(self, point: str | None) -> Iterator[tuple[float, Words]]:
        """Each event that acts on the infection deck, held or not, as (harm saved, words)."""

    @abstractmethod
    def guarded(self, city: str) -> bool:
        """Whether turning the city's card now would place no cube."""

    @abstractmethod
    def choose(self) -> Advice:
        """Answer a task that only one of the games has."""

    def finish(self) -> Advice:
        """What to do when no plan improves on standing still."""
        return Advice(("end",), Phrase("advice-end", count=self.known.view.actions_left))

    def surrendered(self, words: Words) -> Iterator[tuple[int, int, str]]:
        """The giver, the taker and the card, for each that a request would take from a hand."""
        if words[0] == "take":
            yield self.me, self.known.active, words[1]

    # What both games share.

    def harm(self, city: str) -> float:
        return 0 if self.guarded(city) else self.judge.danger.harm(city)

    def coming_harm(self) -> float:
        odds = self.judge.danger.odds
        return sum(odds[city].next * self.harm(city) for city in odds if odds[city].next)

    def situation_of(self, later: "Advisor[W]") -> Situation[W]:
        """How this advisor's model would put a later moment of the same action step."""
        cubes = later.known.cubes
        gone = [s for s, count in self.known.cubes.items() for _ in range(count - cubes.get(s, 0))]
        return later.situation.treated(gone)

    def approves(self, later: "Advisor[W]") -> bool:
        """Whether some moves, and the best that could follow them, nearly match its own plan.

        Where the judge and a second opinion disagree, a teammate gets the benefit of the doubt.
        """
        own = self.situation, self.known.view.actions_left
        theirs = self.situation_of(later), later.known.view.actions_left
        beam, shortlist = self.judge.skill.breadth
        ours, suggested = (good_plans(self.candidates, *each, beam) for each in (own, theirs))
        if suggested[0].worth < ours[0].worth - CLOSE:
            ours, suggested = (self.planner.reranked(each, shortlist) for each in (ours, suggested))
        return suggested[0].worth >= ours[0].worth - CLOSE

    def _act(self) -> Advice:
        plan = self.planner.best(self.situation, self.known.view.actions_left)
        if not plan.moves:
            return self.finish()
        starts = (self.situation, *(move.situation for move in plan.moves))
        first, *rest = (
            Advice(move.words, explain_plan(self.judge, starts[at], plan.moves[at:]))
            for at, move in enumerate(plan.moves)
        )
        return Advice(first.words, first.reason, then=(*rest,))

    def _event_plays(self, point: str | None) -> Iterator[tuple[float, Advice]]:
        """The events to consider at a halt, or with None at the hand limit, and what each gains."""
        worth, now = self.judge.worth, self.judge.worth(self.situation)
        if point in ("first-card", None):
            for candidate in self.candidates.events(self.situation):
                yield (
                    worth(candidate.situation) - now,
                    Advice(candidate.words, explain_candidate(candidate)),
                )
        for saving, words in self.deck_plays(point):
            if paid := self.candidates.played(self.situation, words[0]):
                reason = Phrase(f"advice-{words[0]}", subject=words[-1])
                yield saving + worth(paid) - now, Advice(words, reason)

    def _discard(self) -> Advice:
        situation, hand = self.situation, self.situation.hands[self.me]
        card = self.candidates.by_need(situation, self.me)[0]
        gain = self.judge.worth(situation.without(self.me, card)) - self.judge.worth(situation)
        choices = [(gain, Advice(("discard", card), Phrase("advice-discard", subject=card)))]
        choices += [play for play in self._event_plays(None) if play[1].words[0] in hand]
        return max(choices, key=_gain)[1]

    def _answer(self, request: Consent) -> Advice:
        """Accept unless it breaks up a whole set, since a teammate may have a better plan."""
        after = self.situation
        for giver, taker, card in self.surrendered(request.words):
            after = after.without(giver, card).holding(taker, card)
        if colour := self.broken_set(after):
            return Advice(("decline",), Phrase("advice-decline", subject=colour))
        return Advice(("accept",), Phrase("advice-accept", other=request.seat))

    def broken_set(self, after: Situation[W]) -> str | None:
        """The colour of a whole set that the viewer holds now, and that nobody would hold then."""
        for colour in COLOURS:
            had, left = self._whole_sets(self.situation, colour), self._whole_sets(after, colour)
            if self.me in had and not left and colour not in after.cured:
                return colour
        return None

    def _whole_sets(self, situation: Situation[W], colour: str) -> list[int]:
        sizes = enumerate(self.judge.set_sizes)
        return [p for p, size in sizes if len(self.candidates.held(situation, p, colour)) >= size]


def _gain(play: tuple[float, Advice]) -> float:
    return play[0]
