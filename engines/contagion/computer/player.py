"""Answers whatever the game is waiting for."""

from collections.abc import Iterator
from typing import Generic

from engines.contagion.computer.planner import best_plan
from engines.contagion.computer.reasons import explain_plan, explain_step
from engines.contagion.computer.scene import Scene, W
from engines.contagion.computer.steps import Steps
from engines.contagion.halt import Halt
from engines.contagion.hand_limit import HandLimit
from engines.contagion.reorder import Reorder
from engines.contagion.verbs import Consent
from engines.core.game import Advice
from engines.core.moves import Phrase, Words

_UNREASONABLE = 12.0
"""How much a request must set the team back, in actions, to be declined."""


class Player(Generic[W]):
    """Lives for one move."""

    def __init__(self, steps: Steps[W], scene: Scene[W]) -> None:
        self.steps, self.scene = steps, scene
        self.judge, self.known, self.me = steps.judge, steps.known, steps.me

    def advise(self) -> Advice | None:
        match next(iter(self.known.view.agenda), None):
            case None:
                return self.act() if self.me == self.known.active else None
            case Consent() as request:
                return self._answer(request)
            case HandLimit(seat=seat):
                return self._discard() if seat == self.me + 1 else None
            case Reorder():
                return self.reorder(self.known.view.foreseen)
            case Halt(point=point):
                gain, advice = max(self.event_plays(point), key=_gain, default=(0, None))
                return advice if gain > 0 else None
            case _:
                return self.choose()

    def act(self) -> Advice:
        plan = best_plan(self.steps, self.scene, self.known.view.actions_left)
        if not plan.steps:
            return Advice(("end",), Phrase("advice-end", count=self.known.view.actions_left))
        return Advice(plan.steps[0].words, explain_plan(self.judge, self.scene, plan))

    def choose(self) -> Advice:
        """Answer a task that only one of the games has."""
        raise LookupError(self.known.view.agenda[0])

    def reorder(self, cards: Words) -> Advice:
        order = sorted(cards, key=self.judge.danger.harm)
        return Advice(("order", *order), Phrase("advice-order"))

    def event_plays(self, point: str | None) -> Iterator[tuple[float, Advice]]:
        """The events to consider at a halt, or with None at the hand limit, and what each gains."""
        if point in ("first-card", None):
            now = self.judge.worth(self.scene)
            for step in self.steps.events(self.scene):
                yield self.judge.worth(step.scene) - now, Advice(step.words, explain_step(step))

    def _discard(self) -> Advice:
        scene, hand = self.scene, self.scene.hands[self.me]
        card = self.steps.cheapest(scene, self.me, list(hand))
        gain = self.judge.worth(scene.without(self.me, card)) - self.judge.worth(scene)
        choices = [(gain, Advice(("discard", card), Phrase("advice-discard", subject=card)))]
        choices += [play for play in self.event_plays(None) if play[1].words[0] in hand]
        return max(choices, key=_gain)[1]

    def _answer(self, request: Consent) -> Advice:
        """A teammate may see further than we do, so only a plain blunder is declined."""
        match request.words:
            case ("take", card, _):
                after = self.steps.passed(self.scene, self.me, request.seat - 1, card)
                if self.judge.worth(after) < self.judge.worth(self.scene) - _UNREASONABLE:
                    return Advice(("decline",), Phrase("advice-decline", subject=card))
        return Advice(("accept",), Phrase("advice-accept", other=request.seat))


def _gain(play: tuple[float, Advice]) -> float:
    return play[0]
