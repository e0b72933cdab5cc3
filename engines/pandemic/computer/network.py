"""A small neural network that says how likely a team is to win. `benchmarks/network.py` fits it."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from operator import mul
from struct import Struct
from typing import TypeAlias

from engines.pandemic.computer.clues import Clues, Numbers

Weights: TypeAlias = Mapping[str, Sequence[Sequence[float]]]
"""For each layer, a row for each input and a column for each unit."""

_INPUT, _WEIGHT = 2**10, 2**12
"""What 1 is, as a whole number."""
_LANE = 32
_ZERO = 2 ** (_LANE - 1)
_KEPT = 1024


class _Layer:
    """Rectified units. A row of weights is packed into one huge integer, a unit to each lane of
    bits, so that one multiplication serves every unit. Sums of floats are far slower."""

    def __init__(self, rows: Sequence[Sequence[float]]) -> None:
        self.units = len(rows[0])
        self._rows = [_pack([round(weight * _WEIGHT) for weight in row]) for row in rows]
        self._zeros = _pack([_ZERO] * self.units)
        self._lanes = Struct(f"<{self.units}I")

    def __call__(self, inputs: Numbers) -> list[float]:
        packed = sum(map(mul, [round(each * _INPUT) for each in inputs], self._rows), self._zeros)
        lanes = self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))
        return [(lane - _ZERO) / (_INPUT * _WEIGHT) if lane > _ZERO else 0 for lane in lanes]


def _pack(numbers: Sequence[int]) -> int:
    return sum(number << (_LANE * lane) for lane, number in enumerate(numbers))


class Network:
    """All cures go through one layer and are added up, as are all hotspots. So neither their
    order nor their number matters."""

    def __init__(self, weights: Weights) -> None:
        cure, hotspot = _Layer(weights["cure"]), _Layer(weights["hotspot"])
        self._cure, self._hotspot = lru_cache(_KEPT)(cure), lru_cache(_KEPT)(hotspot)
        self._no_hotspot = [0.0] * hotspot.units
        self._whole = _Layer(weights["whole"])
        self._verdict = [weight for (weight,) in weights["verdict"]]

    def log_odds(self, clues: Clues) -> float:
        cures = map(sum, zip(*map(self._cure, clues.cures), strict=True))
        hotspots = map(sum, zip(self._no_hotspot, *map(self._hotspot, clues.hotspots), strict=True))
        units = self._whole((*clues.table, *cures, *hotspots))
        return float(sum(map(mul, units, self._verdict)))


@cache
def fitted_network() -> Network:
    return Network(json.loads(files(__package__).joinpath("network.json").read_text("utf-8")))
