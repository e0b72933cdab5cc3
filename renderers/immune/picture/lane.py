"""One seat's part of the table."""

from collections import Counter
from collections.abc import Callable

from engines.core.moves import Seat
from engines.immune import events
from engines.immune.seat import WINNING_PAIRS, WINNING_QOL
from engines.immune.view import ImmuneView
from renderers.art.cache import drawn_once
from renderers.art.seats import SEAT_COLOURS
from renderers.art.sketch import Sketch
from renderers.art.sprite import Sprite
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.immune.picture import things
from renderers.immune.picture.cards import COLOURS
from renderers.immune.picture.layout import FELT, MARGIN, PALE, PANEL, TABLE_WIDTH, Band, Grid
from renderers.immune.picture.pen import INK, WHITE, Pen, mix
from renderers.immune.picture.sprites import emblem, plaque, seat_disc, token

_ROW = Grid(128, columns=7, gap=12)
_ROW_LEFT = 286
_RIGHT = TABLE_WIDTH - 2 * MARGIN
_CHIP_HEIGHT = 40
_LEFT = 2 * MARGIN
_GAUGE_WIDTH = 240


class SeatBand(Band):
    def __init__(self, voice: Voice, view: ImmuneView, overlay: Overlay, seat: Seat) -> None:
        super().__init__(voice, view, overlay)
        self.seat, self.player = seat, view.seats[seat]

    def _panel(self) -> None:
        """Draw the seat's panel. The active seat's is edged in its colour."""
        active = self.seat == self.view.turn and not self.view.result
        edge = SEAT_COLOURS[self.seat - 1] if active else PANEL
        if str(self.seat) in self.overlay.candidates:
            edge = things.GOLD
        top, side, bottom = _panel_slices(edge)
        self.put(top, (MARGIN, 0), "lt")
        for y in range(top.height, self.height - bottom.height, side.height):
            self.put(side, (MARGIN, y), "lt")
        self.put(bottom, (MARGIN, self.height), "lb")

    def _open_hand(self, left: int, y: int, newest: str | None = None) -> None:
        held = Counter(self.view.open_hand(self.seat))
        step = min(256, (_RIGHT - left) // max(1, len(held)))
        for index, (card, count) in enumerate(held.items()):
            x, colour = left + index * step, COLOURS[self.view.deck.section[card]]
            edge = things.GOLD if card == newest else colour
            chip = plaque((step - 8, _CHIP_HEIGHT), mix(colour, WHITE, 0.85), 12, edge, 3)
            self.put(chip, (x, y), "lm")
            self.put(emblem(self.deck_key, card, 30), (x + 24, y))
            name = self.voice.name(card)
            name = self.voice("copies", name=name, count=count) if count > 1 else name
            self.write(name, (x + 44, y), 20, INK, "lm", width=max(1, step - 62))


class DraftLane(SeatBand):
    @property
    def height(self) -> int:
        return 76

    def _paint(self) -> None:
        self._panel()
        self.put(seat_disc(self.seat, 56), (_LEFT, 38), "lm")
        picks = [event for event in self.overlay.recent if isinstance(event, events.Drafted)]
        newest = picks[-1].card if picks and picks[-1].seat == self.seat else None
        self._open_hand(_LEFT + 76, 38, newest)


class Lane(SeatBand):
    @property
    def height(self) -> int:
        return _ROW.span(len(self.player.row))[1] + _CHIP_HEIGHT + 36

    def _paint(self) -> None:
        self._panel()
        self._scores()
        self._condition()
        self._row()
        y = self.height - 12 - _CHIP_HEIGHT // 2
        self.put(plaque((180, _CHIP_HEIGHT), COLOURS["adaptive"], 12), (_ROW_LEFT, y), "lm")
        held = self.view.adaptive_held[self.seat]
        label = f"{self.voice('label-adaptive')} ×{held}"
        self.write(label, (_ROW_LEFT + 90, y), 22, INK, width=164)
        self._open_hand(_ROW_LEFT + 188, y)

    def _scores(self) -> None:
        player = self.player
        self.put(seat_disc(self.seat, 72), (_LEFT, 50), "lm")
        self.put(token(things.smiley, 36), (138, 38))
        self.write(self.voice("label-qol"), (138, 72), 18, PALE)
        self.write(str(player.qol), (_LEFT + _GAUGE_WIDTH, 50), 66, things.GOLD, "rm", width=104)
        step = _GAUGE_WIDTH // WINNING_QOL
        for index in range(WINNING_QOL):
            notch = plaque((step - 3, 20), things.GOLD if index < player.qol else FELT, 3)
            self.put(notch, (_LEFT + index * step, 108), "lm")
        self.write(self.voice("label-cured"), (_LEFT, 146), 18, PALE, "lm", width=58)
        for index in range(WINNING_PAIRS):
            pip = things.tick if index < len(player.cured) else things.empty_tick
            self.put(token(pip, 34), (_LEFT + 78 + 36 * index, 146))

    def _condition(self) -> None:
        view, toxicity = self.view, self.player.toxicity(self.view.deck)
        if view.result and self.seat in view.result.winners:
            self._banner(self.voice("label-winner"), things.star, things.GOLD, INK)
        elif self.seat in view.about_to_win:
            self._banner(self.voice("label-about-to-win"), things.star, things.GOLD, INK)
        elif self.player.hospital:
            self._banner(self.voice("label-hospital"), things.hospital, things.BLUE, WHITE)
        elif self.player.uncured:
            fill = things.RED if toxicity else FELT
            self._banner(self.voice("label-due", toxicity=toxicity), things.skull, fill, WHITE)
        else:
            self._banner(self.voice("label-healthy"), things.tick, FELT, PALE)

    def _banner(self, text: str, icon: Callable[[Pen], None], fill: str, ink: str) -> None:
        self.put(plaque((_GAUGE_WIDTH, 54), fill, 14), (_LEFT, 203), "lm")
        self.put(token(icon, 36), (_LEFT + 28, 203))
        self.write(text, (_LEFT + 144, 203), 32, ink, width=178)

    def _row(self) -> None:
        """Uncured stacks come first. The one that changed last is ringed."""
        player, latest = self.player, self._latest()
        stacks = sorted(player.row, key=player.cured.__contains__)
        for pathogen, corner in zip(
            stacks, _ROW.corners((_ROW_LEFT, 14), len(stacks)), strict=True
        ):
            offered = self.seat == self.view.turn and pathogen in self.overlay.candidates
            halo = things.GOLD if offered else WHITE if pathogen == latest else None
            paired = player.cured.get(pathogen) or player.covered.get(pathogen)
            self.lay(self.face(pathogen, _ROW.width, paired), corner, player.row[pathogen], halo)

    def _latest(self) -> str | None:
        for event in reversed(self.overlay.recent):
            match event:
                case (
                    events.Caught(seat, pathogen)
                    | events.Cured(seat, pathogen)
                    | events.Covered(seat, pathogen)
                    | events.Disinfected(seat, pathogen)
                    | events.Exchanged(seat, _, pathogen)
                ) if seat == self.seat:
                    return pathogen
        return None


@drawn_once(8)
def _panel_slices(edge: str) -> tuple[Sprite, Sprite, Sprite]:
    """A panel's top, a piece of its middle and its bottom, which make one of any height."""
    width, slice_height = TABLE_WIDTH - 2 * MARGIN, 20
    sketch = Sketch((width, 3 * slice_height), FELT, scale=3)
    sketch.rectangle((0, 0, width - 0.4, 3 * slice_height - 0.4), PANEL, edge, 5, radius=18)
    panel = sketch.finish()
    top, side, bottom = (
        Sprite(panel.crop((0, y, width, y + slice_height)))
        for y in range(0, panel.height, slice_height)
    )
    return top, side, bottom
