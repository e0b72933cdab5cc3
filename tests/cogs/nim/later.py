"""Nim as later releases might have it."""

from dataclasses import dataclass

from engines import Decision, DecisionKind, Option, Result, TurnBegan, Upgrade
from tests.cogs.nim import Nim, NimPresenter, Pile, Take


class NimWithMoreOptions(Nim):
    """A new option ahead of the old one, and a new choice ahead of the old ones."""

    options = (Option("misere", False), Option("stones", 4, (3, 4, 7)))


class Remove(Take):
    word = "remove"


class Heap(Pile):
    def position(self):
        return {"heap": self.stones, "turn": self.turn}

    def decisions(self):
        turn = Decision(self.turn, DecisionKind.TURN, "turn", ("remove", "one"))
        return [turn] * (self.stones > 0)

    def _verbs(self, seat):
        return {"remove": Remove()} if seat == self.turn else {}


@dataclass(frozen=True)
class NextPlayer(TurnBegan):
    pass


class Renaming(Upgrade):
    def options(self, options, players):
        return {"size": options["stones"]}

    def position(self, position):
        return {"heap": position["stones"], "turn": position["turn"]}

    def event(self, event):
        return event | {"kind": "next-player"} if event["kind"] == "turn-began" else event

    def move(self, move):
        return move.replace("take", "remove")


class NimInFormatTwo(Nim):
    """An option, a position's key, an event and a verb have new names."""

    options = (Option("size", 4, (4, 7)),)
    upgrades = (Renaming(),)

    @property
    def event_kinds(self):
        return {**Nim().event_kinds, "next-player": NextPlayer}

    def _deal(self, players, options, seed):
        return Heap(options["size"], 1)

    def _load(self, players, options, seed, position):
        heap = Heap(position["heap"].integer(0, 7), position["turn"].integer(1, 2))
        heap.result = None if heap.stones else Result((heap.turn,), "last-stone")
        return heap


def presenter_of(game):
    return type("LaterPresenter", (NimPresenter,), {"game": game})()
