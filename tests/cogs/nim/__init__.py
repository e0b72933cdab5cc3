"""A fifth game, known only to the tests: take one or two stones, and the last stone wins."""

from dataclasses import dataclass

from PIL import Image

from engines import (
    Advice,
    Decision,
    DecisionKind,
    Exercise,
    Game,
    Lesson,
    Mistake,
    Option,
    Phrase,
    Result,
    State,
    TurnBegan,
    Verb,
)
from renderers import Presenter


@dataclass(frozen=True)
class View:
    stones: int
    turn: int


class Take(Verb):
    word, kinds, common = "take", ("amount",), True

    def offer(self, state, seat, args):
        return ((), True) if args else (("one", "two")[: state.stones], False)

    def play(self, state, seat, args):
        state.stones -= 1 if args == ("one",) else 2
        if state.stones:
            state.turn = 3 - seat
            state.tell(TurnBegan(state.turn))
        else:
            state.finish([seat], "last-stone")


class Pile(State):
    def __init__(self, stones, turn):
        super().__init__(2, 0)
        self.stones, self.turn = stones, turn

    def decisions(self):
        return [Decision(self.turn, DecisionKind.TURN, "turn", ("take", "one"))] * (self.stones > 0)

    def view(self, viewer):
        return View(self.stones, self.turn)

    def position(self):
        return {"stones": self.stones, "turn": self.turn}

    def audit(self):
        return []

    def _verbs(self, seat):
        return {"take": Take()} if seat == self.turn else {}

    def _explain(self, seat, verb):
        return Phrase("refusal-not-your-turn", seat=self.turn) if verb == "take" else None


def left(stones):
    return lambda state, events: state.stones == stones


LESSONS = (
    Lesson(
        "winning",
        (
            Exercise(
                "last",
                {"stones": 2, "turn": 1},
                left(0),
                ("take two",),
                (Mistake("too-few", left(1), ("take one",)),),
            ),
            Exercise(
                "ahead",
                {"stones": 4, "turn": 1},
                lambda state, events: state.result == Result((1,), "last-stone"),
                ("take one", "take two"),
                replies=("2 take one",),
            ),
        ),
    ),
    Lesson("threes", (Exercise("three", {"stones": 5, "turn": 1}, left(3), ("take two",)),)),
)


class Nim(Game):
    id = "nim"
    lessons = LESSONS
    options = (Option("stones", 4, (4, 7)),)

    def player_counts(self, options):
        return range(2, 3)

    def _deal(self, players, options, seed):
        pile = Pile(options["stones"], 1)
        pile.tell(TurnBegan(1))
        return pile

    def _load(self, players, options, seed, position):
        pile = Pile(position["stones"].integer(0, 7), position["turn"].integer(1, 2))
        if not pile.stones:
            pile.result = Result((pile.turn,), "last-stone")
        return pile

    def imagine(self, view, events, random):
        return Pile(view.stones, view.turn)

    def advise(self, level, view, events, random):
        return Advice(("take", "two" if view.stones % 3 == 2 else "one"), Phrase("why"))


class NimPresenter(Presenter):
    game, packages, topic_keys = Nim(), (__name__,), ("overview",)

    def status(self, voice, view):
        return [voice("stones", count=view.stones)]

    def legend(self, voice, view, seat):
        return voice("title")

    def details(self, voice, view):
        return []

    def hand(self, voice, view):
        return []

    def figures(self, voice, view):
        return {voice("option-stones"): view.stones}

    def draw_board(self, voice, view, overlay):
        return Image.new("RGB", (10 * view.stones + 10, 10))

    def draw_hand(self, voice, view):
        raise AssertionError("there are no hands")
