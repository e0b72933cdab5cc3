"""The peninsula. A word's `mark` is a city, a key of `REGIONS` or a key of `LINES`."""

import json
from importlib.resources import files
from typing import TypeAlias

from engines.contagion.board import Board
from engines.core.moves import Words

Route: TypeAlias = tuple[str, str]
"""Its two cities, in the board's order."""

_DATA = json.loads(files(__package__).joinpath("map.json").read_text("utf-8"))

BOARD = Board(_DATA)
RAILWAYS = 20
TOKENS = 14
EVENTS_DEALT = {2: 4, 3: 5, 4: 6, 5: 8}
"""By the number of players."""


def route(a: str, b: str) -> Route:
    return (a, b) if BOARD.order[a] < BOARD.order[b] else (b, a)


def region_number(region: str) -> int:
    """The number that the map shows."""
    return int(region.removeprefix("r"))


FOUNDED: dict[str, int] = {city["id"]: city["founded"] for city in _DATA["cities"]}
PORTS: Words = tuple(city["id"] for city in _DATA["cities"] if city["port"])
SOLID = frozenset(route(a, b) for a, b, line in _DATA["routes"] if line == "solid")
"""The routes that can carry a railway. The other `BOARD.routes` are dashed."""
LINES: dict[str, Route] = {
    f"{a}_{b}": (a, b) for a in BOARD.cities for b in BOARD.neighbours[a] if (a, b) in SOLID
}
"""The solid routes, by the word that names each in a move."""
REGIONS: dict[str, Words] = {region["id"]: tuple(region["cities"]) for region in _DATA["regions"]}
"""Each region's cities, in order around its edge."""
TOUCHING: dict[str, Words] = {
    city: tuple(region for region, cities in REGIONS.items() if city in cities)
    for city in BOARD.cities
}
"""The regions around each city."""
