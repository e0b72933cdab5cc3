"""The table laid out for a phone: the middle and one seat's row as cards, and each rival in brief.

No text is under 20 px, which is 10 px on a screen 360 px wide.
"""

from collections import Counter
from functools import cached_property
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from engines.immune.seat import WINNING_PAIRS, WINNING_QOL
from engines.immune.view import ImmuneView, Phase
from renderers.art.lettering import lettering
from renderers.art.sprite import Sprite, sprites, stamp
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.immune.picture import things
from renderers.immune.picture.cards import COLOURS
from renderers.immune.picture.centre import Centre, DraftPool
from renderers.immune.picture.key import mark_of
from renderers.immune.picture.lane import SeatBand
from renderers.immune.picture.layout import PALE, PANEL, Band, Grid
from renderers.immune.picture.pen import INK, WHITE, mix
from renderers.immune.picture.sprites import deck_key, emblem, plaque, seat_disc, token
from renderers.immune.wording import counted

_WIDTH, _GAP, _LEFT = 720, 4, 26
_CARDS = Grid(158, columns=4, gap=12)
_LINE = 60
"""The height of a line of discs and numbers."""
_CHIP, _PITCH = 42, 46
_BESIDE_DISC = 80
_BRIEF_LEFT, _BRIEF_COLUMNS = 330, 8


def bands(voice: Voice, view: ImmuneView, overlay: Overlay) -> list[Band]:
    centre = _Pool if view.phase is Phase.DRAFT else _Centre
    seats = sorted(view.seats, key=lambda seat: seat != overlay.focus)
    lanes = [(_Own if s == overlay.focus else _Rival)(voice, view, overlay, s) for s in seats]
    return [centre(voice, view, overlay), *lanes]


class _Pool(DraftPool):
    width, gap, grid = _WIDTH, 0, _CARDS


class _Centre(Centre):
    """The pathogen and the outings show only while they are in play."""

    width, gap, grid = _WIDTH, _GAP, _CARDS

    @property
    def height(self) -> int:
        return _LINE + _CARDS.height + 4 if self.view.face_up or self.last_outing else 42

    def _paint(self) -> None:
        view, last = self.view, self.last_outing
        for x, section, count in (
            (_LEFT, "pathogens", view.pathogens_left),
            (_LEFT + 244, "adaptive", view.adaptive_left),
        ):
            ink = INK if section == "adaptive" else WHITE
            self.put(plaque((236, 38), COLOURS[section], 8), (x, 0), "lt")
            self.write(self.voice(f"pile-{section}"), (x + 10, 19), 20, ink, "lm", 162)
            self.write(str(count), (x + 228, 19), 26, ink, "rm", 40)
        if view.face_up:
            self.lay(view.face_up, _CARDS.width, (_LEFT, _LINE - 6))
            self._aim()
        elif last:
            middle = _LEFT + _CARDS.width / 2
            self.write(self.voice("label-last-outing"), (middle, 90), 20, PALE, width=164)
            for x, seat in ((-54, last.other), (54, last.seat)):
                self.put(seat_disc(seat, 56), (middle + x, 150))
            self.put(token(things.arrow, 36), (middle, 150))
            self.write(self.verdict(last), (middle, 214), 24, WHITE, width=164)
        if view.face_up or last:
            self._outings((_LEFT + _CARDS.width + _CARDS.gap, _LINE - 6), _CARDS.height / 2 - 50)

    def _aim(self) -> None:
        """Who passes the pathogen to whom."""
        view = self.view
        self.put(seat_disc(view.turn, 44), (556, 19))
        self.put(token(things.arrow, 36), (612, 19))
        if view.target:
            self.put(seat_disc(view.target, 44), (668, 19))
        else:
            self.put(plaque((44, 44), PANEL, 22, PALE, 2), (668, 19))
            self.write("?", (668, 19), 28, PALE)


class _Chip(NamedTuple):
    """A stack or a drafted card, where there is no room for its face."""

    card: str
    copies: int
    colour: str
    mark: str | None = None
    halo: str | None = None


class _Lane(SeatBand):
    width, gap = _WIDTH, _GAP

    def _stack(self, pathogen: str) -> _Chip:
        player = self.player
        colour, mark = things.RED, None
        if pathogen in player.cured:
            colour, mark = things.GREEN, "cured"
        elif pathogen in player.covered:
            colour, mark = things.BLUE, "covered"
        return _Chip(pathogen, player.row[pathogen], colour, mark, self.halo(pathogen))

    def _held(self) -> list[_Chip]:
        held, section = Counter(self.view.open_hand(self.seat)), self.view.deck.section
        return [_Chip(card, count, COLOURS[section[card]]) for card, count in held.items()]

    def _sprite(self, chip: _Chip, name: str = "") -> Sprite:
        icon = emblem(deck_key(self.view.deck), chip.card, 34)
        return _chip(icon, name, chip.colour, chip.mark)

    def _lay_chip(self, chip: _Chip, sprite: Sprite, x: int, y: int) -> None:
        if chip.halo:
            self.put(plaque((sprite.width + 6, _CHIP + 6), chip.halo, 12), (x - 3, y - 3), "lt")
        self.put(sprite, (x, y), "lt")
        self.note(chip.mark, halo=chip.halo)

    def _head(self, qol: str, cured: str, step: int) -> None:
        self._panel()
        self.put(seat_disc(self.seat, 44), (_LEFT, _LINE / 2), "lm")
        if self.view.phase is Phase.DRAFT:
            return
        for x, icon, count in ((80, things.smiley, qol), (80 + step, things.tick, cured)):
            self.put(token(icon, 30), (x, _LINE / 2), "lm")
            self.write(count, (x + 33, _LINE / 2), 28, WHITE, "lm", step - 38)
        self.note("qol", "cured")


