"""The pick and the guess, as a small game of their own."""

from collections import Counter
from collections.abc import Mapping
from math import exp
from typing import NamedTuple, TypeAlias

Mix: TypeAlias = Mapping[str, float]
"""A chance for each outing."""
Payoffs: TypeAlias = Mapping[str, Mapping[str, float]]
"""My chance of winning the game, by my choice and then by theirs."""

_ROUNDS = 40
_TRUST = 6
"""After this many of a rival's choices, their habits count as much as the equilibrium."""
_GREED = 7
"""How far to depart from the equilibrium to exploit a rival's habits.

A higher value wins more from a careless rival, but is easier to predict.
"""


class Strategy(NamedTuple):
    mix: Mix
    value: float


def solve(payoffs: Payoffs, habits: Counter[str]) -> Strategy:
    """Start from a mix that cannot be exploited, and lean it against the rival's habits."""
    mine, theirs = _equilibrium(payoffs)
    seen = sum(habits[outing] for outing in payoffs)
    expected = {o: (_TRUST * theirs[o] + habits[o]) / (_TRUST + seen) for o in payoffs}
    values = {o: sum(row[t] * expected[t] for t in row) for o, row in payoffs.items()}
    cells = [cell for row in payoffs.values() for cell in row.values()]
    stakes, best = max(cells) - min(cells) or 1, max(values.values())
    mix = _shares({o: mine[o] * exp(_GREED * (values[o] - best) / stakes) for o in payoffs})
    return Strategy(mix, sum(mix[o] * values[o] for o in payoffs))


def _equilibrium(payoffs: Payoffs) -> tuple[Mix, Mix]:
    """Fictitious play: each side keeps answering the other's choices so far."""
    mine, theirs = dict.fromkeys(payoffs, 1.0), dict.fromkeys(payoffs, 1.0)
    gains = {o: sum(payoffs[o].values()) for o in payoffs}
    losses = {t: sum(row[t] for row in payoffs.values()) for t in payoffs}
    for _ in range(_ROUNDS):
        choice, reply = max(gains, key=gains.__getitem__), min(losses, key=losses.__getitem__)
        mine[choice] += 1
        theirs[reply] += 1
        for outing in payoffs:
            gains[outing] += payoffs[outing][reply]
            losses[outing] += payoffs[choice][outing]
    return _shares(mine), _shares(theirs)


def _shares(weights: Mapping[str, float]) -> Mix:
    total = sum(weights.values())
    return {outing: weight / total for outing, weight in weights.items()}
