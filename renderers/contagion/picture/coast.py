"""Real coastlines, bent to follow cities that were moved apart to make room for their pieces."""

import json
from collections.abc import Sequence
from importlib.resources import files
from math import asinh, radians, tan
from typing import NamedTuple, TypeAlias

from renderers.art.sketch import Point

Outline: TypeAlias = list[Point]


class Pin(NamedTuple):
    """Holds a place on the globe to a point of the picture."""

    lon: float
    lat: float
    x: float
    y: float


class Coast(NamedTuple):
    land: list[Outline]
    lakes: list[Outline]


def load_coast(package: str, pins: Sequence[Pin], slack: float) -> Coast:
    """Within about `slack` degrees, a coast keeps its true shape rather than follow each pin."""
    data = json.loads(files(package).joinpath("coast.json").read_text("utf-8"))
    pairs = [(_project(pin.lon, pin.lat), complex(pin.x, pin.y)) for pin in pins]

    def outlines(key: str) -> list[Outline]:
        return [
            [_bend(_project(*place), pairs, radians(slack)) for place in ring] for ring in data[key]
        ]

    return Coast(outlines("land"), outlines("lakes"))


def _project(lon: float, lat: float) -> complex:
    """Miller's projection, with north up."""
    return complex(radians(lon), -1.25 * asinh(tan(0.8 * radians(lat))))


def _bend(place: complex, pairs: Sequence[tuple[complex, complex]], slack: float) -> Point:
    """Moving least squares: the shift, turn and scale that best fit the pins nearby."""
    total = spread = 0.0
    source = target = product = 0j
    for pinned, point in pairs:
        offset = pinned - place
        square = abs(offset) ** 2
        weight = (square + slack**2) ** -2
        total += weight
        spread += weight * square
        source += weight * offset
        target += weight * point
        product += weight * offset.conjugate() * point
    source, target = source / total, target / total
    fit = (product / total - source.conjugate() * target) / (spread / total - abs(source) ** 2)
    bent = target - fit * source
    return bent.real, bent.imag
