"""Where things are on a game's map, as its `layout.json` gives them."""

import json
from functools import cached_property
from importlib.resources import files

from engines.contagion.board import Board
from renderers.art.sketch import Box, Point
from renderers.art.window import Window
from renderers.contagion.picture.coast import Coast, Pin, load_coast
from renderers.contagion.picture.free_space import middle

SIZE = (1600, 1200)
"""Without the legend, which lies below."""
LEGEND_HEIGHT = 60


class Layout:
    """All measures are in pixels of the whole picture."""

    def __init__(self, package: str, board: Board) -> None:
        self._package = package
        self._data = json.loads(files(package).joinpath("layout.json").read_text("utf-8"))
        self.board = board
        self.frame: Box = tuple(self._data["frame"])
        self.points: dict[str, Point] = {
            place: (x, y)
            for kind in ("cities", "regions")
            for place, (x, y, *_) in self._data.get(kind, {}).items()
        }
        """Each city and region; and each route's middle, as `a_b` either way round."""
        for a, b in board.routes:
            halfway = middle((*self.points[a], *self.points[b]))
            self.points[f"{a}_{b}"] = self.points[f"{b}_{a}"] = halfway
        self.sides: dict[str, str] = {
            city: side for city, (_, _, side) in self._data["cities"].items()
        }
        """The compass point at which each city's name stands."""
        self.crossings: dict[tuple[str, str], float] = {
            (west, east): y for west, east, y in self._data.get("crossings", ())
        }
        """The routes that go round the back of the world, and the height at which they leave."""

    @cached_property
    def coast(self) -> Coast:
        pins = [Pin(c.lon, c.lat, *self.points[c.id]) for c in self.board.cities.values()]
        pins += [Pin(*pin) for pin in self._data["pins"]]
        return load_coast(self._package, pins, self._data["slack"])

    def parts(self, window: Window) -> list[Window]:
        """A window that overhangs one side of the map goes on at the other."""
        around = round(self.frame[2])
        left = window.left % around
        right = left + window.width
        parts = [window._replace(left=left, right=min(right, around))]
        return parts + [window._replace(left=0, right=right - around)] * (right > around)

    def legs(self, origin: str, city: str) -> list[tuple[Point, Point]]:
        """A route's one stretch, or the two of one that leaves by an edge."""
        start, end = self.points[origin], self.points[city]
        left, _, right, _ = self.frame
        if y := self.crossings.get((origin, city)):
            return [(start, (left, y)), ((right, y), end)]
        if y := self.crossings.get((city, origin)):
            return [(start, (right, y)), ((left, y), end)]
        return [(start, end)]
