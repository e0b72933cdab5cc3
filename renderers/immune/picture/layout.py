"""The colours and small pieces that the table and the hand share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import ceil
from typing import ClassVar, NamedTuple

from engines.immune.deck import Deck
from engines.immune.view import ImmuneView
from renderers.art.collage import Placed, place
from renderers.art.lettering import lettering
from renderers.art.palette import Palette
from renderers.art.sketch import Point
from renderers.art.sprite import Sprite
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.immune.picture.cards import HEIGHT, Face, card_face, remedies_shown
from renderers.immune.picture.pen import INK, WHITE
from renderers.immune.picture.sprites import DeckKey, plaque

TABLE_WIDTH = 1280
MARGIN = 14
FELT = "#18202e"
PANEL = "#283349"
PALE = "#aeb9cf"
CHOICE = "#19e6d2"
PALETTE = Palette.load("renderers.immune.picture")


class Grid(NamedTuple):
    """Cards in lines."""

    width: int
    columns: int
    gap: int
    footing: int = 0
    """More room below each line."""

    @property
    def height(self) -> int:
        return round(self.width * HEIGHT)

    def span(self, count: int) -> tuple[int, int]:
        """The room that so many cards take: at least one full line."""
        lines = max(1, ceil(count / self.columns))
        across = self.columns * (self.width + self.gap)
        return across - self.gap, lines * (self.height + self.gap + self.footing) - self.gap

    def corners(self, origin: Point, count: int) -> Iterator[Point]:
        for index in range(count):
            line, column = divmod(index, self.columns)
            x = origin[0] + column * (self.width + self.gap)
            yield x, origin[1] + line * (self.height + self.gap + self.footing)


def laid(face: Sprite, corner: Point, count: int = 1, halo: str | None = None) -> Iterator[Placed]:
    """A card, with a ring round it and the number of its copies."""
    x, y = corner
    if halo:
        yield place(plaque((face.width + 12, face.height + 12), halo, 18), (x - 6, y - 6), "lt")
    yield place(face, corner, "lt")
    if count > 1:
        at = (x + face.width - 21, y + 15)
        yield place(plaque((52, 36), INK, 18, WHITE, 2), at)
        yield place(lettering(f"×{count}", 25, WHITE, width=46), at)


def marks_on(deck: Deck, pathogen: str, paired: str | None) -> Iterator[str]:
    """The kinds of mark on a pathogen's card."""
    yield "symbol"
    if paired:
        yield "cured" if paired in deck.cures[pathogen] else "covered"
    else:
        yield "toxicity"
        if not deck.pathogen[pathogen].disinfectable:
            yield "resistant"
    if any(deck.section[card] == "vaccines" for card in remedies_shown(deck, pathogen, paired)):
        yield "vaccine"


class Band(ABC):
    """A strip across the table. Its measures start at its own top."""

    width: ClassVar[int] = TABLE_WIDTH
    gap: ClassVar[int] = MARGIN
    """The room below it."""

    def __init__(self, voice: Voice, view: ImmuneView, overlay: Overlay) -> None:
        self.voice, self.view, self.overlay = voice, view, overlay
        self.sprites: list[Placed] = []
        self.marks: set[str] = set()
        """The kinds of mark that it has, for the legend."""
        self.named: set[str] = set()
        """Those that it shows beside their own names, which the legend need not repeat."""

    @property
    @abstractmethod
    def height(self) -> int: ...

    @abstractmethod
    def _paint(self) -> None: ...

    def lay_out(self, top: int, deck_key: DeckKey) -> None:
        self._top, self.deck_key = top, deck_key
        self._paint()

    def note(self, *kinds: str | None, halo: str | None = None) -> None:
        ring = halo and ("choice" if halo == CHOICE else "latest")
        self.marks.update(filter(None, (*kinds, ring)))

    def put(self, sprite: Sprite, at: Point, anchor: str = "mm") -> None:
        self.sprites.append(place(sprite, (at[0], at[1] + self._top), anchor))

    def write(
        self, text: str, at: Point, size: int, fill: str, anchor: str = "mm", width: int = 0
    ) -> None:
        self.put(lettering(text, size, fill, width=width), at, anchor)

    def lay(
        self,
        card: str,
        width: int,
        corner: Point,
        count: int = 1,
        halo: str | None = None,
        paired: str | None = None,
    ) -> None:
        face = card_face(Face(self.deck_key, card, self.voice.language, width, paired))
        self.sprites += laid(face, (corner[0], corner[1] + self._top), count, halo)
        deck = self.view.deck
        self.note(*(marks_on(deck, card, paired) if card in deck.pathogen else ()), halo=halo)
