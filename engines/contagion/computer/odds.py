"""Counting cards: how likely each city is to be infected in the next few turns."""

from typing import NamedTuple

from engines.contagion.board import infection_rate
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.imagining import epidemic_windows, infection_layers

_HORIZONS = (1, 3, 5)
"""The odds are averaged over these numbers of turns, so that sooner counts for more."""


class Odds(NamedTuple):
    next: float
    """The chance that its card is turned in the coming infection step, if no epidemic is first."""
    once: float
    twice: float
    epidemic: float


def infection_odds(known: Knowledge, *, counting: bool) -> dict[str, Odds]:
    view, cities = known.view, tuple(known.board.cities)
    if not counting:
        return dict.fromkeys(cities, Odds(0.1, 0.25, 0.03, 0.01))
    odds = dict.fromkeys(cities, Odds(0, 0, 0, 0))
    layers = infection_layers(view, known.history, cities)
    chances = epidemic_chances(known)
    above = 0
    for layer in layers:
        place = range(above, above + len(layer))
        odds |= dict.fromkeys(layer, _odds(known, chances, place, bottom=layer is layers[-1]))
        above += len(layer)
    return odds | dict.fromkeys(view.infection_discards, _odds(known, chances, None, bottom=False))


def epidemic_chances(known: Knowledge) -> list[float]:
    """For each coming infection step, the chance that the next epidemic comes just before it."""
    window = next(iter(epidemic_windows(known.view, known.dealt)), range(0))
    draws = range(-known.drawn, max(_HORIZONS))
    return [((2 * d in window) + (2 * d + 1 in window)) / max(1, len(window)) for d in draws]


def _odds(known: Knowledge, chances: list[float], place: range | None, *, bottom: bool) -> Odds:
    """The odds of a card at one of the depths in `place`, or with None in the discards."""
    view = known.view
    faster = infection_rate(view.epidemics + 1)

    def turned(steps: int) -> float:
        return min(1, max(0, steps * view.rate - place.start) / len(place)) if place else 0

    once = twice = epidemic = 0.0
    for horizon in _HORIZONS:
        steps = min(horizon, known.turns_left)
        calm = 1.0
        for step, chance in enumerate(chances[:steps]):
            if not chance:
                continue
            calm -= chance
            before = turned(step)
            pile = len(view.infection_discards) + step * view.rate + 1
            again = min(1, (steps - step) * faster / pile)
            once += chance * (before if place else again)
            twice += chance * before * again
            if place and bottom:
                epidemic += chance / len(place)
        once += calm * turned(steps)
    count = len(_HORIZONS)
    return Odds(turned(1), once / count, twice / count, epidemic / count)
