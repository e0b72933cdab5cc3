"""Finding room on a crowded map, so that no piece covers a name or another piece."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, takewhile
from math import dist, hypot

from renderers.art.sketch import Box, Point

_REACH = 180
_DETOUR = 30
_STEPS = range(-_REACH, _REACH + 1, 6)
# Nearest first, and a little above rather than below, as if standing there.
_OFFSETS = sorted(((x, y) for x in _STEPS for y in _STEPS), key=lambda o: hypot(o[0], o[1] + 6))


def box_around(at: Point, size: tuple[float, float]) -> Box:
    return at[0] - size[0] / 2, at[1] - size[1] / 2, at[0] + size[0] / 2, at[1] + size[1] / 2


def middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


class FreeSpace:
    def __init__(self, frame: Box, cities: Sequence[Point]) -> None:
        self._frame, self._cities = frame, cities
        self.taken: list[Box] = []
        self._avoided: list[Box] = []

    def take(self, at: Point, size: tuple[float, float]) -> None:
        self.taken.append(box_around(at, size))

    def avoid(self, at: Point, size: tuple[float, float]) -> None:
        """Keep pieces off something that lies under the names."""
        self._avoided.append(box_around(at, size))

    def find(self, near: Point, size: tuple[int, int]) -> Point:
        """Take a free spot nearby; or, if none is within reach, the very point."""
        spots = self._free_spots(near, size)
        spot = nearest = next(spots, near)
        if near in self._cities:
            # A piece that stands nearer to another city seems to be there, so look further.
            limit = dist(nearest, near) + _DETOUR
            close = takewhile(lambda at: dist(at, near) <= limit, chain([nearest], spots))
            spot = next((at for at in close if self._nearest_city(at) == near), nearest)
        self.take(spot, size)
        return spot

    def _nearest_city(self, at: Point) -> Point:
        return min(self._cities, key=partial(dist, at))

    def _free_spots(self, near: Point, size: tuple[int, int]) -> Iterator[Point]:
        # Grow the obstacles and shrink the frame by half the piece, so that only the piece's middle
        # needs testing.
        across, down = size[0] / 2, size[1] / 2
        reach = _grown(box_around(near, size), _REACH, _REACH)
        boxes = (box for box in self.taken + self._avoided if overlap(box, reach))
        barred = [_grown(box, across, down) for box in boxes]
        barred.sort(key=lambda box: dist(middle(box), near))
        left, top, right, bottom = _grown(self._frame, -across, -down)
        for dx, dy in _OFFSETS:
            x, y = near[0] + dx, near[1] + dy
            for x0, y0, x1, y1 in barred:
                if x0 < x < x1 and y0 < y < y1:
                    break
            else:
                if left <= x <= right and top <= y <= bottom:
                    yield x, y


def _grown(box: Box, across: float, down: float) -> Box:
    return box[0] - across, box[1] - down, box[2] + across, box[3] + down
