"""Running for the gates."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engines.core.moves import WHOLE, Offer, Phrase, Seat, Word, Words
from engines.pompeii import turn
from engines.pompeii.areas import BIT, ways_out
from engines.pompeii.base_state import BaseState, added
from engines.pompeii.board import Square
from engines.pompeii.city import City
from engines.pompeii.events import Escaped, Ran
from engines.pompeii.rules import StandardRules
from engines.pompeii.verb import PompeiiVerb
from engines.pompeii.view import Runs

OUT = "out"
_CLOSER = "closer"
_SHORTCUTS = 5
"""One row of buttons, so that the panel keeps its shape from run to run."""


def must_rest(rules: StandardRules, city: City, seat: Seat, origin: Square, to: Square) -> bool:
    """Whether a first run, yet to be made in `city`, would bar a second from where it ends."""
    return not (
        rules.may_run_again(city.crowd(origin) - 1, city.crowd(to))
        or seat in city.pieces.get(to, ())  # The other piece can go instead.
        or city.population(seat) == 1
    )


class Prospect(NamedTuple):
    """How a piece stands after a run. The least is the best."""

    runs: int
    """How many more it needs to get out: none, one, or two for any more than that."""
    steps: int
    """The length of its way out."""


def prospect(city: City, to: str) -> Prospect:
    if to == OUT:
        return Prospect(0, 0)
    steps = ways_out(city.ground)[to].steps
    return Prospect(1 if steps <= city.crowd(to) + 1 else 2, steps)


def useful_runs(city: City, origin: Square) -> list[str]:
    """The destinations that leave a piece nearer to safety, the best first."""
    can_leave = bool(city.gate_in_reach(origin))
    now = Prospect(1 if can_leave else 2, ways_out(city.ground)[origin].steps)
    prospects = {to: prospect(city, to) for to in [OUT] * can_leave + city.reach(origin)}
    better = (to for to, after in prospects.items() if after.steps < now.steps or after < now)
    return sorted(better, key=lambda to: (prospects[to], -city.crowd(to)))


class Run(PompeiiVerb):
    word = "run"
    kinds = ("runner", "destination")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        city = state.city
        if not args:
            return sorted(state.runners(), key=lambda at: ways_out(city.ground)[at].steps), False
        if len(args) == 1:
            return [*dict.fromkeys([*useful_runs(city, args[0]), *city.reach(args[0])])], False
        return WHOLE

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        assert state.runs
        (origin, to), city = args, state.city
        state.city = city.without_piece(origin, seat)
        if to == OUT:
            state.saved = added(state.saved, seat, 1)
            state.runs = Runs(state.runs.left - 1)
            state.tell(Escaped(seat, origin, ways_out(city.ground)[origin].gate.id))
        else:
            resting = to if must_rest(state.rules, city, seat, origin, to) else None
            state.city = state.city.with_piece(to, seat)
            state.runs = Runs(state.runs.left - 1, resting)
            state.tell(Ran(seat, origin, to))
        turn.await_run(state)

    def objection(self, state: BaseState, seat: Seat, args: Words, word: str) -> Phrase:
        city = state.city
        if not args:
            if word in city.squares_of(seat):
                return Phrase(f"refusal-resting-{state.rules.id}", square=word)
            return Phrase("refusal-not-yours", square=word)
        origin, steps = args[0], city.crowd(args[0])
        if word == OUT:
            needed = ways_out(city.ground)[origin].steps
            return Phrase("refusal-gate-too-far", origin=origin, steps=steps, needed=needed)
        if word not in BIT:
            return Phrase("refusal-no-such-square", word=word)
        if word in city.lava:
            return Phrase("refusal-under-lava", square=word)
        if word == origin:
            return Phrase("refusal-same-square")
        return Phrase("refusal-too-far", origin=origin, square=word, steps=steps)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) < 2:
            return None
        if args[1] == OUT:
            return Phrase("cost-saves")
        after, joins = prospect(state.city, args[1]), state.city.crowd(args[1])
        key = "cost-ready" if after.runs == 1 else "cost-destination"
        return Phrase(key, steps=after.steps, joins=joins)

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) != 1:
            return None
        out = bool(state.city.gate_in_reach(args[0]))
        return Phrase("cost-range", steps=state.city.crowd(args[0]), out=out)

    def describe(self, state: BaseState, seat: Seat, args: Words) -> Word:
        word = super().describe(state, seat, args)
        if len(args) < 2 or word.text not in useful_runs(state.city, args[0]):
            return word
        gate = ways_out(state.city.ground)[args[0]].gate
        return replace(word, group=_CLOSER, mark=gate.id if word.text == OUT else word.mark)

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        """The best run of each of a few pieces. Among equals, one in danger goes first."""
        city = state.city

        def rank(run: tuple[Square, str]) -> tuple[int, bool, int]:
            after = prospect(city, run[1])
            return after.runs, not state.threatened(run[0]), after.steps

        runs = [(at, to) for at in state.runners() for to in useful_runs(city, at)[:1]]
        return sorted(runs, key=rank)[:_SHORTCUTS]
