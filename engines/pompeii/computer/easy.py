"""A sensible beginner: one rule of thumb for each decision, and no thought for the next tile."""

from collections.abc import Callable
from functools import partial
from random import Random

from engines.core.moves import Words
from engines.pompeii.areas import ways_out
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import Square
from engines.pompeii.computer.choosing import highest
from engines.pompeii.escape import OUT
from engines.pompeii.settling import relatives_brought
from engines.pompeii.state import topic


def beginners_move(state: BaseState, random: Random) -> Words:
    return highest(state, partial(_RULES_OF_THUMB[topic(state)], state), random)


def _steps(state: BaseState, square: Square) -> int:
    return ways_out(state.city.ground)[square].steps


def _most_relatives(state: BaseState, card: str, square: Square) -> tuple[int, ...]:
    return relatives_brought(state, int(card), square), -_steps(state, square)


def _any_card(state: BaseState, card: str) -> tuple[int, ...]:
    return ()


def _near_a_gate(state: BaseState, square: Square) -> tuple[int, ...]:
    return (-_steps(state, square),)


def _biggest_rival(state: BaseState, square: Square, owner: str) -> tuple[int, ...]:
    return int(owner) != state.chooser, state.city.population(int(owner)), -_steps(state, square)


def _most_kills(state: BaseState, square: Square, symbol: str = "") -> tuple[int, ...]:
    victims = state.city.pieces_in(state.city.doomed_by(square))
    return (sum(-1 if seat == state.chooser else 1 for seat in victims),)


def _out_or_towards_a_gate(state: BaseState, origin: Square, to: str) -> tuple[int, ...]:
    before, after = _steps(state, origin), 0 if to == OUT else _steps(state, to)
    return after < before, -after, before


_RULES_OF_THUMB: dict[str, Callable[..., tuple[int, ...]]] = {
    "play": _most_relatives,
    "discard": _any_card,
    "relative": _near_a_gate,
    "omen": _biggest_rival,
    "lava": _most_kills,
    "run": _out_or_towards_a_gate,
}
