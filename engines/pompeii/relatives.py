"""Settling relatives, one at a time or several in one move."""

from engines.core.moves import WHOLE, Offer, Phrase, Seat, Several, Words
from engines.pompeii import turn
from engines.pompeii.areas import ways_out
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import BUILDING_AT, PLACES
from engines.pompeii.events import RelativeSettled
from engines.pompeii.settling import no_place, place
from engines.pompeii.verb import MOST_SHORTCUTS, PompeiiVerb
from engines.pompeii.view import Relatives


def at_once(state: BaseState) -> int:
    """How many one move may settle. Where each bars its building to the next, that is one."""
    assert state.relatives
    return min(state.relatives.left, state.supply[state.turn]) if state.rules.relatives_share else 1


def homes(state: BaseState) -> Words:
    """The squares on offer, nearest a gate first, and each again for each further free place.

    The repeats stop when a menu is full. The places left out can be taken by another move.
    """
    city, ways, most = state.city, ways_out(state.city.ground), at_once(state)
    squares = sorted(state.relative_squares(), key=lambda at: (ways[at].steps, -city.crowd(at)))
    repeats = [at for at in squares for _ in range(1, min(most, PLACES[at] - city.crowd(at)))]
    return (*sorted([*squares, *repeats][:MOST_SHORTCUTS], key=squares.index),)


class Relative(PompeiiVerb):
    word = "relative"
    leads = True
    kinds = ("square",)

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if len(args) == at_once(state):
            return WHOLE
        squares = homes(state)
        start = squares.index(args[-1]) + args.count(args[-1]) if args else 0
        return [*dict.fromkeys(squares[start:])], bool(args)

    def arrange(self, state: BaseState, args: Words) -> Words:
        """What is not on offer comes first, to be refused for its own reason."""
        squares = homes(state)
        return (*sorted(args, key=lambda word: squares.index(word) if word in squares else -1),)

    def several(self, state: BaseState, seat: Seat, args: Words) -> Several | None:
        return None if args or at_once(state) == 1 else Several(homes(state), 1, at_once(state))

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        due = state.relatives
        assert due
        state.relatives = Relatives(due.origin, due.left - len(args), (*due.housed, *args))
        for square in args:
            state.tell(RelativeSettled(seat, square))
            place(state, seat, square)
        turn.await_relative(state)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if len(args) == at_once(state):
            return Phrase("refusal-too-many-relatives", count=len(args))
        if word in args:
            full = state.city.crowd(word) + args.count(word) == PLACES[word]
            return Phrase("refusal-too-few-places" if full else "refusal-place-later", square=word)
        return super().explain(state, seat, args, word)

    def objection(self, state: BaseState, seat: Seat, args: Words, word: str) -> Phrase:
        assert state.relatives
        if word not in state.city.vacant():
            return no_place(word)
        colour = BUILDING_AT[state.relatives.origin].colour
        if BUILDING_AT[word].colour not in (colour, None):
            return Phrase("refusal-other-colour", colour=colour)
        return Phrase(f"refusal-relative-{state.rules.id}")

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if not args:
            return None
        steps = ways_out(state.city.ground)[args[-1]].steps
        return Phrase("cost-home", steps=steps, joins=state.city.crowd(args[-1]))

    def moves(self, state: BaseState, seat: Seat, args: Words = ()) -> list[Words]:
        """Only those of one relative, which all the others are made of."""
        return [(square,) for square in state.relative_squares()]
