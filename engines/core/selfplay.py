"""Games that play themselves."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Literal, TypeAlias

from engines.core.events import Event, seen
from engines.core.game import Game, Level
from engines.core.moves import DecisionKind, Move, Seat, Words
from engines.core.state import State, Step

Agent: TypeAlias = Level | Literal["random"]
AGENTS: tuple[Agent, ...] = ("random", "easy", "strong")


def random_move(state: State[Any], seat: Seat, random: Random) -> Move:
    """Pick evenly at each word, counting "stop here" as one more word where it is allowed."""
    prefix: Words = ()
    while True:
        words, whole = state.next_words(seat, prefix)
        pick = int(random.random() * (len(words) + whole))
        if pick == len(words):
            return Move(seat, prefix)
        prefix += (words[pick],)


def play_out(
    game: Game[Any], opening: Step, agents: Sequence[Agent], random: Random
) -> Iterator[tuple[Move, Step]]:
    """Play to the end with one agent a seat, and yield each move with what came of it."""
    state, history = opening.state, list(opening.events)
    while not state.result:
        move = _choose(game, state, history, agents, random)
        step = state.apply(move)
        state = step.state
        history += step.events
        yield move, step


def _choose(
    game: Game[Any],
    state: State[Any],
    history: list[Event],
    agents: Sequence[Agent],
    random: Random,
) -> Move:
    decision = state.decisions()[0]
    halt = decision.kind is DecisionKind.HALT
    for seat in decision.holders if halt else (decision.seat,):
        agent = agents[seat - 1]
        if agent == "random":
            if not halt or random.random() < 0.5:
                return random_move(state, seat, random)
        elif advice := game.advise(agent, state.view(seat), seen(history, seat), random):
            return Move(seat, advice.words)
    return Move(decision.seat, decision.default)
