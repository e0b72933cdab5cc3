"""Each side's chance of winning, by weights that `benchmarks/chances.py` fitted to self-play."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from math import exp
from typing import TypeAlias

from engines.core.moves import Seat

Side: TypeAlias = Seat | None
"""A rival's seat, or None for the team in a cooperative game."""
Signs: TypeAlias = Mapping[str, float]
"""Named numbers that say how well a side stands."""
Chances: TypeAlias = dict[Side, float]

COMEBACK = "comeback"
"""Teams recover from the worst positions more often than their signs say. This weight is the
share of any strength below `_DIRE` that is forgiven."""
_DIRE = -1.0


@cache
def fitted_weights(game: str) -> Signs:
    file = files(f"engines.{game}.computer").joinpath("chances.json")
    weights: Signs = json.loads(file.read_text("utf-8"))
    return weights


def weigh(signs: Mapping[Side, Signs], weights: Signs) -> Chances:
    """A team plays against the game, whose strength is 0."""
    strength = {
        side: sum(weights[name] * value for name, value in each.items())
        for side, each in signs.items()
    }
    if None in strength:
        strength[None] += weights[COMEBACK] * max(0, _DIRE - strength[None])
    against = [0.0] * (None in signs)
    top = max([*strength.values(), *against])
    total = sum(exp(each - top) for each in (*strength.values(), *against))
    return {side: exp(each - top) / total for side, each in strength.items()}
