"""What Pandemic puts on the shared board picture."""

from collections.abc import Mapping

from PIL.Image import Image

from engines.core.events import Event
from engines.core.moves import Seat, Words
from engines.pandemic.board import STATIONS
from engines.pandemic.events import Built, Immunised
from engines.pandemic.view import PandemicView
from renderers.art.collage import Collage
from renderers.art.lettering import lettering
from renderers.art.sketch import Box, Sketch
from renderers.art.sprite import Sprite, sprites
from renderers.contagion.picture.badges import badge
from renderers.contagion.picture.board import BoardPicture, Piece
from renderers.contagion.picture.inks import print_line
from renderers.contagion.picture.layout import SIZE
from renderers.contagion.picture.marks import Mark
from renderers.contagion.picture.shapes import cross
from renderers.contagion.picture.theme import INK, WHITE
from renderers.contagion.picture.tracks import seal
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.pandemic.picture.background import LAYOUT, MAP, THEME


def draw_board(voice: Voice, view: PandemicView, overlay: Overlay) -> Collage:
    return PandemicPicture(voice, view, overlay).draw()


class PandemicPicture(BoardPicture[PandemicView]):
    layout = LAYOUT
    theme = THEME
    atlas = MAP
    verdict_at = (1240, 170)

    def ground(self) -> Collage:
        self._pin_crossings()
        self._pin_supply()
        return Collage(MAP)

    def own_pieces(self) -> list[Piece]:
        return [Piece(LAYOUT.points[city], _station(), "station") for city in self.view.stations]

    def samples(self) -> dict[str, Sprite]:
        own = {"immunised": badge("immunised"), "eradicated": seal(eradicated=True)}
        return {"station": _station()} | super().samples() | own

    def own_mark(self, event: Event) -> Mark | None:
        match event:
            case Built(city=city):
                return Mark(city, "built")
            case Immunised(city=city):
                return Mark(city, "immunised")
        return None

    def panel_boxes(self) -> list[Box]:
        seats, top = len(self.view.seats), LAYOUT.frame[3] + 6
        pitch = (SIZE[0] - 8) // seats
        return [(8 + pitch * i, top, pitch * (i + 1), SIZE[1] - 6) for i in range(seats)]

    def eradicated(self) -> Words:
        return self.view.eradicated

    def stored(self) -> Mapping[Seat, str]:
        return self.view.stored

    def _pin_crossings(self) -> None:
        """Where a route leaves the map, name the city at its other end."""
        for (west, east), y in LAYOUT.crossings.items():
            words = lettering(f"← {self.voice.name(east)}", 15, THEME.faint, THEME.halo)
            # The name goes below a route that comes from above, and above one that comes from
            # below.
            below = y > LAYOUT.points[west][1]
            self.pin_aside(words, (4 + words.width / 2, y + (12 if below else -12)))
            words = lettering(f"{self.voice.name(west)} →", 15, THEME.faint, THEME.halo)
            self.pin_aside(words, (SIZE[0] - 4 - words.width / 2, y - 12))

    def _pin_supply(self) -> None:
        self.pin_aside(print_line(self.voice("stations-left"), 16, THEME.faint), (1090, 878))
        self.pin_aside(_station(), (1068, 914))
        self.pin_aside(
            print_line(str(STATIONS - len(self.view.stations)), 32, THEME.text), (1110, 915)
        )
        if self.view.quiet_night:
            words = print_line(self.voice.name("one-quiet-night"), 24, THEME.accent)
            self.pin_aside(_moon(), (1090, 790))
            self.pin_aside(words, (1090, 834))


@sprites(1)
def _station() -> Image:
    sketch = Sketch((38, 38))
    sketch.polygon([(19, 1.5), (36, 14), (36, 36), (2, 36), (2, 14)], WHITE, INK, 2.5)
    cross(sketch, (19, 22), 9, "#0f9468")
    return sketch.finish()


@sprites(1)
def _moon() -> Image:
    sketch = Sketch((48, 48))
    sketch.circle((24, 24), 22, THEME.accent)
    sketch.circle((35, 17), 18, "#00000000")
    return sketch.finish()
