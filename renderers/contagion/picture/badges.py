"""The small signs that say what has just happened in a place, or what a plan would do there."""

from math import sin
from typing import Literal, TypeAlias

from PIL.Image import Image

from engines.core.moves import Result
from renderers.art.sketch import Sketch
from renderers.art.sprite import Sprite, sprites, stamp
from renderers.contagion.picture import theme
from renderers.contagion.picture.inks import print_line
from renderers.contagion.picture.shapes import around, plate, star
from renderers.contagion.picture.theme import INK, WHITE
from renderers.core.voice import Voice

Sign: TypeAlias = Literal[
    "infected",
    "epidemic",
    "outbreak",
    "spared",
    "immunised",
    "treated",
    "built",
    "cured",
    "shared",
    "purified",
    "railed",
]

_CALM = "#bfe8ff"


@sprites(16)
def badge(sign: Sign) -> Image:
    side = 38 if sign in ("epidemic", "outbreak") else 26
    sketch, at = Sketch((side, side)), (side / 2, side / 2)
    match sign:
        case "infected":
            sketch.circle(at, 12.5, INK)
            sketch.circle(at, 5.5, theme.INFECTION)
            for spike in range(7):
                sketch.line([at, around(at, 8, spike / 7)], theme.INFECTION, 1.5)
                sketch.circle(around(at, 8.8, spike / 7), 2, theme.INFECTION)
        case "epidemic":
            sketch.circle(at, 18, theme.EPIDEMIC, INK, 2)
            for radius, reach, fill in ((7.6, 6.6, INK), (5.2, 9.4, theme.EPIDEMIC)):
                for third in range(3):
                    sketch.circle(around(at, reach, third / 3), radius, fill)
            sketch.circle(at, 8.5, None, INK, 1.6)
            sketch.circle(at, 1.8, theme.EPIDEMIC)
        case "outbreak":
            sketch.polygon(star(at, 18, 12, 9), theme.OUTBREAK, INK, 1.5)
            sketch.text(at, "!", 21, INK)
        case "spared":
            sketch.circle(at, 12, _CALM, INK, 2)
            sketch.rectangle((8, 8, 18, 18), None, INK, 1.8, 1.5)
            sketch.line([(5, 21), (21, 5)], INK, 2)
        case "immunised":
            shield = [(13, 1), (23, 5), (22, 16), (13, 25), (4, 16), (3, 5)]
            sketch.polygon(shield, _CALM, INK, 2)
            sketch.line([(8.5, 12), (12, 16), (17.5, 9)], INK, 2.5)
        case "treated":
            sketch.circle(at, 12, WHITE, INK, 2)
            sketch.rectangle((6.5, 11, 19.5, 15), INK)
        case "built":
            sketch.circle(at, 12, WHITE, INK, 2)
            sketch.polygon([(13, 5), (19, 11), (19, 19), (7, 19), (7, 11)], INK)
        case "cured":
            sketch.circle(at, 12, WHITE, INK, 2)
            sketch.polygon([(11, 5), (15, 5), (15, 11), (19.5, 19), (6.5, 19), (11, 11)], INK)
        case "purified":
            sketch.circle(at, 12, WHITE, INK, 2)
            for y in (9.5, 16.5):  # Ripples, since a drop would be taken for a token.
                sketch.line([(6 + x, y + 1.8 * sin(0.9 * x)) for x in range(15)], INK, 2)
        case "railed":
            sketch.circle(at, 12, WHITE, INK, 2)
            for x in (10, 16):
                sketch.line([(x, 5), (x, 21)], INK, 1.8)
            for y in (8.5, 13, 17.5):
                sketch.line([(7, y), (19, y)], INK, 1.8)
        case "shared":
            sketch.circle(at, 12, WHITE, INK, 2)
            sketch.rectangle((7, 6.5, 15, 17), WHITE, INK, 1.5, 1)
            sketch.rectangle((11, 9.5, 19, 20), INK, radius=1)
    return sketch.finish()


def verdict(voice: Voice, result: Result) -> Sprite:
    if result.winners:
        return _banner(voice("verdict-won"), theme.INFECTION)
    return _banner(voice("verdict-lost"), theme.OUTBREAK)


@sprites(4)
def _banner(text: str, fill: str) -> Image:
    words = print_line(text, 44, INK)
    banner = plate((words.width + 48, 66), fill, INK).image()
    stamp(banner, words, (banner.width / 2, banner.height / 2))
    return banner


@sprites(16)
def _small_badge(sign: Sign, side: int) -> Image:
    return badge(sign).image().resize((side, side))


@sprites(64)
def step(number: int, sign: Sign | None) -> Image:
    """A step of a plan: its number, and what is done unless it is a move."""
    width = 62 if sign else 34
    sketch = Sketch((width + 1, 35))
    sketch.rectangle((0, 0, width, 34), theme.CHOICE, INK, 2, 16)
    sketch.text((17.5, 17), str(number), 22, INK, width=26)
    sprite = sketch.finish()
    if sign:
        stamp(sprite, _small_badge(sign, 26), (31, 4), "lt")
    return sprite
