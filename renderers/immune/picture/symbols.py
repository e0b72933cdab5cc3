"""The symbol that an immune cell shares with the pathogens it meets.

Each has an emoji twin, which must show on both a light and a dark background.
"""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

from engines.immune.deck import Deck
from renderers.art.sketch import Point
from renderers.immune.picture.pen import Pen, arc, curve, polar, ring


class Symbol(NamedTuple):
    emoji: str
    colour: str
    outline: Sequence[Point]

    def draw(self, pen: Pen) -> None:
        pen.polygon(self.outline, self.colour)


def _heart(t: float) -> Point:
    a = t * tau
    return 0.92 * sin(a) ** 3, -(
        13 * cos(a) - 5 * cos(2 * a) - 2 * cos(3 * a) - cos(4 * a)
    ) / 17.5 - 0.1


def _petals(count: int, depth: float, start: float) -> list[Point]:
    return curve(
        lambda t: polar(0.92 - depth + depth * abs(sin(count * t * tau / 2)) ** 0.6, t + start), 120
    )


def _mirrored(*right: Point) -> list[Point]:
    return [*right, *((-x, y) for x, y in reversed(right))]


def _turned(points: Sequence[Point], turn: float) -> list[Point]:
    c, s = polar(1, turn)
    return [(x * c - y * s, x * s + y * c) for x, y in points]


_STAR = [polar(0.46 if step % 2 else 0.98, step / 10 - 0.25, (0, 0.07)) for step in range(10)]
_BELL = _mirrored((0, -0.9), (0.4, -0.65), (0.55, 0.25), (0.85, 0.6), (0.2, 0.6), (0.12, 0.88))
_PLUS = _mirrored(
    (0.28, -0.88), (0.28, -0.28), (0.88, -0.28), (0.88, 0.28), (0.28, 0.28), (0.28, 0.88)
)
_BOLT = [(0.42, -0.95), (-0.68, 0.16), (-0.08, 0.2), (-0.42, 0.95), (0.68, -0.2), (0.08, -0.24)]
_MOON = [*arc((0, 0), 0.88, -0.22, 0.47), *arc((-0.32, -0.3), 0.7, 0.39, -0.15)]
_FLAG = [(-0.7, -0.9), (0.88, -0.35), (-0.42, 0.2), (-0.42, 0.9), (-0.7, 0.9)]
_CLOUD = [
    *arc((-0.55, 0.22), 0.38, 0.25, 0.75),
    *arc((0, -0.15), 0.52, 0.5, 1),
    *arc((0.55, 0.22), 0.38, -0.25, 0.25),
]
_FISH = [(0.9, 0.5), (0.45, 0.12), *arc((-0.25, 0), 0.62, 0.07, 0.93), (0.45, -0.12), (0.9, -0.5)]

_ADAPTIVE = (
    Symbol("❤️", "#e8384f", curve(_heart)),
    Symbol("💧", "#3d9bf0", [(0, -0.95), *arc((0, 0.28), 0.64, -0.09, 0.59)]),
    Symbol("🌸", "#f78fc0", _petals(5, 0.45, 0.25)),
    Symbol("⭐", "#ffc21f", _STAR),
    Symbol("🍀", "#3fae49", _petals(4, 0.68, 0)),
    Symbol("🟪", "#9a5fd6", ring(1, 4, 0.125)),
    Symbol("👑", "#f0a020", _mirrored((0, -0.75), (0.4, -0.05), (0.9, -0.55), (0.7, 0.7))),
    Symbol("🚩", "#e8384f", _FLAG),
    Symbol("🏠", "#b9794a", _mirrored((0, -0.9), (0.92, 0), (0.62, 0), (0.62, 0.8))),
    Symbol("🐟", "#45b8d8", _FISH),
    Symbol("🔔", "#ffc21f", _BELL),
    Symbol("🔵", "#2f6fdc", ring(0.8, 40)),
)
_INNATE = (
    Symbol("⚡", "#ffd83d", _BOLT),
    Symbol("🔶", "#f58a1f", ring(0.92, 4)),
    Symbol("🔺", "#e8384f", _mirrored((0, -0.82), (0.9, 0.72))),
    Symbol("🌙", "#f5c95c", _MOON),
    Symbol("🔻", "#e8384f", _mirrored((0, 0.82), (0.9, -0.72))),
    Symbol("❌", "#e8384f", _turned(_PLUS, 0.125)),
    Symbol("⏳", "#d9a55b", _mirrored((0.65, -0.85), (0.1, 0), (0.65, 0.85))),
    Symbol("☁️", "#dbe7f5", _CLOUD),
)


def symbol_of(deck: Deck, cell: str) -> Symbol:
    """Symbols are dealt out in the deck's order, so a host's cells get them too."""
    adaptive = deck.section[cell] == "adaptive"
    cells, symbols = (deck.adaptive, _ADAPTIVE) if adaptive else (deck.innate, _INNATE)
    return symbols[[card.id for card in cells].index(cell)]
