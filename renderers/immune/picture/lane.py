"""One seat's part of the table."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from engines.core.moves import Seat
from engines.immune import events
from engines.immune.seat import WINNING_PAIRS, WINNING_QOL
from engines.immune.view import ImmuneView
from renderers.art.cache import drawn_once
from renderers.art.seats import SEAT_COLOURS
from renderers.art.sketch import Point, Sketch
from renderers.art.sprite import Sprite
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.immune.picture import things
from renderers.immune.picture.cards import COLOURS
from renderers.immune.picture.layout import (
    CHOICE,
    FELT,
    MARGIN,
    PALE,
    PANEL,
    TABLE_WIDTH,
    Band,
    Grid,
)
from renderers.immune.picture.pen import INK, WHITE, Pen, mix
from renderers.immune.picture.sprites import emblem, plaque, seat_disc, token

_ROW = Grid(128, columns=7, gap=12)
_ROW_LEFT = 286
_RIGHT = TABLE_WIDTH - 2 * MARGIN
_CHIP_HEIGHT = 40
_LEFT = 2 * MARGIN
_GAUGE_WIDTH = 240


class Condition(NamedTuple):
    """How a seat is doing, as its banner says it."""

    kind: str
    text: str
    icon: Callable[[Pen], None] | None
    fill: str
    ink: str


class SeatBand(Band):
    def __init__(self, voice: Voice, view: ImmuneView, overlay: Overlay, seat: Seat) -> None:
        super().__init__(voice, view, overlay)
        self.seat, self.player = seat, view.seats[seat]

    def _panel(self) -> None:
        """Draw the seat's panel. The active seat's is edged in its colour."""
        active = self.seat == self.view.turn and not self.view.result
        edge = SEAT_COLOURS[self.seat - 1] if active else PANEL
        if str(self.seat) in self.overlay.candidates:
            edge = CHOICE
            self.note("choice")
        elif active:
            self.note("turn")
        top, side, bottom = _panel_slices(edge, self.width)
        self.put(top, (MARGIN, 0), "lt")
        for y in range(top.height, self.height - bottom.height, side.height):
            self.put(side, (MARGIN, y), "lt")
        self.put(bottom, (MARGIN, self.height), "lb")

    def _open_hand(self, left: int, y: int, newest: str | None = None) -> None:
        held = Counter(self.view.open_hand(self.seat))
        step = min(256, (_RIGHT - left) // max(1, len(held)))
        for index, (card, count) in enumerate(held.items()):
            x, colour = left + index * step, COLOURS[self.view.deck.section[card]]
            if card == newest:
                self.put(plaque((step, _CHIP_HEIGHT + 8), WHITE, 15), (x - 4, y), "lm")
                self.note("latest")
            chip = plaque((step - 8, _CHIP_HEIGHT), mix(colour, WHITE, 0.85), 12, colour, 3)
            self.put(chip, (x, y), "lm")
            self.put(emblem(self.deck_key, card, 30), (x + 24, y))
            name = self.voice.name(card)
            name = self.voice("copies", name=name, count=count) if count > 1 else name
            self.write(name, (x + 44, y), 20, INK, "lm", width=max(1, step - 62))

    def condition(self) -> Condition:
        view, voice, player = self.view, self.voice, self.player
        if view.result and self.seat in view.result.winners:
            return Condition("winner", voice("label-winner"), things.trophy, things.GOLD, INK)
        if self.seat in view.about_to_win:
            text = voice("label-about-to-win")
            return Condition("about-to-win", text, things.flag, things.GOLD, INK)
        if player.hospital:
            text = voice("label-hospital")
            return Condition("hospital", text, things.hospital, things.BLUE, WHITE)
        if player.uncured:
            toxicity = player.toxicity(view.deck)
            text, fill = voice("label-due", toxicity=toxicity), things.RED if toxicity else FELT
            return Condition("toxicity", text, things.skull, fill, WHITE)
        return Condition("healthy", voice("label-healthy"), None, FELT, PALE)

    def _banner(self, start: Point, size: tuple[int, int], letters: int) -> None:
        """`start` is the middle of its left edge."""
        (x, y), (width, _), state = start, size, self.condition()
        indent = 48 if state.icon else 0
        self.put(plaque(size, state.fill, 14), start, "lm")
        if state.icon:
            self.put(token(state.icon, 36), (x + 28, y))
        middle = (x + (width + indent) / 2, y)
        self.write(state.text, middle, letters, state.ink, width=width - indent - 14)
        self.named.add(state.kind)

    def _lay_stacks(self, stacks: Sequence[str], grid: Grid, origin: Point) -> None:
        player = self.player
        for pathogen, corner in zip(stacks, grid.corners(origin, len(stacks)), strict=True):
            paired = player.cured.get(pathogen) or player.covered.get(pathogen)
            count = player.row[pathogen]
            self.lay(pathogen, grid.width, corner, count, self.halo(pathogen), paired)

    def halo(self, pathogen: str) -> str | None:
        """The ring round a stack that may be chosen, or round the one that changed last."""
        if self.seat == self.view.turn and pathogen in self.overlay.candidates:
            return CHOICE
        return WHITE if pathogen == self._latest else None

    @cached_property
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
        self._banner((_LEFT, 203), (_GAUGE_WIDTH, 54), 32)
        stacks = sorted(self.player.row, key=self.player.cured.__contains__)
        self._lay_stacks(stacks, _ROW, (_ROW_LEFT, 14))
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


@drawn_once(16)
def _panel_slices(edge: str, table: int) -> tuple[Sprite, Sprite, Sprite]:
    """A panel's top, a piece of its middle and its bottom, which make one of any height."""
    width, slice_height = table - 2 * MARGIN, 20
    sketch = Sketch((width, 3 * slice_height), FELT, scale=3)
    sketch.rectangle((0, 0, width - 0.4, 3 * slice_height - 0.4), PANEL, edge, 5, radius=18)
    panel = sketch.finish()
    top, side, bottom = (
        Sprite(panel.crop((0, y, width, y + slice_height)))
        for y in range(0, panel.height, slice_height)
    )
    return top, side, bottom
