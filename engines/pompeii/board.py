"""What is in the box: the city's plan, the cards and the tiles."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import TypeAlias

from engines.core.moves import Words

Square: TypeAlias = str
"""From `a1`, in the north-west, to `k7`."""

Card: TypeAlias = int | str
"""A building's number, `OMEN` or `AD79`."""

OMEN = "omen"
AD79 = "ad79"
OMENS = 7
HAND_SIZE = 4
FIRST_TILES = 6
"""How many tiles are drawn before anybody runs."""
RUNS_A_TURN = 2
COLUMNS = "abcdefghijk"
ROWS = "1234567"


@dataclass(frozen=True, slots=True, eq=False)
class Building:
    number: int | None
    colour: str | None
    """A neutral building has neither number nor colour."""
    parts: tuple[tuple[Square, ...], ...]
    squares: tuple[Square, ...]

    def part_at(self, square: Square) -> tuple[Square, ...]:
        return next(part for part in self.parts if square in part)


@dataclass(frozen=True, slots=True)
class Gate:
    id: str
    square: Square
    side: str


_DATA = json.loads(files(__package__).joinpath("board.json").read_text("utf-8"))

SQUARES: tuple[Square, ...] = tuple(_DATA["squares"])
"""In reading order, as every list of squares is."""

BUILDINGS = tuple(
    Building(
        entry["number"],
        entry["colour"],
        tuple(map(tuple, entry["parts"])),
        tuple(square for square in SQUARES if any(square in part for part in entry["parts"])),
    )
    for entry in _DATA["buildings"]
)
NUMBERED = {building.number: building for building in BUILDINGS if building.number}
BUILDING_AT = {square: building for building in BUILDINGS for square in building.squares}
PLACES: Mapping[Square, int] = {
    square: part[square]
    for square in SQUARES
    for entry in _DATA["buildings"]
    for part in entry["parts"]
    if square in part
}
GATES = {entry["square"]: Gate(**entry) for entry in _DATA["gates"]}
LAVA_STARTS: Mapping[str, Square] = _DATA["lava_starts"]
SYMBOLS = tuple(LAVA_STARTS)

CARDS = tuple(int(number) for number, count in _DATA["cards"].items() for _ in range(count))
TILES: Words = tuple(symbol for symbol, count in _DATA["tiles"].items() for _ in range(count))
TWO_FACED_TILES: Words = tuple("/".join(pair) for pair in _DATA["double_sided_tiles"])


def faces(tile: str) -> list[str]:
    return tile.split("/")
