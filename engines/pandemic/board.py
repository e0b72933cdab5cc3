"""The world map."""

import json
from importlib.resources import files

from engines.contagion.board import Board

_DATA = json.loads(files(__package__).joinpath("map.json").read_text("utf-8"))

BOARD = Board(_DATA)
POPULATION: dict[str, int] = {city["id"]: city["population"] for city in _DATA["cities"]}
STATIONS = 6
