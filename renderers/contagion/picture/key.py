"""The legend of a board. It explains the marks that are in sight, and no others."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from engines.contagion.board import ACTIONS_A_TURN, CUBES_A_CITY
from engines.core.moves import Seat
from renderers.art.cache import drawn_once
from renderers.art.collage import Collage
from renderers.art.legend import Legend
from renderers.art.seats import SEAT_COLOURS
from renderers.art.sketch import Point
from renderers.art.sprite import Sprite
from renderers.art.window import Window, overlap, union
from renderers.contagion.picture import arrows, pieces
from renderers.contagion.picture.badges import Sign, badge, step
from renderers.contagion.picture.free_space import box_around
from renderers.contagion.picture.inks import print_line
from renderers.contagion.picture.layout import LEGEND_HEIGHT, SIZE
from renderers.contagion.picture.panels import actions
from renderers.contagion.picture.theme import OUTBREAK, Theme
from renderers.contagion.picture.tracks import seal
from renderers.core.voice import Voice

_INFECTIONS: tuple[Sign, ...] = ("infected", "epidemic", "outbreak")
_DEEDS: tuple[Sign, ...] = ("spared", "treated", "built", "cured", "shared")
_MARK = (24, 24)
_MARGIN = 20
_laid_out = drawn_once(256)(Legend)


def common_samples(theme: Theme, seat: Seat, mover: Seat) -> dict[str, Sprite]:
    """The pawn is in the colour of `seat`, and the last move in that of `mover`."""
    return {
        "pawn": pieces.pawn(seat, False),
        "cube": pieces.city(theme, "blue", 1),
        "three-cubes": pieces.city(theme, "blue", CUBES_A_CITY),
        "choice": pieces.ring(theme, 0),
        "subject": pieces.frame(theme, (56, 44)),
        "journey": arrows.sample(SEAT_COLOURS[mover - 1], dotted=True),
        "plan": step(1, None),
        **{sign: badge(sign) for sign in _INFECTIONS},
        "spread": arrows.sample(OUTBREAK, dotted=False),
        **{sign: badge(sign) for sign in _DEEDS},
        "actions": actions(ACTIONS_A_TURN - 1),
        "sealed": seal(eradicated=False),
    }


class Key:
    def __init__(self, theme: Theme, voice: Voice, samples: Mapping[str, Sprite]) -> None:
        self._theme, self._voice, self._samples = theme, voice, samples
        self._noted = defaultdict[str, list[Sequence[Point]]](list)

    def note(self, kind: str, *points: Point) -> None:
        """A mark was drawn at a point, or between two; or with none, outside the map."""
        if kind not in self._samples:
            raise LookupError(f"the legend has no {kind}")
        self._noted[kind].append(points)

    def kinds(self, windows: Sequence[Window] = ()) -> list[str]:
        """Those that show in some parts of the map; or with none, on the whole board."""

        def shows(points: Sequence[Point]) -> bool:
            if not (points and windows):
                return True
            box = union(box_around(at, _MARK) for at in points)
            return any(overlap(box, window) for window in windows)

        return [kind for kind in self._samples if any(map(shows, self._noted.get(kind, ())))]

    def legend(
        self, kinds: Sequence[str], size: int, width: float, notch: tuple[int, int] = (0, 0)
    ) -> Legend:
        theme, voice = self._theme, self._voice
        words = (print_line(voice(f"key-{kind}"), size, theme.faint) for kind in kinds)
        marks = (self._samples[kind] for kind in kinds)
        return _laid_out((*zip(marks, words, strict=True),), width, theme.panel, notch)

    def draw_below_board(self, picture: Collage) -> None:
        """Its plate has one height, so that an animation's frames do, and a long legend shrinks."""
        kinds = self.kinds()
        legends = (self.legend(kinds, size, SIZE[0] - 2 * _MARGIN) for size in range(16, 0, -2))
        legend = next(each for each in legends if each.height <= LEGEND_HEIGHT - 6)
        legend.draw(picture, (_MARGIN, SIZE[1] + (LEGEND_HEIGHT - legend.height) / 2))
