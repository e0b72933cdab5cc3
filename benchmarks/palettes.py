"""Choose each game's palette anew: `python -m benchmarks.palettes [GAME...]`.

Run it after changing a picture's colours. It rewrites `renderers/<game>/picture/palette.txt`.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from math import dist
from pathlib import Path
from textwrap import fill
from typing import Any, TypeAlias, cast

from PIL import Image

import renderers
from benchmarks.positions import positions
from engines import GAME_IDS
from renderers import Presenter, load_presenter
from renderers.art.palette import Palette

Colour: TypeAlias = tuple[int, ...]

COLOURS = 256
GAMES = 12
POSITIONS_A_GAME = 10


def pictures(presenter: Presenter[Any]) -> Iterator[Image.Image]:
    for position in positions(presenter.game.id, "palette", GAMES, POSITIONS_A_GAME):
        view = position.state.view(None)
        voice = presenter.voice(position.language, view)
        yield presenter.draw_board(voice, view, position.choosing)
        yield presenter.draw_board(voice, view, position.planning)
        yield presenter.draw_board(voice, view, replace(position.choosing, focus=position.seat))
        yield presenter.draw_hand(voice, position.state.view(position.seat))


def census(images: Iterable[Image.Image]) -> dict[Colour, int]:
    """The most pixels that each colour has in any one picture, so that rare sprites count too."""
    most = defaultdict[Colour, int](int)
    for image in images:
        counts = image.getcolors(image.width * image.height)
        for count, colour in cast("list[tuple[int, Colour]]", counts):
            most[colour] = max(most[colour], count)
    return most


def choose(pixels: Mapping[Colour, int]) -> list[str]:
    """Take, again and again, the colour that is worst served. Flat colours come out exact."""
    chosen: list[str] = []
    errors = dict.fromkeys(pixels, 255.0)
    while errors and len(chosen) < COLOURS:
        worst = max(errors, key=lambda colour: pixels[colour] * errors[colour] ** 2)
        del errors[worst]
        if distinct(candidate := [*chosen, "#" + bytes(worst).hex()]):
            chosen = candidate
            errors = {colour: min(error, dist(colour, worst)) for colour, error in errors.items()}
    return sorted(chosen)


def distinct(colours: list[str]) -> bool:
    """Whether each maps to itself. Pillow looks colours up coarsely, and confuses close ones."""
    palette = Palette.of(colours)
    strip = Image.frombytes("RGB", (len(colours), 1), palette.rgb)
    return palette.map(strip).tobytes() == bytes(range(len(colours)))


if __name__ == "__main__":
    for game in sys.argv[1:] or GAME_IDS:
        colours = choose(census(pictures(load_presenter(game))))
        file = Path(renderers.__file__).parent / game / "picture" / "palette.txt"
        file.write_text(fill(" ".join(colours), 96) + "\n", "utf-8")
