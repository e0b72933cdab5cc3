"""Running for the gates."""

from collections.abc import Sequence
from dataclasses import replace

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


def must_rest(rules: StandardRules, city: City, seat: Seat, origin: Square, to: Square) -> bool:
    """Whether a first run, yet to be made in `city`, would bar a second from where it ends."""
    return not (
        rules.may_run_again(city.crowd(origin) - 1, city.crowd(to))
        or seat in city.pieces.get(to, ())  # The other piece can go instead.
        or city.population(seat) == 1
    )


class Run(PompeiiVerb):
    word = "run"
    leads = True
    kinds = ("runner", "destination")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if not args:
            return state.runners(), False
        if len(args) == 1:
            squares = state.city.reach(args[0])
            return [OUT, *squares] if state.city.gate_in_reach(args[0]) else squares, False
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
        city, ways = state.city, ways_out(state.city.ground)
        if args[1] == OUT:
            return Phrase("cost-gate", gate=ways[args[0]].gate.id)
        return Phrase("cost-destination", steps=ways[args[1]].steps, joins=city.crowd(args[1]))

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) != 1:
            return None
        out = bool(state.city.gate_in_reach(args[0]))
        return Phrase("cost-range", steps=state.city.crowd(args[0]), out=out)

    def describe(self, state: BaseState, seat: Seat, args: Words) -> Word:
        word = super().describe(state, seat, args)
        if word.text != OUT:
            return word
        return replace(word, group=OUT, mark=ways_out(state.city.ground)[args[0]].gate.id)

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        return [(square, OUT) for square in state.runners() if state.city.gate_in_reach(square)]
