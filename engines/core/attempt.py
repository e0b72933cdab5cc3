"""A learner's try at an exercise, played on the real rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from engines.core.errors import IllegalMove, Refusal
from engines.core.events import Event
from engines.core.game import Game
from engines.core.lesson import Exercise
from engines.core.moves import Decision, DecisionKind, Move, Phrase, Words
from engines.core.record import parse_move
from engines.core.state import State


@dataclass(frozen=True)
class Attempt:
    exercise: Exercise
    state: State[Any]
    events: tuple[Event, ...] = ()
    moves: tuple[Words, ...] = ()
    """The learner's own."""
    replied: int = 0
    """How many of the exercise's replies have been played."""

    @classmethod
    def begin(cls, game: Game[Any], exercise: Exercise, moves: Iterable[Words] = ()) -> Self:
        """Raises `Refusal` if one of the moves can't be played."""
        state, _ = game.begin(exercise.players, exercise.options, exercise.seed, exercise.position)
        attempt = cls(exercise, state)._let_others_play()
        for words in moves:
            attempt = attempt.play(words)
        return attempt

    @property
    def decision(self) -> Decision | None:
        """What the game asks of the learner."""
        seat = self.exercise.seat
        for decision in self.state.decisions():
            if seat in (decision.holders or [decision.seat]):
                return decision
        return None

    @property
    def solved(self) -> bool:
        return bool(self.moves) and not self._mistake and self._goal_met

    @property
    def failure(self) -> Phrase | None:
        """Why the goal can no longer be met, once that is so."""
        exercise = self.exercise
        if not self.moves or self.solved:
            return None
        if self._mistake:
            return Phrase(f"mistake-{self._mistake}")
        if not self.decision or len(self.moves) >= len(exercise.solution) + exercise.spare:
            return Phrase(f"exercise-{exercise.key}-wrong")
        return None

    @property
    def over(self) -> bool:
        return self.solved or self.failure is not None

    def play(self, words: Words) -> Self:
        """The learner's move, and then the others' until the learner is asked again."""
        decision = self.decision
        if self.over or decision is None:
            raise IllegalMove(Phrase("refusal-game-over"))
        # A pass is the halt's own move, which the active seat makes.
        seat = decision.seat if words == decision.default else self.exercise.seat
        played = self._after(Move(seat, words))
        return replace(played, moves=(*self.moves, words))._let_others_play()

    @property
    def _goal_met(self) -> bool:
        return self.exercise.goal(self.state, self.events)

    @property
    def _mistake(self) -> str | None:
        made = (each for each in self.exercise.mistakes if each.check(self.state, self.events))
        return next((each.key for each in made), None)

    def _after(self, move: Move) -> Self:
        state, events = self.state.apply(move)
        return replace(self, state=state, events=(*self.events, *events))

    def _let_others_play(self) -> Self:
        attempt = self
        while not attempt.decision and (further := attempt._next_reply()):
            attempt = further
        return attempt

    def _next_reply(self) -> Self | None:
        for reply in self.exercise.replies[self.replied :][:1]:
            try:
                return replace(self._after(parse_move(reply)), replied=self.replied + 1)
            except Refusal:  # Its moment has not come, or the learner has gone another way.
                break
        for decision in self.state.decisions():
            if decision.kind is DecisionKind.CONSENT:
                return self._after(Move(decision.seat, ("accept",)))
            if decision.kind is DecisionKind.HALT:
                return self._after(Move(decision.seat, decision.default))
        return None
