"""The middle of the table: the draft's cards, or the decks, the pathogen and the outings."""

from collections import Counter
from functools import cached_property

from engines.core.moves import Seat
from engines.immune import events
from renderers.art.sketch import Point
from renderers.immune.picture import things
from renderers.immune.picture.cards import COLOURS
from renderers.immune.picture.layout import CHOICE, MARGIN, PALE, PANEL, TABLE_WIDTH, Band, Grid
from renderers.immune.picture.pen import INK, WHITE
from renderers.immune.picture.sprites import plaque, seat_disc, token

_HEADING = 62
_FACE_UP_WIDTH = 172
_FEW_CARDS = 5
_SHADE = "#18202e88"


class DraftPool(Band):
    grid = Grid(200, columns=5, gap=26)

    @property
    def height(self) -> int:
        return _HEADING + self.grid.span(len({*self.view.pool}))[1] + MARGIN

    def _paint(self) -> None:
        grid, pool, middle = self.grid, Counter(self.view.pool), self.width / 2
        self.write(
            self.voice("label-draft"), (middle, 22), 38, WHITE, width=self.width - 2 * MARGIN
        )
        corners = grid.corners((middle - grid.span(len(pool))[0] // 2, _HEADING), len(pool))
        for (card, count), corner in zip(pool.items(), corners, strict=True):
            self.lay(card, grid.width, corner, count)


class Centre(Band):
    grid = Grid(132, columns=3, gap=16)
    """The outings."""

    @property
    def height(self) -> int:
        return 228

    def _paint(self) -> None:
        view = self.view
        self._pile("pathogens", view.pathogens_left, MARGIN)
        self._pile("adaptive", view.adaptive_left, MARGIN + 134)
        last = self.last_outing
        if view.face_up:
            self._attack(view.turn, view.face_up, view.target)
        elif last:
            self._show_verdict(last)
        left = TABLE_WIDTH - MARGIN - 6 - self.grid.span(3)[0]
        self._outings((left, 6 if last else 28), 198)

    @cached_property
    def last_outing(self) -> events.WentOut | None:
        """It shows until the next pathogen is turned up."""
        outings = [event for event in self.overlay.recent if isinstance(event, events.WentOut)]
        return outings[-1] if outings and not self.view.face_up else None

    def verdict(self, outing: events.WentOut) -> str:
        return self.voice("label-hit" if outing.pick == outing.guess else "label-miss")

    def _pile(self, section: str, count: int, x: int) -> None:
        ink = INK if section == "adaptive" else WHITE
        for offset in (8, 0) if count > _FEW_CARDS else (0,):
            back = plaque((114, 150), COLOURS[section], 12, WHITE, 3)
            self.put(back, (x + offset, 34 + offset), "lt")
        self.write(str(count), (x + 57, 96), 54, ink, width=96)
        self.write(self.voice(f"label-{section}"), (x + 57, 154), 20, ink, width=100)

    def _attack(self, attacker: Seat, pathogen: str, target: Seat | None) -> None:
        self.lay(pathogen, _FACE_UP_WIDTH, (466, 2))
        self.put(seat_disc(attacker, 72), (356, 100))
        for x in (430, 674):
            self.put(token(things.arrow, 44), (x, 100))
        if not target:
            self.put(plaque((72, 72), PANEL, 36, PALE, 3), (748, 100))
            self.write("?", (748, 100), 46, PALE)
            return
        self.put(seat_disc(target, 72), (748, 100))
        for x, chosen in ((368, self.view.guessed), (736, self.view.picked)):
            label = self.voice("label-chosen" if chosen else "label-choosing")
            self.put(plaque((140, 40), things.GREEN if chosen else PANEL, 20), (x, 170))
            self.write(label, (x, 170), 22, WHITE, width=124)

    def _show_verdict(self, outing: events.WentOut) -> None:
        self.write(self.voice("label-last-outing"), (552, 36), 24, PALE)
        self.put(seat_disc(outing.other, 72), (470, 104))
        self.put(token(things.arrow, 44), (552, 104))
        self.put(seat_disc(outing.seat, 72), (634, 104))
        self.write(self.verdict(outing), (552, 178), 38, WHITE)

    def _outings(self, origin: Point, discs: float) -> None:
        """Once a pick and a guess are revealed, each seat's disc stands `discs` down its choice."""
        outings, last, grid = self.view.deck.open_outings(None), self.last_outing, self.grid
        struck = last.struck if last else self.view.struck
        choices = ((last.other, last.guess), (last.seat, last.pick)) if last else ()
        for outing, (x, y) in zip(outings, grid.corners(origin, len(outings)), strict=True):
            halo = CHOICE if outing in self.overlay.candidates else None
            self.lay(outing, grid.width, (x, y), halo=halo)
            middle = x + grid.width / 2
            if outing == struck:
                self.put(plaque((grid.width, grid.height), _SHADE, 12), (x, y), "lt")
                self.put(token(things.barred, 80), (middle, y + grid.width * 0.38))
                self.note("struck")
            seats = [seat for seat, choice in choices if choice == outing]
            for index, seat in enumerate(seats):
                across = 52 * index - 26 * (len(seats) - 1)
                self.put(seat_disc(seat, 48), (middle + across, y + discs))
