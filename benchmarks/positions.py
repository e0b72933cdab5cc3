"""Positions to draw, from seeded games by the easy computer.

It uses only public names, so that an earlier release can run it too.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice, product
from random import Random
from typing import Any, NamedTuple

from engines import Event, Move, State, TurnBegan, load_game, play_out, seen
from renderers import LANGUAGES, Language, Overlay

_PLANNED_MOVES = 4


class Position(NamedTuple):
    game: str
    language: Language
    state: State[Any]
    seat: int
    """The one that moves next."""
    watching: Overlay
    """The channel's board: the last turns."""
    choosing: Overlay
    """A panel's board: those, and the choices for the last word of the next move."""
    planning: Overlay
    """A proposal's board: the next few moves."""


def positions(game_id: str, seed: str, games: int, each: int) -> Iterator[Position]:
    """`each` from the first move to the last, of games of each size and language in turn."""
    game = load_game(game_id)
    options = game.read_options({})
    tables = cycle(product(game.player_counts(options), LANGUAGES))
    for number, (players, language) in enumerate(islice(tables, games)):
        random = Random(f"{seed}/{number}")
        opening = game.begin(players, options, random.getrandbits(128))
        played = list(play_out(game, opening, ["easy"] * players, random))
        steps = [opening, *(step for _, step in played)]
        for now in (index * len(played) // (each - 1) for index in range(each)):
            state, (move, _) = steps[now].state, played[min(now, len(played) - 1)]
            past = seen([event for step in steps[: now + 1] for event in step.events], None)
            ahead = steps[now + 1 :][:_PLANNED_MOVES]
            plan = seen([event for step in ahead for event in step.events], None)
            recent = _last_turns(past)
            yield Position(
                game_id,
                language,
                state,
                move.seat,
                Overlay(recent),
                Overlay(recent, () if state.result else _marks(state, move)),
                Overlay(plan=(*plan,)),
            )


def _last_turns(events: Sequence[Event]) -> tuple[Event, ...]:
    turns = [0, 0, *(index for index, event in enumerate(events) if isinstance(event, TurnBegan))]
    return (*events[turns[-2] :],)


def _marks(state: State[Any], move: Move) -> tuple[str, ...]:
    begun = move.words[:-1]
    words = state.next_words(move.seat, begun)[0]
    return (*filter(None, (state.describe(move.seat, (*begun, word)).mark for word in words)),)
