"""Games that play themselves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any, Literal, TypeAlias

from engines.core.errors import Refusal
from engines.core.events import Event, TurnBegan, seen
from engines.core.game import Advice, Game, Level
from engines.core.moves import NOTHING, Move, Seat, Words
from engines.core.state import State, Step

Agent: TypeAlias = Level | Literal["random"]
AGENTS: tuple[Agent, ...] = ("random", "easy", "strong")


def random_move(state: State[Any], seat: Seat, random: Random) -> Move:
    """Pick evenly at each word, counting "stop here" as one more word where it is allowed."""
    # Drawing verbs until one offers something is as even as listing all that do, and quicker.
    verbs = [*state._verbs(seat).values()]
    words, whole = NOTHING
    while not (words or whole):
        verb = verbs.pop(int(random.random() * len(verbs)))
        words, whole = verb.offer(state, seat, ())
    args: Words = ()
    while (pick := int(random.random() * (len(words) + whole))) < len(words):
        args += (words[pick],)
        words, whole = verb.offer(state, seat, args)
    return Move(seat, (verb.word, *args))


def in_one_go(advice: Advice, state: State[Any], seat: Seat) -> list[Advice]:
    """The advice, and what is planned after it, for as long as there is no cause to think again.

    That ends when something is turned up, something else is asked, or a move is no longer legal.
    """
    go, asked = [advice], state.decisions()
    with suppress(Refusal):
        for planned in advice.then:
            if not state.can_undo(last := Move(seat, go[-1].words)):
                break
            state = state.apply(last).state
            if state.decisions() != asked:
                break
            state.canonical(Move(seat, planned.words))
            go.append(planned)
    return go


def play_out(
    game: Game[Any], opening: Step, agents: Sequence[Agent], random: Random
) -> Iterator[tuple[Move, Step]]:
    """Play to the end with one agent a seat, and yield each move with what came of it."""
    state, history = opening.state, list(opening.events)
    heard: list[Event] = []
    step = opening
    while not state.result:
        if game.talks and any(isinstance(event, TurnBegan) for event in step.events):
            history += _talk(game, state, heard, agents)
        for move in _choose(game, state, history, agents, random):
            step = state.apply(move)
            state = step.state
            history += step.events
            heard = [said for said in heard if not any(game.outdates(e, said) for e in step.events)]
            yield move, step


def _talk(
    game: Game[Any], state: State[Any], heard: list[Event], agents: Sequence[Agent]
) -> list[Event]:
    """As at a table, computers speak as a turn begins. With no secrets, that tells them nothing."""
    speakers = [seat for seat in state.seats if agents[seat - 1] != "random"]
    before = len(heard)
    for seat in speakers if speakers and game.has_secrets(state.view(None)) else ():
        heard += filter(None, [game.remark(state.view(seat), heard, unasked=True)])
    return heard[before:]


def _choose(
    game: Game[Any],
    state: State[Any],
    history: list[Event],
    agents: Sequence[Agent],
    random: Random,
) -> list[Move]:
    decision = state.decisions()[0]
    # At a halt, each seat that could interrupt is asked in turn; otherwise the awaited seat is.
    for seat in decision.holders or (decision.seat,):
        agent = agents[seat - 1]
        if agent == "random":
            if not decision.holders or random.random() < 0.5:
                return [random_move(state, seat, random)]
        elif advice := game.advise(agent, state.view(seat), seen(history, seat), random):
            return [Move(seat, each.words) for each in in_one_go(advice, state, seat)]
    return [Move(decision.seat, decision.default)]
