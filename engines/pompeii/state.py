"""A game of Pompeii at one moment: the base state, with its decisions, verbs and position."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from engines.core.moves import Decision, DecisionKind, Phrase, Seat, Words
from engines.core.reading import Json
from engines.core.verb import Verb
from engines.pompeii import audit, position
from engines.pompeii.base_state import BaseState
from engines.pompeii.escape import Run
from engines.pompeii.lava import Lava
from engines.pompeii.relatives import Relative
from engines.pompeii.settling import Discard, Omen, Play
from engines.pompeii.stopping import End
from engines.pompeii.verb import PompeiiVerb

_END = End()
_LAVA = Lava()

VERBS: Mapping[str, Mapping[str, PompeiiVerb]] = {
    verbs[0].word: {verb.word: verb for verb in verbs}
    for verbs in [(Play(),), (Discard(),), (Relative(), _END), (Omen(),), (_LAVA,), (Run(), _END)]
}
"""By the decision's topic, which is its main verb."""


class PompeiiState(BaseState):
    def decisions(self) -> Sequence[Decision]:
        if self.result:
            return ()
        asked = topic(self)
        return (Decision(self.chooser, DecisionKind.TURN, asked, _default(self, asked)),)

    def _verbs(self, seat: Seat) -> Mapping[str, Verb[Any]]:
        return VERBS[topic(self)] if seat == self.chooser else {}

    def _explain(self, seat: Seat, verb: str) -> Phrase | None:
        if verb not in VERBS and verb != _END.word:
            return None
        if seat == self.chooser:
            return Phrase(f"refusal-due-{topic(self)}")
        if self.god in (seat, self.chooser):
            return Phrase("refusal-god-only" if seat != self.god else "refusal-god-waits")
        return Phrase("refusal-not-your-turn", seat=self.turn)

    def next_turn(self, seat: Seat) -> Self | None:
        """After the eruption a turn begins with a tile from the bag."""
        if self.result or self.phase.erupted or seat in (self.turn, self.god):
            return None
        state = self._draft()
        state.turn, state.relatives, state.omen = seat, None, False
        return state

    def _moves_are_public(self, seat: Seat) -> bool:
        return topic(self) not in ("play", "discard")

    def position(self) -> Json:
        return position.write(self)

    def audit(self) -> list[Phrase]:
        return audit.faults(self)


def topic(state: BaseState) -> str:
    if state.tile:
        return "lava"
    if state.runs:
        return "run"
    if state.relatives:
        return "relative"
    if state.omen:
        return "omen"
    return "play" if state.supply[state.turn] else "discard"


def _default(state: BaseState, asked: str) -> Words:
    seat, verb = state.chooser, VERBS[asked][asked]
    if _END.word in VERBS[asked]:
        return (_END.word,)
    if verb is _LAVA:
        return (asked, *_LAVA.gentlest(state, seat))
    if state.omen:  # An absent player should not lose a piece of their own for it.
        return (asked, *min(verb.moves(state, seat), key=lambda args: args[1] == str(seat)))
    return (asked, *verb.shortcuts(state, seat)[0])
