"""The map, and the numbers that both games print on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from engines.core.reading import Json

COLOURS = ("blue", "yellow", "black", "red")
CUBES_A_COLOUR = 24
CUBES_A_CITY = 3
INFECTION_RATES = (2, 2, 2, 3, 3, 4, 4)
FATAL_OUTBREAKS = 8
ACTIONS_A_TURN = 4
HAND_LIMIT = 7
EPIDEMIC = "epidemic"


@dataclass(frozen=True, slots=True)
class City:
    id: str
    colour: str
    name_en: str
    name_ja: str
    lat: float
    lon: float


class Board:
    """A map. Cities are always listed in the data file's order, which outbreaks follow too."""

    def __init__(self, data: Json) -> None:
        self.cities = {
            city["id"]: City(*(city[key] for key in City.__match_args__)) for city in data["cities"]
        }
        self.colour = {city.id: city.colour for city in self.cities.values()}
        self.order = {city: index for index, city in enumerate(self.cities)}
        # Cached because hands are sorted at every draw, and bounded because the words that people
        # type are sorted too.
        self._place = lru_cache(256)(lambda card: (self.order.get(card, len(self.order)), card))
        self.routes: tuple[tuple[str, str], ...] = tuple((a, b) for a, b, *_ in data["routes"])
        self.neighbours = {
            city: self.sorted(b if a == city else a for a, b in self.routes if city in (a, b))
            for city in self.cities
        }
        self.elsewhere = {
            city: tuple(other for other in self.cities if other != city) for city in self.cities
        }

    def sorted(self, cards: Iterable[str]) -> tuple[str, ...]:
        """Cities in the board's order, then anything else by name."""
        return tuple(sorted(cards, key=self._place))

    def city_cards(self, hand: Sequence[str]) -> list[str]:
        return [*filter(self.colour.get, hand)]


def infection_rate(epidemics: int) -> int:
    return INFECTION_RATES[min(epidemics, len(INFECTION_RATES) - 1)]
