"""A board picture, layer by layer. Each game adds its map and its own pieces."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, Generic, NamedTuple, TypeVar

from PIL.Image import Image

from engines.contagion.events import Moved, Outbreak
from engines.contagion.view import ContagionView
from engines.core.events import Event
from engines.core.moves import Seat, Words
from renderers.art.cache import drawn_once
from renderers.art.collage import Collage, Placed, place
from renderers.art.seats import SEAT_COLOURS
from renderers.art.sketch import Box, Point
from renderers.art.sprite import Sprite, sprites, stamp
from renderers.contagion.picture import arrows, pieces
from renderers.contagion.picture.badges import Sign, badge, small_badge, step
from renderers.contagion.picture.free_space import FreeSpace, box_around
from renderers.contagion.picture.inks import print_line
from renderers.contagion.picture.layout import Layout
from renderers.contagion.picture.marks import HIGHLIGHTS, Mark, common_mark, pawns_before
from renderers.contagion.picture.names import Icon, beside, nameplate
from renderers.contagion.picture.panels import Panels
from renderers.contagion.picture.shapes import plate
from renderers.contagion.picture.theme import INFECTION, INK, OUTBREAK, Theme
from renderers.contagion.picture.tracks import draw_tracks
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice

V = TypeVar("V", bound=ContagionView)

_KEY: tuple[Sign, ...] = ("infected", "epidemic", "outbreak", "treated", "spared")


class Piece(NamedTuple):
    """Something that stands as near to its place as there is room."""

    place: Point
    sprite: Sprite


class BoardPicture(ABC, Generic[V]):
    """Made for one drawing, and thrown away."""

    layout: ClassVar[Layout]
    theme: ClassVar[Theme]
    key_at: ClassVar[Point]
    verdict_at: ClassVar[Point]

    def __init__(self, voice: Voice, view: V, overlay: Overlay) -> None:
        self.voice, self.view, self.overlay = voice, view, overlay
        self.free_space = FreeSpace(
            self.layout.frame, [self.layout.points[c] for c in self.layout.board.cities]
        )
        self._on_top: list[Placed] = []

    @abstractmethod
    def ground(self) -> Collage:
        """A fresh picture of the map, with whatever lies flat on it."""

    @abstractmethod
    def own_pieces(self) -> list[Piece]: ...

    @abstractmethod
    def panel_boxes(self) -> list[Box]:
        """Where each seat's panel goes."""

    def own_mark(self, event: Event) -> Mark | None:
        return None

    def icon(self, city: str) -> Icon | None:
        return None

    def on_board(self) -> list[Seat]:
        return list(self.view.seats)

    def active(self) -> Seat | None:
        return None if self.view.result else self.view.turn

    def eradicated(self) -> Words:
        return ()

    def stored(self) -> Mapping[Seat, str]:
        return {}

    def draw(self) -> Collage:
        picture = self.ground()
        recent = [m for m in dict.fromkeys(self._marks(self.overlay.recent)) if isinstance(m, Mark)]
        self._draw_journeys(picture)
        self._ring_candidates(picture)
        self._pin_key()
        self._pin_cities(recent)
        standing = [*self._pieces(recent)]
        spots = self.free_space.find_all((home, sprite.size) for home, sprite in standing)
        for (home, sprite), spot in zip(standing, spots, strict=True):
            picture.line(home, spot, self.theme.text, 5)
            self.put_on_top(sprite, spot)
        picture.add(self._on_top)
        draw_tracks(picture, self.theme, self.voice, self.view, self.eradicated())
        panels = Panels(self.theme, self.layout.board, self.voice, self.view)
        panels.draw(picture, self.panel_boxes(), self.active(), self.stored())
        return picture

    def pin(self, sprite: Sprite, at: Point) -> None:
        """Put something on top of the map, where no piece may then stand."""
        self.free_space.take(at, sprite.size)
        self._on_top.append(place(sprite, at))

    def put_on_top(self, sprite: Sprite, at: Point, anchor: str = "mm") -> None:
        """Put something above the arrows, in room that is already taken."""
        self._on_top.append(place(sprite, at, anchor))

    def _marks(self, happened: tuple[Event, ...]) -> Iterator[Mark | Moved]:
        pawns = pawns_before(self.view, happened)
        for event in happened:
            if isinstance(event, Moved):
                pawns[event.seat] = event.city
                yield event
            elif mark := self.own_mark(event) or common_mark(event, pawns):
                yield mark

    def _draw_journeys(self, picture: Collage) -> None:
        for event in self.overlay.recent:
            if isinstance(event, Moved):
                for leg in self.layout.legs(event.origin, event.city):
                    arrows.arrow(picture, *leg, SEAT_COLOURS[event.seat - 1], dotted=True)
            elif isinstance(event, Outbreak):
                for neighbour in self.layout.board.neighbours[event.city]:
                    for leg in self.layout.legs(event.city, neighbour):
                        arrows.ray(picture, *leg, OUTBREAK)
        for event in self.overlay.plan:
            if isinstance(event, Moved):
                for leg in self.layout.legs(event.origin, event.city):
                    head = arrows.arrow(picture, *leg, self.theme.choice, dotted=False)
                    self.free_space.avoid(head, (22, 22))

    def _own_cubes(self, city: str) -> int:
        return self.view.cubes.get(city, {}).get(self.layout.board.colour[city], 0)

    def _ring_candidates(self, picture: Collage) -> None:
        for city in self.layout.board.cities.keys() & self.overlay.candidates:
            picture.stamp(pieces.ring(self.theme, self._own_cubes(city)), self.layout.points[city])

    def _pin_cities(self, recent: list[Mark]) -> None:
        lit = {m.place: fill for sign, fill in HIGHLIGHTS.items() for m in recent if m.sign == sign}
        for city in self.layout.board.cities:
            look = self._own_cubes(city), self.voice.name(city), lit.get(city), self.icon(city)
            placed, boxes = _city_and_name(self.layout, self.theme, city, *look)
            self._on_top += placed
            self.free_space.taken += boxes

    def _pin_key(self) -> None:
        x, y = self.key_at
        for row, sign in enumerate(_KEY):
            words = print_line(self.voice(f"key-{sign}"), 16, self.theme.faint)
            self.pin(small_badge(sign, 22), (x, y + 25 * row))
            self.pin(words, (x + 16 + words.width / 2, y + 25 * row))
        if result := self.view.result:
            verdict = self.voice("verdict-won" if result.winners else "verdict-lost")
            self.pin(_banner(verdict, INFECTION if result.winners else OUTBREAK), self.verdict_at)

    def _pieces(self, recent: list[Mark]) -> Iterator[Piece]:
        """Every piece, the most important first, since earlier ones get the nearer spots."""
        view, points = self.view, self.layout.points
        for seat in sorted(self.on_board(), key=lambda seat: seat != self.active()):
            yield Piece(points[view.seats[seat].city], pieces.pawn(seat, seat == self.active()))
        for city, counts in view.cubes.items():
            for colour, count in counts.items():
                if colour != self.layout.board.colour[city]:
                    yield Piece(points[city], pieces.strays(self.theme, colour, count))
        yield from self.own_pieces()
        for number, mark in enumerate(self._marks(self.overlay.plan), 1):
            if isinstance(mark, Moved):
                leg = self.layout.legs(mark.origin, mark.city)[-1]
                yield Piece(arrows.along(*leg, 0.5), step(number, None))
            else:
                yield Piece(points[mark.place], step(number, mark.sign))
        yield from (Piece(points[mark.place], badge(mark.sign)) for mark in recent)


@drawn_once(2048)
def _city_and_name(
    layout: Layout,
    theme: Theme,
    city: str,
    cubes: int,
    name: str,
    highlight: str | None,
    icon: Icon | None,
) -> tuple[list[Placed], list[Box]]:
    """The two sprites in their places, and the room that they take."""
    at, footprint = layout.points[city], pieces.FOOTPRINTS[cubes]
    label = nameplate(theme, name, highlight, icon)
    label_at = beside(at, footprint, layout.sides[city], label.size)
    marker = pieces.city(theme, layout.board.colour[city], cubes)
    boxes = [box_around(at, footprint), box_around(label_at, label.size)]
    return [place(marker, at), place(label, label_at)], boxes


@sprites(4)
def _banner(text: str, fill: str) -> Image:
    words = print_line(text, 44, INK)
    banner = plate((words.width + 48, 66), fill, INK).image()
    stamp(banner, words, (banner.width / 2, banner.height / 2))
    return banner
