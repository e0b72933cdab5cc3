"""A task that one seat settles with one word."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from engines.contagion.task import Task
from engines.core.moves import WHOLE, Decision, DecisionKind, Offer, Phrase, Seat, Words
from engines.core.verb import Verb
from engines.iberia.base_state import BaseState
from engines.iberia.verb import IberiaVerb


@dataclass(frozen=True)
class Choice(Task[BaseState], ABC):
    """A task answered by `<kind> WORD`. If there is only one answer, it is taken without asking."""

    noun: ClassVar[str]
    """The kind of word that answers it."""

    @abstractmethod
    def chooser(self, state: BaseState) -> Seat: ...

    @abstractmethod
    def options(self, state: BaseState) -> Words:
        """The words that may answer it. The first is the default."""

    @abstractmethod
    def choose(self, state: BaseState, word: str) -> None: ...

    def cost(self, state: BaseState, word: str) -> Phrase | None:
        return None

    def waits(self, state: BaseState) -> bool:
        return len(self.options(state)) > 1

    def run(self, state: BaseState) -> None:
        self.choose(state, self.options(state)[0])

    def decisions(self, state: BaseState) -> Sequence[Decision]:
        default = (self.kind, self.options(state)[0])
        return (Decision(self.chooser(state), DecisionKind.TURN, self.kind, default),)

    def verbs(self, state: BaseState, seat: Seat) -> Mapping[str, Verb[Any]]:
        return {self.kind: _Choose(self)} if seat == self.chooser(state) else {}


class _Choose(IberiaVerb):
    leads = True

    def __init__(self, choice: Choice) -> None:
        self._choice = choice
        self.word, self.kinds = choice.kind, (choice.noun,)

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if args else (self._choice.options(state), False)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        return None if args else Phrase("refusal-choose", words=self._choice.options(state))

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return self._choice.cost(state, args[0]) if args else None

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.answered()
        self._choice.choose(state, args[0])
