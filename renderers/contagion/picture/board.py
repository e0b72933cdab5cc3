"""A board picture, layer by layer. Each game adds its map and its own pieces."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import ClassVar, Generic, NamedTuple, TypeVar

from engines.contagion.board import CUBES_A_CITY, FATAL_OUTBREAKS
from engines.contagion.events import EpidemicStruck, Moved, Outbreak
from engines.contagion.halt import Halt
from engines.contagion.verb import Consent
from engines.contagion.view import ContagionView
from engines.core.events import Event
from engines.core.moves import Seat, Words
from renderers.art.cache import drawn_once
from renderers.art.collage import Backdrop, Collage, Placed, place
from renderers.art.seats import SEAT_COLOURS
from renderers.art.sketch import Box, Point
from renderers.art.sprite import Sprite
from renderers.art.window import Window, choose_window, overlap, union
from renderers.contagion.picture import arrows, pieces
from renderers.contagion.picture.badges import badge, step, verdict
from renderers.contagion.picture.close_up import FORMATS, CloseUp
from renderers.contagion.picture.free_space import FreeSpace, box_around, middle
from renderers.contagion.picture.key import Key, common_samples
from renderers.contagion.picture.layout import Layout
from renderers.contagion.picture.marks import (
    HIGHLIGHTS,
    Mark,
    common_mark,
    pawns_before,
    subjects,
)
from renderers.contagion.picture.names import Icon, beside, nameplate
from renderers.contagion.picture.panels import Panels
from renderers.contagion.picture.theme import OUTBREAK, Theme
from renderers.contagion.picture.tracks import draw_tracks
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice

V = TypeVar("V", bound=ContagionView)

_ELBOW_ROOM = (104, 104)
"""What a close-up shows around a place, at the least."""
_CARD_VERBS = ("give", "take", "mail-correspondence")
"""The cities that these name are cards, and nobody goes there."""


class Piece(NamedTuple):
    """Something that stands as near to its place as there is room."""

    place: Point
    sprite: Sprite
    kind: str
    """Its entry in the legend."""


class BoardPicture(ABC, Generic[V]):
    """Made for one drawing, and thrown away."""

    layout: ClassVar[Layout]
    theme: ClassVar[Theme]
    atlas: ClassVar[Backdrop]
    verdict_at: ClassVar[Point]

    def __init__(self, voice: Voice, view: V, overlay: Overlay) -> None:
        self.voice, self.view, self.overlay = voice, view, overlay
        self.free_space = FreeSpace(
            self.layout.frame, [self.layout.points[c] for c in self.layout.board.cities]
        )
        self.key = Key(self.theme, voice, self.samples())
        self.window: Window | None = None
        """Once it is drawn as a close-up, the part of the map that is shown."""
        self._subjects = subjects(overlay.candidates)
        self._on_top: list[Placed] = []
        self._names: dict[str, Placed] = {}
        self._asides: list[Placed] = []
        self._extents = defaultdict[Point, list[Box]](list)
        """The room taken by what belongs to each place."""

    @abstractmethod
    def ground(self) -> Collage:
        """A fresh picture of the map, with whatever lies flat on it."""

    @abstractmethod
    def own_pieces(self) -> list[Piece]: ...

    @abstractmethod
    def panel_boxes(self) -> list[Box]:
        """Where each seat's panel goes."""

    def samples(self) -> dict[str, Sprite]:
        """Every kind of mark, in the legend's order. Its words are `key-<kind>`."""
        seat = self.overlay.focus or 1
        movers = [event.seat for event in self.overlay.recent if isinstance(event, Moved)]
        return common_samples(self.theme, seat, movers[-1] if movers else seat)

    def at_stake(self) -> Sequence[str]:
        """The places that the awaited decision is about, wherever the pawns stand."""
        task = self.view.agenda[0] if self.view.agenda else None
        if isinstance(task, Halt) and task.point == "shuffle":
            struck = (each.city for each in self.overlay.recent if isinstance(each, EpidemicStruck))
            return [*filter(None, struck)][-1:]
        if not isinstance(task, Consent) or task.words[0] in _CARD_VERBS:
            return ()
        return [word for word in task.words if word in self.layout.points]

    def own_mark(self, event: Event) -> Mark | None:
        return None

    def still_true(self, mark: Mark) -> bool:
        """False for a mark of something that has since gone again."""
        return True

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
        recent = [m for m in dict.fromkeys(self._marks(self.overlay.recent)) if isinstance(m, Mark)]
        picture = self._draw_map([mark for mark in recent if self.still_true(mark)])
        if self.overlay.focus and (window := self._window(self.overlay.focus, recent)):
            self.window = window
            picture.add(self._names_in(self.layout.parts(window)) + self._on_top)
            pawns = {seat: self.view.seats[seat].city for seat in self.on_board()}
            if pawns:
                self.key.note("pawn")  # The small map shows them all.
            close_up = CloseUp(self.layout, self.theme, self.voice, self.view, window)
            return close_up.draw(picture, self.atlas.palette, self.key, pawns, self.eradicated())
        picture.add([*self._names.values(), *self._on_top, *self._asides])
        draw_tracks(picture, self.theme, self.voice, self.view, self.eradicated())
        panels = Panels(self.theme, self.layout.board, self.voice, self.view)
        panels.draw(picture, self.panel_boxes(), self.active(), self.stored())
        if self.active():
            self.key.note("actions")
        self.key.draw_below_board(picture)
        return picture

    def pin(self, sprite: Sprite, at: Point) -> None:
        """Put something on top of the map, where no piece may then stand."""
        self.free_space.take(at, sprite.size)
        self._on_top.append(place(sprite, at))

    def pin_aside(self, sprite: Sprite, at: Point) -> None:
        """Pin something that belongs to no place, and that a close-up leaves out."""
        self.free_space.take(at, sprite.size)
        self.put_aside(sprite, at)

    def put_aside(self, sprite: Sprite, at: Point, anchor: str = "mm") -> None:
        """`pin_aside`, in room that is already taken."""
        self._asides.append(place(sprite, at, anchor))

    def _draw_map(self, recent: list[Mark]) -> Collage:
        """What lies flat. Names and pieces are given their places, but not yet laid."""
        picture = self.ground()
        self._draw_journeys(picture)
        self._ring_candidates(picture)
        self._pin_verdict()
        self._pin_cities(recent)
        self._frame_subjects(picture)
        standing = [*self._pieces(recent)]
        spots = self.free_space.find_all((piece.place, piece.sprite.size) for piece in standing)
        for (home, sprite, kind), spot in zip(standing, spots, strict=True):
            picture.line(home, spot, self.theme.text, 5)
            self._on_top.append(place(sprite, spot))
            self._extents[home].append(box_around(spot, sprite.size))
            self.key.note(kind, spot)
        for colour in self.view.cured:
            self.key.note("eradicated" if colour in self.eradicated() else "sealed")
        return picture

    def _window(self, seat: Seat, recent: list[Mark]) -> Window | None:
        """None if the places that matter are too far apart, or there are none."""
        layout, neighbours = self.layout, self.layout.board.neighbours
        standing = [self.view.seats[seat].city] if seat in self.on_board() else []
        home = self._subjects or standing
        offered = [mark for mark in self.overlay.candidates if mark in layout.points]
        planned = [city for _, mark in self.planned() for city in _places(mark)]
        pressing = [*offered, *self.at_stake(), *self.overlay.in_sight]
        needed = self._subjects or pressing or planned or home
        if not needed:
            return None
        burst = [mark.place for mark in recent if mark.sign == "outbreak"]
        wished = [
            *reversed(planned),
            *home,
            *(city for place in home for city in neighbours[place]),
            *(city for place in burst for city in (place, *neighbours[place])),
            *(mark.place for mark in reversed(recent)),
            *(city for city, cubes in self.view.cubes.items() if CUBES_A_CITY in cubes.values()),
        ]
        boxes, wishes = [*map(self._extent, needed)], map(self._extent, dict.fromkeys(wished))
        return choose_window(boxes, wishes, FORMATS, layout.frame, wraps=bool(layout.crossings))

    def _names_in(self, parts: Sequence[Window]) -> list[Placed]:
        """The end of a name, with no city beside it, would only puzzle."""
        spots = {city: box_around(self.layout.points[city], (12, 12)) for city in self._names}
        shown = (city for city, spot in spots.items() if any(overlap(spot, p) for p in parts))
        return [self._names[city] for city in shown]

    def _extent(self, place: str) -> Box:
        """A place with its name and its pieces; or a route with both its cities."""
        points = [self.layout.points[end] for end in place.split("_")]
        return union(b for at in points for b in (box_around(at, _ELBOW_ROOM), *self._extents[at]))

    def planned(self) -> Iterator[tuple[int, Mark | Moved]]:
        """The plan's marks, with the numbers that they show."""
        marks = [*self._marks(self.overlay.plan)]
        numbers = self.overlay.steps or accumulate(int(mark is not None) for mark in marks)
        return ((n, mark) for n, mark in zip(numbers, marks, strict=True) if mark)

    def _marks(self, happened: tuple[Event, ...]) -> Iterator[Mark | Moved | None]:
        """One for each event."""
        pawns = pawns_before(self.view, happened)
        for event in happened:
            if isinstance(event, Moved):
                pawns[event.seat] = event.city
                yield event
            else:
                yield self.own_mark(event) or common_mark(event, pawns)

    def _draw_journeys(self, picture: Collage) -> None:
        for event in self.overlay.recent:
            if isinstance(event, Moved):
                fill = SEAT_COLOURS[event.seat - 1]
                *leaving, arriving = self.layout.legs(event.origin, event.city)
                for leg in leaving:
                    arrows.trail(picture, *leg, fill)
                arrows.arrow(picture, *arriving, fill, dotted=True)
                for leg in (*leaving, arriving):
                    self.key.note("journey", *leg)
            elif isinstance(event, Outbreak) and event.count < FATAL_OUTBREAKS:
                # The last one ends the game before any cube spreads.
                for neighbour in self.layout.board.neighbours[event.city]:
                    for leg in self.layout.legs(event.city, neighbour):
                        arrows.ray(picture, *leg, OUTBREAK)
                        self.key.note("spread", *leg)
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
            self.key.note("choice", self.layout.points[city])

    def _frame_subjects(self, picture: Collage) -> None:
        """Round each city and its name, which must have their places."""
        for at in (self.layout.points[city] for city in self._subjects):
            left, top, right, bottom = box = union(self._extents[at])
            size = round(right - left) + 20, round(bottom - top) + 20
            picture.stamp(pieces.frame(self.theme, size), middle(box))
            self.free_space.avoid(middle(box), size)
            self._extents[at].append(box_around(middle(box), size))
            self.key.note("subject", at)

    def _pin_cities(self, recent: list[Mark]) -> None:
        lit = {m.place: fill for sign, fill in HIGHLIGHTS.items() for m in recent if m.sign == sign}
        for city in self.layout.board.cities:
            look = self._own_cubes(city), self.voice.name(city), lit.get(city), self.icon(city)
            marker, self._names[city], boxes = _city_and_name(self.layout, self.theme, city, *look)
            self._on_top.append(marker)
            self.free_space.taken += boxes
            self._extents[self.layout.points[city]] += boxes
        for city, counts in self.view.cubes.items():
            self.key.note("cube", self.layout.points[city])
            if CUBES_A_CITY in counts.values():
                self.key.note("three-cubes")  # A close-up's small map shows them all.

    def _pin_verdict(self) -> None:
        if result := self.view.result:
            self.pin_aside(verdict(self.voice, result), self.verdict_at)

    def _pieces(self, recent: list[Mark]) -> Iterator[Piece]:
        """Every piece, the most important first, since earlier ones get the nearer spots."""
        view, points = self.view, self.layout.points
        for seat in sorted(self.on_board(), key=lambda seat: seat != self.active()):
            pawn = pieces.pawn(seat, seat == self.active())
            yield Piece(points[view.seats[seat].city], pawn, "pawn")
        for city, counts in view.cubes.items():
            for colour, count in counts.items():
                if colour != self.layout.board.colour[city]:
                    yield Piece(points[city], pieces.strays(self.theme, colour, count), "cube")
        yield from self.own_pieces()
        for number, mark in self.planned():
            if isinstance(mark, Moved):
                leg = self.layout.legs(mark.origin, mark.city)[-1]
                yield Piece(arrows.along(*leg, 0.5), step(number, None), "plan")
            else:
                self.key.note(mark.sign, points[mark.place])
                yield Piece(points[mark.place], step(number, mark.sign), "plan")
        yield from (Piece(points[mark.place], badge(mark.sign), mark.sign) for mark in recent)


def _places(mark: Mark | Moved) -> Words:
    return (mark.origin, mark.city) if isinstance(mark, Moved) else (mark.place,)


@drawn_once(2048)
def _city_and_name(
    layout: Layout,
    theme: Theme,
    city: str,
    cubes: int,
    name: str,
    highlight: str | None,
    icon: Icon | None,
) -> tuple[Placed, Placed, list[Box]]:
    """The two sprites in their places, and the room that they take."""
    at, footprint = layout.points[city], pieces.FOOTPRINTS[cubes]
    label = nameplate(theme, name, highlight, icon)
    label_at = beside(at, footprint, layout.sides[city], label.size)
    marker = pieces.city(theme, layout.board.colour[city], cubes)
    boxes = [box_around(at, footprint), box_around(label_at, label.size)]
    return place(marker, at), place(label, label_at), boxes
