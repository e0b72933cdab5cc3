"""Which decision is open, and the verbs that answer it."""

from collections.abc import Mapping

from engines.core.moves import Decision, DecisionKind, Phrase, Seat, Words
from engines.pompeii import turn
from engines.pompeii.base_state import BaseState
from engines.pompeii.escape import Run
from engines.pompeii.events import Stopped
from engines.pompeii.lava import Lava
from engines.pompeii.settling import Discard, Omen, Play, Relative
from engines.pompeii.verb import PompeiiVerb


class End(PompeiiVerb):
    word = "end"

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.tell(Stopped(seat))
        if state.relatives:
            turn.draw(state)
        else:
            turn.end_turn(state)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase:
        if state.relatives:
            return Phrase("cost-relatives-unused", count=state.relatives.left)
        assert state.runs
        return Phrase("cost-runs-unused", count=state.runs.left)


_END = End()
_LAVA = Lava()

VERBS: Mapping[str, Mapping[str, PompeiiVerb]] = {
    verbs[0].word: {verb.word: verb for verb in verbs}
    for verbs in [(Play(),), (Discard(),), (Relative(), _END), (Omen(),), (_LAVA,), (Run(), _END)]
}
"""By the decision's topic, which is its main verb."""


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


def open_decision(state: BaseState) -> Decision:
    asked = topic(state)
    return Decision(state.chooser, DecisionKind.TURN, asked, _default(state, asked))


def _default(state: BaseState, asked: str) -> Words:
    seat, verb = state.chooser, VERBS[asked][asked]
    if _END.word in VERBS[asked]:
        return (_END.word,)
    if verb is _LAVA:
        return (asked, *_LAVA.gentlest(state, seat))
    if state.omen:  # An absent player should not lose a piece of their own for it.
        return (asked, *min(verb.moves(state, seat), key=lambda args: args[1] == str(seat)))
    return (asked, *verb.shortcuts(state, seat)[0])


def why_not(state: BaseState, seat: Seat, verb: str) -> Phrase | None:
    if verb not in VERBS and verb != _END.word:
        return None
    if seat == state.chooser:
        return Phrase(f"refusal-due-{topic(state)}")
    if state.god in (seat, state.chooser):
        return Phrase("refusal-god-only" if seat != state.god else "refusal-god-waits")
    return Phrase("refusal-not-your-turn", seat=state.turn)
