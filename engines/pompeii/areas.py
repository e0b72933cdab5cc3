"""Sets of squares as bits, so that a flood across the city takes a few shifts."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engines.pompeii.board import COLUMNS, GATES, ROWS, SQUARES, Gate, Square

Area: TypeAlias = int

_STRIDE = len(COLUMNS) + 1  # The spare bit stops a row from wrapping into the next.

BIT = {name: 1 << ROWS.index(name[1]) * _STRIDE + COLUMNS.index(name[0]) for name in SQUARES}
_SQUARE = {bit: square for square, bit in BIT.items()}


class WayOut(NamedTuple):
    steps: int
    """How many steps it takes, counting the one through the gate."""
    gate: Gate


def area_of(squares: Iterable[Square]) -> Area:
    return sum(map(BIT.__getitem__, squares))


WHOLE_CITY = area_of(SQUARES)
_GATES = area_of(GATES)


def squares_in(area: Area) -> list[Square]:
    squares = []
    while area:
        lowest = area & -area
        squares.append(_SQUARE[lowest])
        area ^= lowest
    return squares


def grown(area: Area, ground: Area) -> Area:
    """The part of `ground` that is in an area or shares an edge with it."""
    return (area | area << 1 | area >> 1 | area << _STRIDE | area >> _STRIDE) & ground


def within(steps: int, square: Square, ground: Area) -> Area:
    """The other squares that a walk over `ground` can end on."""
    area = BIT[square]
    for _ in range(steps):
        area = grown(area, ground)
    return area & ~BIT[square]


def with_way_out(ground: Area) -> Area:
    """The part of `ground` from which a gate can be reached."""
    area, before = _GATES & ground, 0
    while area != before:
        area, before = grown(area, ground), area
    return area


@lru_cache(maxsize=64)
def ways_out(ground: Area) -> Mapping[Square, WayOut]:
    """The shortest way out of each square that has one."""
    ways: dict[Square, WayOut] = {}
    fronts = {gate: BIT[square] & ground for square, gate in GATES.items()}
    reached, steps = 0, 1
    while any(fronts.values()):
        for gate, front in fronts.items():
            fresh = front & ~reached
            ways.update(dict.fromkeys(squares_in(fresh), WayOut(steps, gate)))
            reached |= fresh
            fronts[gate] = grown(fresh, ground)
        steps += 1
    return ways
