"""Finding room on a crowded map, so that no piece covers a name or another piece."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, chain, pairwise, takewhile
from math import dist, hypot
from typing import TypeAlias

from renderers.art.sketch import Box, Point

Request: TypeAlias = tuple[Point, tuple[int, int]]
"""Where a piece belongs, and its size."""

_REACH = 180
_DETOUR = 30
_STEPS = [*range(-_REACH, _REACH + 1, 6)]
# Nearest first, and a little above rather than below, as if standing there.
_OFFSETS = sorted(((x, y) for x in _STEPS for y in _STEPS), key=lambda o: hypot(o[0], o[1] + 6))

# A set of offsets is an integer with a bit for each, so an obstacle rules out thousands at once.
_LEFT_OF, _ABOVE = (
    [
        0,
        *accumulate(
            sum(1 << bit for bit, at in enumerate(_OFFSETS) if at[axis] == step) for step in _STEPS
        ),
    ]
    for axis in (0, 1)
)
"""Item n holds the offsets that are in the first n columns, or rows."""
_RINGS = [
    (max(abs(step) for at in _OFFSETS[:end] for step in at), (1 << end) - (1 << start))
    for start, end in pairwise((0, 300, 1000, len(_OFFSETS)))
]
"""The offsets in batches, and how far each reaches. Most pieces fit in the first, which few
obstacles touch."""


def box_around(at: Point, size: tuple[float, float]) -> Box:
    return at[0] - size[0] / 2, at[1] - size[1] / 2, at[0] + size[0] / 2, at[1] + size[1] / 2


def middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


class FreeSpace:
    def __init__(self, frame: Box, cities: Sequence[Point]) -> None:
        self._frame, self._cities = frame, tuple(cities)
        self.taken: list[Box] = []
        self._avoided: list[Box] = []

    def take(self, at: Point, size: tuple[float, float]) -> None:
        self.taken.append(box_around(at, size))

    def avoid(self, at: Point, size: tuple[float, float]) -> None:
        """Keep pieces off something that lies under the names."""
        self._avoided.append(box_around(at, size))

    def find_all(self, pieces: Iterable[Request]) -> list[Point]:
        """Take a spot for each piece in turn."""
        obstacles = (*self.taken, *self._avoided)
        found = _spots_for(self._frame, self._cities, obstacles, (*pieces,))
        self.taken += (box for _, box in found)
        return [spot for spot, _ in found]


@lru_cache(64)  # A table's panels place the same pieces as the board in its channel.
def _spots_for(
    frame: Box, cities: tuple[Point, ...], obstacles: tuple[Box, ...], pieces: tuple[Request, ...]
) -> list[tuple[Point, Box]]:
    search = _Search(frame, cities, obstacles)
    return [search.take_spot(*piece) for piece in pieces]


class _Search:
    def __init__(self, frame: Box, cities: tuple[Point, ...], obstacles: Iterable[Box]) -> None:
        self._frame, self._cities, self._obstacles = frame, cities, [*obstacles]
        self._nearest_city = _nearest_among(cities)

    def take_spot(self, near: Point, size: tuple[int, int]) -> tuple[Point, Box]:
        """A free spot nearby; or, if none is within reach, the very point."""
        spots = self._free_spots(near, size)
        spot = nearest = next(spots, near)
        if near in self._cities:
            # A piece that stands nearer to another city seems to be there, so look further.
            limit = dist(nearest, near) + _DETOUR
            close = takewhile(lambda at: dist(at, near) <= limit, chain([nearest], spots))
            spot = next((at for at in close if self._nearest_city(at) == near), nearest)
        self._obstacles.append(box := box_around(spot, size))
        return spot, box

    def _free_spots(self, near: Point, size: tuple[int, int]) -> Iterator[Point]:
        left, top, right, bottom = _grown(self._frame, -size[0] / 2, -size[1] / 2)
        for reach, ring in _RINGS:
            free = ring & ~self._barred(near, size, reach)
            while free:
                nearest = free & -free
                free ^= nearest
                dx, dy = _OFFSETS[nearest.bit_length() - 1]
                x, y = near[0] + dx, near[1] + dy
                if left <= x <= right and top <= y <= bottom:
                    yield x, y

    def _barred(self, near: Point, size: tuple[int, int], reach: int) -> int:
        """The offsets, of those within reach, at which the piece would cover something."""
        (x, y), across, down = near, size[0] / 2, size[1] / 2
        left, top, right, bottom = _grown(box_around(near, size), reach, reach)
        barred = 0
        for x0, y0, x1, y1 in self._obstacles:
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                columns = _between(_LEFT_OF, x0 - across - x, x1 + across - x)
                barred |= columns & _between(_ABOVE, y0 - down - y, y1 + down - y)
        return barred


@lru_cache(2)
def _nearest_among(cities: tuple[Point, ...]) -> Callable[[Point], Point]:
    """Pieces keep trying the same few spots, so each map remembers whose those are."""
    return lru_cache(4096)(lambda at: min(cities, key=partial(dist, at)))


def _between(before: list[int], low: float, high: float) -> int:
    """The offsets strictly between two bounds, along the axis of `_LEFT_OF` or `_ABOVE`."""
    return before[bisect_left(_STEPS, high)] ^ before[bisect_right(_STEPS, low)]


def _grown(box: Box, across: float, down: float) -> Box:
    return box[0] - across, box[1] - down, box[2] + across, box[3] + down
