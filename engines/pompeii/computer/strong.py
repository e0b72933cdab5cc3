"""A player that weighs each move by the outlook that it leaves."""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from random import Random
from typing import NamedTuple

from engines.core.moves import Words
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import CARDS, NUMBERED, Square
from engines.pompeii.city import City
from engines.pompeii.computer.choosing import highest
from engines.pompeii.computer.easy import beginners_move
from engines.pompeii.computer.outlook import Outlook
from engines.pompeii.escape import OUT, must_rest
from engines.pompeii.settling import relatives_brought
from engines.pompeii.state import topic
from engines.pompeii.view import Runs

_BEAM = {2: 12, 1: 6}
"""How many runs are followed up, by the number of runs left. This bounds the effort."""
_A_PIECE = 0.1
"""What a relative adds by being in the city at all, wherever it stands."""
_OUR_RELATIVE = 0.1
"""The worth of a relative that a card still in hand would bring."""
_THEIR_RELATIVE = 0.3
"""The harm of a relative that a rival's card would bring."""


class _Plan(NamedTuple):
    worth: float
    words: Words
    """Its first move."""


def best_move(state: BaseState, random: Random) -> Words:
    outlook = Outlook(state, state.city)
    if state.runs:
        return _best_runs(state, outlook, state.city, state.runs).words
    match topic(state):
        case "play":
            return highest(state, partial(_play, state, outlook), random)
        case "relative":
            return highest(state, partial(_relative, state, outlook), random)
        case "omen":
            return highest(state, partial(_omen, state, outlook), random)
        case "lava":
            return highest(state, partial(_lava, state), random)
    return beginners_move(state, random)  # No discard is better than another.


# Before the eruption.


def _play(state: BaseState, outlook: Outlook, card: str, square: Square) -> float:
    seat, housed = state.turn, list[Square]()
    worth = outlook.of_arrival(state.city, square, seat)
    city = state.city.with_piece(square, seat)
    for _ in range(relatives_brought(state, int(card), square)):
        homes = state.rules.relative_squares(city, square, housed)
        if homes:
            gain, home = max((outlook.of_arrival(city, home, seat), home) for home in homes)
            worth, city = worth + gain + _A_PIECE, city.with_piece(home, seat)
            housed.append(home)
    hand = list(state.hands[seat])
    hand.remove(int(card))
    return worth + _prospects(state, city, hand)


def _relative(state: BaseState, outlook: Outlook, square: Square) -> float:
    city = state.city.with_piece(square, state.turn)
    gain = outlook.of_arrival(state.city, square, state.turn)
    return gain + _prospects(state, city, list(state.hands[state.turn]))


def _omen(state: BaseState, outlook: Outlook, square: Square, owner: str) -> tuple[float, ...]:
    return int(owner) != state.chooser, outlook.of_departure(state.city, square, int(owner))


def _prospects(state: BaseState, city: City, hand: list[int]) -> float:
    """The worth of the relatives that later cards could bring, which a busy building with room
    offers to whoever holds its card.
    """
    due = {
        card: max(
            (state.rules.relatives_due(city, square) for square in city.vacant(building.squares)),
            default=0,
        )
        for card, building in NUMBERED.items()
    }
    ours = sum(due[card] for card in set(hand))
    theirs = (sum(due[card] for card in CARDS) - sum(due[card] for card in hand)) / len(CARDS)
    return _OUR_RELATIVE * ours - _THEIR_RELATIVE * theirs


# After the eruption.


def _lava(state: BaseState, square: Square, symbol: str = "") -> float:
    city = state.city.without_pieces_in(state.city.doomed_by(square))
    city = city.with_lava(square, symbol or state.tile or "")
    return Outlook(state, city).of_city(city)


def _best_runs(state: BaseState, outlook: Outlook, city: City, runs: Runs) -> _Plan:
    seat = state.turn
    best = _Plan(outlook.of_city(city), ("end",))
    if not runs.left:
        return best
    for _, origin, to in nlargest(_BEAM[runs.left], _gains(state, outlook, city, runs)):
        after, resting = city.without_piece(origin, seat), None
        if to != OUT:
            after = after.with_piece(to, seat)
            resting = to if must_rest(state.rules, city, seat, origin, to) else None
        worth = (to == OUT) + _best_runs(state, outlook, after, Runs(runs.left - 1, resting)).worth
        if worth > best.worth:
            best = _Plan(worth, ("run", origin, to))
    return best


def _gains(
    state: BaseState, outlook: Outlook, city: City, runs: Runs
) -> Iterator[tuple[float, Square, str]]:
    """Each run, with a quick guess at what it gains."""
    seat = state.turn
    for origin in city.squares_of(seat):
        if origin == runs.resting:
            continue
        leaving = outlook.of_departure(city, origin, seat)
        if city.gate_in_reach(origin):
            yield leaving + 1, origin, OUT
            continue
        for to in city.reach(origin):
            yield leaving + outlook.of_arrival(city, to, seat), origin, to
