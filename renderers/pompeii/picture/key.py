"""The legend of a board. It explains the marks that are in sight, and no others."""

from collections.abc import Collection

from engines.pompeii.board import GATES, LAVA_STARTS, PLACES, Square
from engines.pompeii.view import PompeiiView
from renderers.art.collage import Collage
from renderers.art.legend import Legend
from renderers.art.lettering import lettering
from renderers.art.sprite import Sprite
from renderers.art.window import Window
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.pompeii.picture import marks
from renderers.pompeii.picture.focus import WHOLE_WINDOW, gates_in_sight, in_sight
from renderers.pompeii.picture.layout import CHOICE, INK, LEGEND_TOP, MUTED, NIGHT, PAPER, SIZE
from renderers.pompeii.picture.pieces import MOST_DRAWN, free_place, headcount, laurel
from renderers.pompeii.picture.sprites import gate_sprite, ruin_sample, source_sample, tile_sprite
from renderers.pompeii.picture.trails import trails

_MARGIN = 16


def samples() -> dict[str, Sprite]:
    """Every kind of mark, in the legend's order. Its words are `key-<kind>`."""
    return {
        "choice": marks.frame(CHOICE, PAPER, 6, 40),
        "exit": gate_sprite("north", closed=False, offered=True),
        "free": free_place(50),
        "gate": gate_sprite("north", closed=False, offered=False),
        "closed": gate_sprite("north", closed=True, offered=False),
        "lava": tile_sprite("vase"),
        "source": source_sample(),
        "ruin": ruin_sample(),
        "last": marks.frame(PAPER, INK, 4, 40),
        "run": marks.trail_sample(),
        "escape": marks.escape_sample(),
        "deaths": marks.toll(1),
        "crowd": headcount(MOST_DRAWN + 1),
        "winner": laurel(),
    }


def legend(
    voice: Voice,
    view: PompeiiView,
    overlay: Overlay,
    window: Window,
    size: int,
    width: int,
) -> Legend:
    city, recent = view.city, overlay.recent
    sight, gates = in_sight(window), gates_in_sight(window)
    exits = {square for square in gates if GATES[square].id in overlay.candidates}
    where: dict[str, Collection[Square]] = {
        "choice": overlay.candidates,
        "exit": exits,
        "free": () if view.phase.erupted else city.vacant(),
        "gate": gates - city.lava.keys() - exits,
        "closed": gates & city.lava.keys(),
        "lava": city.lava,
        "source": {*LAVA_STARTS.values()} - city.lava.keys(),
        "ruin": PLACES.keys() - city.lava.keys() if view.phase.erupted else (),
        "last": marks.framed(recent),
        "run": [square for run in trails(recent, city.ground) for square in run.squares],
        "escape": gates.intersection(marks.escapes(recent)) - city.lava.keys(),
        "deaths": marks.deaths(recent),
        "crowd": [square for square in city.pieces if city.crowd(square) > MOST_DRAWN],
        "winner": sight if view.result and view.result.winners else (),
    }
    entries = [
        (sample, voice(f"key-{kind}"))
        for kind, sample in samples().items()
        if any(square in sight for square in where[kind])
    ]
    return Legend(((mark, lettering(text, size, MUTED)) for mark, text in entries), width, NIGHT)


def draw_below_board(picture: Collage, voice: Voice, view: PompeiiView, overlay: Overlay) -> None:
    """The board has one height, so that an animation's frames do, and a long legend shrinks."""
    width, room = SIZE[0] - 2 * _MARGIN, SIZE[1] - LEGEND_TOP
    legends = (legend(voice, view, overlay, WHOLE_WINDOW, size, width) for size in range(20, 0, -2))
    next(each for each in legends if each.height <= room).draw(picture, (_MARGIN, LEGEND_TOP))
