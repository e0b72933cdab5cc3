"""Giving up the rest of a turn's relatives or runs."""

from collections.abc import Sequence

from engines.core.moves import Phrase, Seat, Words
from engines.pompeii import turn
from engines.pompeii.base_state import BaseState
from engines.pompeii.events import Stopped
from engines.pompeii.verb import PompeiiVerb


class End(PompeiiVerb):
    word = "end"

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.tell(Stopped(seat))
        if state.relatives:
            turn.draw(state)
        else:
            turn.end_turn(state)

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        return ()

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase:
        if state.relatives:
            return Phrase("cost-relatives-unused", count=state.relatives.left)
        assert state.runs
        return Phrase("cost-runs-unused", count=state.runs.left)