class _Own(_Lane):
    """Stacks that are not cured lie as cards. The others, and the drafted cards, are named."""

    @cached_property
    def _cards_height(self) -> int:
        uncured = self.player.uncured
        return _CARDS.span(len(uncured))[1] + 12 if uncured else 0

    @cached_property
    def _chips(self) -> list[tuple[_Chip, Sprite, int, int]]:
        """In lines, which start to the right of any cards."""
        y = (_LINE - _CHIP) // 2 if self.view.phase is Phase.DRAFT else _LINE
        x, voice, placed = self._indent(y), self.voice, []
        for chip in (*self._held(), *map(self._stack, self.player.cured)):
            sprite = self._sprite(chip, counted(voice, voice.name(chip.card), chip.copies))
            while x + sprite.width > _WIDTH - _LEFT:
                y += _PITCH + 8
                x = self._indent(y)
            placed.append((chip, sprite, x, y))
            x += sprite.width + 8
        return placed

    def _indent(self, y: int) -> int:
        if self.view.phase is Phase.DRAFT:
            return _BESIDE_DISC
        beside = min(len(self.player.uncured), _CARDS.columns) * (
            y < _LINE + self._cards_height - 8
        )
        return _LEFT + beside * (_CARDS.width + _CARDS.gap)

    @property
    def height(self) -> int:
        return max([_LINE + self._cards_height, *(y + _CHIP + 10 for *_, y in self._chips)])

    def _paint(self) -> None:
        player = self.player
        self._head(f"{player.qol}/{WINNING_QOL}", f"{len(player.cured)}/{WINNING_PAIRS}", 140)
        if self.view.phase is not Phase.DRAFT:
            self._banner((_WIDTH - _LEFT - 280, _LINE / 2), (280, 42), 26)
        self._lay_stacks(player.uncured, _CARDS, (_LEFT, _LINE))
        for placed in self._chips:
            self._lay_chip(*placed)
        self.named |= {mark_of(self.view.deck, chip.card) for chip in self._held()} - {"symbol"}


class _Rival(_Lane):
    @cached_property
    def _chips(self) -> list[_Chip]:
        stacks = sorted(self.player.row, key=self.player.cured.__contains__)
        return [*map(self._stack, stacks), *self._held()]

    @property
    def height(self) -> int:
        return _LINE + _PITCH * max(0, ceil(len(self._chips) / _BRIEF_COLUMNS) - 1)

    def _paint(self) -> None:
        player, state = self.player, self.condition()
        self._head(str(player.qol), str(len(player.cured)), 84)
        if state.icon:
            ill = state.kind == "toxicity"
            self.put(plaque((84, _CHIP), state.fill, 10), (236, _LINE / 2), "lm")
            self.put(token(state.icon, 30), (258 if ill else 278, _LINE / 2))
            self.note(state.kind)
            if ill:
                toxicity = str(player.toxicity(self.view.deck))
                self.write(toxicity, (296, _LINE / 2), 28, state.ink, width=42)
        left = _BESIDE_DISC if self.view.phase is Phase.DRAFT else _BRIEF_LEFT
        for index, chip in enumerate(self._chips):
            row, column = divmod(index, _BRIEF_COLUMNS)
            x, y = left + _PITCH * column, (_LINE - _CHIP) // 2 + _PITCH * row
            self._lay_chip(chip, self._sprite(chip), x, y)
        if self.view.phase is not Phase.DRAFT:  # Until then, the cards on offer explain them.
            self.note(*(mark_of(self.view.deck, chip.card) for chip in self._held()))


@sprites(192)
def _chip(icon: Sprite, name: str, colour: str, mark: str | None) -> Image:
    words = lettering(name, 20, INK, width=_WIDTH / 2) if name else None
    width = _CHIP + (words.width + 8 if words else 0)
    chip = plaque((width, _CHIP), mix(colour, WHITE, 0.85), 10, colour, 3).image()
    stamp(chip, icon, (_CHIP / 2, _CHIP / 2))
    if words:
        stamp(chip, words, (_CHIP, _CHIP / 2), "lm")
    if mark:
        stamp(chip, token(things.tick if mark == "cured" else things.shield, 20), (0, 0), "lt")
    return chip
