"""The middle of the table: the draft's cards, or the decks, the pathogen and the outings."""

from collections import Counter

from engines.core.moves import Seat
from engines.immune import events
from renderers.immune.picture import things
from renderers.immune.picture.cards import COLOURS
from renderers.immune.picture.hand import REMEDY_WIDTH
from renderers.immune.picture.layout import MARGIN, PALE, PANEL, TABLE_WIDTH, Band, Grid
from renderers.immune.picture.pen import INK, WHITE
from renderers.immune.picture.sprites import plaque, seat_disc, token

_POOL = Grid(REMEDY_WIDTH, columns=5, gap=26)
_HEADING = 62
_OUTINGS = Grid(132, columns=3, gap=16)
_FACE_UP_WIDTH = 172
_FEW_CARDS = 5
_SHADE = "#18202e88"


class DraftPool(Band):
    @property
    def height(self) -> int:
        return _HEADING + _POOL.span(len({*self.view.pool}))[1] + MARGIN

    def _paint(self) -> None:
        self.write(self.voice("label-draft"), (TABLE_WIDTH / 2, 22), 38, WHITE)
        pool = Counter(self.view.pool)
        origin = ((TABLE_WIDTH - _POOL.span(len(pool))[0]) // 2, _HEADING)
        for (card, count), corner in zip(
            pool.items(), _POOL.corners(origin, len(pool)), strict=True
        ):
            self.lay(self.face(card, _POOL.width), corner, count)


class Centre(Band):
    @property
    def height(self) -> int:
        return 228

    def _paint(self) -> None:
        view = self.view
        self._pile("pathogens", view.pathogens_left, MARGIN)
        self._pile("adaptive", view.adaptive_left, MARGIN + 134)
        last = None if view.face_up else self._last_outing()
        if view.face_up:
            self._attack(view.turn, view.face_up, view.target)
        elif last:
            self._verdict(last)
        self._outings(last)

    def _last_outing(self) -> events.WentOut | None:
        outings = [event for event in self.overlay.recent if isinstance(event, events.WentOut)]
        return outings[-1] if outings else None

    def _pile(self, section: str, count: int, x: int) -> None:
        ink = INK if section == "adaptive" else WHITE
        for offset in (8, 0) if count > _FEW_CARDS else (0,):
            back = plaque((114, 150), COLOURS[section], 12, WHITE, 3)
            self.put(back, (x + offset, 34 + offset), "lt")
        self.write(str(count), (x + 57, 96), 54, ink, width=96)
        self.write(self.voice(f"label-{section}"), (x + 57, 154), 20, ink, width=100)

    def _attack(self, attacker: Seat, pathogen: str, target: Seat | None) -> None:
        self.lay(self.face(pathogen, _FACE_UP_WIDTH), (466, 2))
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

    def _verdict(self, outing: events.WentOut) -> None:
        self.write(self.voice("label-last-outing"), (552, 36), 24, PALE)
        self.put(seat_disc(outing.other, 72), (470, 104))
        self.put(token(things.arrow, 44), (552, 104))
        self.put(seat_disc(outing.seat, 72), (634, 104))
        verdict = "label-hit" if outing.pick == outing.guess else "label-miss"
        self.write(self.voice(verdict), (552, 178), 38, WHITE)

    def _outings(self, last: events.WentOut | None) -> None:
        """Once a pick and a guess are revealed, each seat's disc stands under its choice."""
        outings = self.view.deck.open_outings(None)
        struck = last.struck if last else self.view.struck
        choices = ((last.other, last.guess), (last.seat, last.pick)) if last else ()
        origin = (TABLE_WIDTH - MARGIN - 6 - _OUTINGS.span(len(outings))[0], 6 if last else 28)
        for outing, (x, y) in zip(outings, _OUTINGS.corners(origin, len(outings)), strict=True):
            halo = things.GOLD if outing in self.overlay.candidates else None
            self.lay(self.face(outing, _OUTINGS.width), (x, y), halo=halo)
            middle = x + _OUTINGS.width / 2
            if outing == struck:
                self.put(plaque((_OUTINGS.width, _OUTINGS.height), _SHADE, 12), (x, y), "lt")
                self.put(token(things.cross, 92), (middle, y + 50))
            seats = [seat for seat, choice in choices if choice == outing]
            for index, seat in enumerate(seats):
                self.put(seat_disc(seat, 48), (middle + 52 * index - 26 * (len(seats) - 1), 204))
