"""Nim in which the stones have colours, and a move is a set of them."""

from collections import Counter

from engines import Exercise, Lesson, TurnBegan, Verb
from engines.core.moves import Several
from tests.cogs.nim import Nim, Pile, left
from tests.cogs.nim.later import presenter_of


class TakeSeveral(Verb):
    word, kinds = "take", ("amount",)

    def __init__(self, several):
        self._several = several

    def several(self, state, seat, args):
        return None if args else self._several

    def offer(self, state, seat, args):
        members, least, most = self._several.members, self._several.least, self._several.most
        start = members.index(args[-1]) + Counter(args)[args[-1]] if args else 0
        end = len(members) - max(0, least - len(args) - 1)
        return [*dict.fromkeys(members[start:end])] * (len(args) < most), len(args) >= least

    def arrange(self, state, args):
        return (*sorted(args),)

    def play(self, state, seat, args):
        state.stones -= len(args)
        state.turn = 3 - seat
        state.tell(TurnBegan(state.turn))


def handfuls(members, least, most):
    """A presenter. `members` are in alphabetical order."""
    verbs = {"take": TakeSeveral(Several((*members,), least, most))}

    class Bag(Pile):
        def _verbs(self, seat):
            return verbs if seat == self.turn else {}

        def next_turn(self, seat):
            return None if seat == self.turn else Bag(self.stones, seat)

    solution = " ".join(("take", *members[:most]))
    exercise = Exercise("last", {"stones": 7, "turn": 1}, left(7 - most), (solution,))

    class Handfuls(Nim):
        lessons = (Lesson("winning", (exercise,)),)

        def _deal(self, players, options, seed):
            bag = Bag(7, 1)
            bag.tell(TurnBegan(1))
            return bag

        def _load(self, players, options, seed, position):
            return Bag(position["stones"].integer(0, 7), position["turn"].integer(1, 2))

        def imagine(self, view, events, random):
            return Bag(view.stones, view.turn)

    return presenter_of(Handfuls())
