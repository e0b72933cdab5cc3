"""The colours and small pieces that the table and the hand share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from engines.immune.view import ImmuneView
from renderers.art.collage import Collage
from renderers.art.lettering import lettering
from renderers.art.palette import Palette
from renderers.art.sketch import Point
from renderers.art.sprite import Sprite
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.immune.picture.cards import HEIGHT, Face, card_face
from renderers.immune.picture.pen import INK, WHITE
from renderers.immune.picture.sprites import DeckKey, plaque

TABLE_WIDTH = 1280
MARGIN = 14
FELT = "#18202e"
PANEL = "#283349"
PALE = "#aeb9cf"
PALETTE = Palette.load("renderers.immune.picture")


class Grid(NamedTuple):
    """Cards in lines."""

    width: int
    columns: int
    gap: int

    @property
    def height(self) -> int:
        return round(self.width * HEIGHT)

    def span(self, count: int) -> tuple[int, int]:
        """The room that so many cards take: at least one full line."""
        lines = max(1, ceil(count / self.columns))
        across = self.columns * (self.width + self.gap)
        return across - self.gap, lines * (self.height + self.gap) - self.gap

    def corners(self, origin: Point, count: int) -> Iterator[Point]:
        for index in range(count):
            line, column = divmod(index, self.columns)
            x = origin[0] + column * (self.width + self.gap)
            yield x, origin[1] + line * (self.height + self.gap)


def lay_card(
    picture: Collage, face: Sprite, corner: Point, count: int = 1, halo: str | None = None
) -> None:
    x, y = corner
    if halo:
        picture.stamp(plaque((face.width + 12, face.height + 12), halo, 18), (x - 6, y - 6), "lt")
    picture.stamp(face, corner, "lt")
    if count > 1:
        at = (x + face.width - 26, y + 17)
        picture.stamp(plaque((58, 36), INK, 18, WHITE, 2), at)
        picture.stamp(lettering(f"×{count}", 24, WHITE, width=48), at)


class Band(ABC):
    """A strip across the table. Its measures start at its own top."""

    def __init__(self, voice: Voice, view: ImmuneView, overlay: Overlay) -> None:
        self.voice, self.view, self.overlay = voice, view, overlay

    @property
    @abstractmethod
    def height(self) -> int: ...

    @abstractmethod
    def _paint(self) -> None: ...

    def draw(self, picture: Collage, top: int, deck_key: DeckKey) -> None:
        self._picture, self._top, self.deck_key = picture, top, deck_key
        self._paint()

    def put(self, sprite: Sprite, at: Point, anchor: str = "mm") -> None:
        self._picture.stamp(sprite, (at[0], at[1] + self._top), anchor)

    def write(
        self, text: str, at: Point, size: int, fill: str, anchor: str = "mm", width: int = 0
    ) -> None:
        self.put(lettering(text, size, fill, width=width), at, anchor)

    def face(self, card: str, width: int, paired: str | None = None) -> Sprite:
        return card_face(Face(self.deck_key, card, self.voice.language, width, paired))

    def lay(self, face: Sprite, corner: Point, count: int = 1, halo: str | None = None) -> None:
        lay_card(self._picture, face, (corner[0], corner[1] + self._top), count, halo)
