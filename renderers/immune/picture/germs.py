"""Pathogens."""

from collections.abc import Callable, Mapping
from math import sin, tau

from engines.immune.deck import Deck
from renderers.immune.picture.pen import INK, WHITE, Pen, arc, curve, mix, polar, ring

_COLOURS = (
    *("#58b7e8", "#c9495f", "#f2917e", "#e8c547", "#b07ad9", "#63c7a6"),
    *("#6f8df0", "#e6d3a3", "#e0605a", "#f0a9c0", "#9bbf4f", "#f0a04b", "#9aa7b8"),
)


def _spiked(pen: Pen, colour: str) -> None:
    for tip in ring(0.83, 10):
        pen.line([(0, 0), tip], INK, 0.08)
        pen.circle(tip, 0.14, mix(colour, WHITE, 0.5))
    pen.circle((0, 0), 0.62, colour)
    pen.face((0, 0), 0.42, cross=True)


def _thread(pen: Pen, colour: str) -> None:
    tail = curve(lambda t: (0.72 - 1.5 * t, -0.2 + 0.85 * t**0.5 + 0.18 * sin(1.5 * t * tau)))
    pen.tube([*arc((0.3, -0.32), 0.44, 0.3, 1.04), *tail], colour, 0.24)
    pen.circle((-0.02, 0), 0.36, colour)
    pen.face((-0.02, 0.02), 0.28, cross=True)


def _spotted(pen: Pen, colour: str) -> None:
    pen.polygon([polar(0.94 - step % 2 * 0.17, step / 36) for step in range(36)], colour)
    for spot in ring(0.57, 8, 0.03):
        pen.circle(spot, 0.09, mix(colour, "#a00018", 0.7), edged=False)
    pen.face((0, 0.02), 0.38, cross=True)


def _faceted(pen: Pen, colour: str) -> None:
    pen.polygon(ring(0.92, 6), mix(colour, INK, 0.2))
    pen.polygon(ring(0.92, 3, 0.25), colour)
    pen.face((0, -0.05), 0.38, cross=True)


def _rods(pen: Pen, colour: str) -> None:
    pen.tube([(-0.45, -0.55), (0.68, -0.68)], mix(colour, WHITE, 0.35), 0.34)
    pen.tube([(-0.55, 0.42), (0.55, 0.15)], colour, 0.68)
    pen.face((0, 0.3), 0.36, cross=True)


def _twins(pen: Pen, colour: str) -> None:
    pen.tube([(-0.35, 0.18), (0.35, -0.18)], mix(colour, WHITE, 0.7), 1.14)
    for at in ((-0.37, 0.19), (0.37, -0.19)):
        pen.circle(at, 0.44, colour)
        pen.face(at, 0.28, cross=True)


def _comma(pen: Pen, colour: str) -> None:
    pen.line(curve(lambda t: (0.5 + 0.3 * t + 0.13 * sin(2 * t * tau), 0.2 + 0.72 * t)), INK, 0.07)
    pen.tube(arc((-0.1, 0.15), 0.55, 0.52, 0.97), colour, 0.6)
    pen.face((-0.1, -0.37), 0.32, cross=True)


def _budding(pen: Pen, colour: str) -> None:
    for at, radius in (((0.68, -0.68), 0.24), ((0.42, -0.32), 0.38), ((-0.62, -0.42), 0.28)):
        pen.circle(at, radius, mix(colour, WHITE, 0.3))
    pen.circle((-0.15, 0.28), 0.64, colour)
    pen.face((-0.15, 0.28), 0.4, cross=True)


def _in_a_blood_cell(pen: Pen, colour: str) -> None:
    pen.circle((0, 0), 0.88, colour)
    pen.circle((0, 0.05), 0.58, "#6a4bb0")
    pen.circle((0, 0.08), 0.44, mix(colour, WHITE, 0.5), edged=False)
    pen.circle((0.36, -0.4), 0.19, "#42287f")
    pen.face((0, 0.1), 0.34, cross=True)


def _worm(pen: Pen, colour: str) -> None:
    pen.tube(
        curve(lambda t: (-0.78 + 1.3 * t, 0.22 + 0.48 * sin(1.6 * t * tau + 0.4))), colour, 0.24
    )
    pen.circle((0.56, -0.38), 0.38, colour)
    pen.face((0.56, -0.36), 0.28, cross=True)


def _fluke(pen: Pen, colour: str) -> None:
    pen.polygon(
        curve(
            lambda t: (
                0.6 * sin(t * tau) * abs(sin(t * tau / 2)) ** 0.5 * 1.2,
                -0.92 * polar(1, t + 0.5)[0],
            )
        ),
        colour,
    )
    for at, radius in (((0, -0.66), 0.15), ((0, 0.35), 0.17)):
        pen.circle(at, radius, mix(colour, WHITE, 0.6))
    pen.face((0, -0.15), 0.36, cross=True)


_SHAPES: Mapping[str, Mapping[str, Callable[[Pen, str], None]]] = {
    "virus": {"influenza": _spiked, "ebola": _thread, "measles": _spotted, "norovirus": _faceted},
    "bacterium": {"tuberculosis": _rods, "pneumococcus": _twins, "cholera": _comma},
    "fungus": {"candida": _budding},
    "parasite": {"malaria": _in_a_blood_cell, "roundworm": _worm, "schistosome": _fluke},
}


def draw_germ(pen: Pen, deck: Deck, card: str) -> None:
    """A host's own pathogens take the shapes of their kind in turn."""
    pathogen = deck.pathogen[card]
    shapes = _SHAPES[pathogen.kind]
    place = [other for other in deck.pathogens if other.kind == pathogen.kind].index(pathogen)
    draw = shapes.get(card) or [*shapes.values()][place % len(shapes)]
    draw(pen, _COLOURS[deck.pathogens.index(pathogen) % len(_COLOURS)])
