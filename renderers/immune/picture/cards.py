"""Card faces. Measures are hundredths of a card's width, so one design serves every size."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from engines.immune.deck import Deck
from renderers.art.lettering import font, lettering, wrap
from renderers.art.sketch import Point
from renderers.art.sprite import Sprite, sprites, stamp
from renderers.core.texts import Language
from renderers.core.voice import Voice
from renderers.immune.picture import things
from renderers.immune.picture.pen import INK, WHITE, mix
from renderers.immune.picture.sprites import DeckKey, emblem, plaque, portrait, token

HEIGHT = 1.3
"""A card's height, as a multiple of its width."""
COLOURS = {
    "pathogens": things.RED,
    "adaptive": "#e0a310",
    "innate": things.BLUE,
    "vaccines": "#1fa588",
    "treatments": "#8468c9",
    "outings": "#e873a8",
}
# Where a long name reads best when broken. Japanese has no spaces to go by.
_ENDINGS = ("T cell", "T細胞", "ウイルス", "ワクチン", "マーケット")


class Face(NamedTuple):
    """Everything that decides how a card looks."""

    key: DeckKey
    card: str
    language: Language
    width: int
    paired: str | None = None
    """For a pathogen, the card that cures or covers it."""

    @property
    def deck(self) -> Deck:
        return self.key.deck


class _Canvas:
    def __init__(self, face: Face, colour: str) -> None:
        self._face, self._unit = face, face.width / 100
        size = (face.width, round(face.width * HEIGHT))
        self.image = plaque(size, mix(colour, WHITE, 0.88), self.px(9), colour, self.px(3)).image()

    def px(self, measure: float) -> int:
        return round(measure * self._unit)

    def put(self, sprite: Sprite, at: Point, anchor: str = "mm") -> None:
        stamp(self.image, sprite, (at[0] * self._unit, at[1] * self._unit), anchor)

    def write(self, text: str, at: Point, size: float, fill: str, width: float = 90) -> None:
        self.put(lettering(text, self.px(size), fill, width=self.px(width)), at)

    def tab(self, width: float, height: float, colour: str) -> None:
        self.put(plaque((self.px(width), self.px(height)), colour, self.px(9)), (0, 0), "lt")
        # Square off the corner that meets the card's edge.
        self.put(plaque((self.px(10), self.px(10)), colour, 0), (0, height), "lb")

    def name(self, y: float, size: float) -> None:
        named = self._face.deck.named[self._face.card]
        self.lines(named.name_ja if self._face.language == "ja" else named.name_en, y, size)

    def lines(self, text: str, y: float, size: float, ink: str = INK) -> None:
        lines = _two_lines(text, self.px(size), self.px(92))
        for index, line in enumerate(lines):
            self.write(line, (50, y + (index - (len(lines) - 1) / 2) * size * 1.1), size, ink, 92)

    def emblems(self, cards: Sequence[str], y: float, largest: float) -> None:
        """Draw the cards' emblems in one line, or in two if they are many."""
        half = (len(cards) + 1) // 2
        lines = [cards] if len(cards) <= 6 else [cards[:half], cards[half:]]
        step = min(largest / len(lines) ** 0.8, 90 / max(1, len(lines[0])))
        for down, line in enumerate(lines):
            for along, card in enumerate(line):
                x = 50 + (along - (len(line) - 1) / 2) * step
                sprite = emblem(self._face.key, card, self.px(step * 0.96))
                self.put(sprite, (x, y + (down - (len(lines) - 1) / 2) * step))


@sprites(512)
def card_face(face: Face) -> Image:
    match face.deck.section[face.card]:
        case "pathogens":
            return _pathogen(face)
        case "outings":
            return _outing(face)
        case section:
            return _remedy(face, section)


def remedies_shown(deck: Deck, pathogen: str, paired: str | None) -> Sequence[str]:
    """The cards whose emblems a pathogen bears: the one that cured it, or else all that meet it."""
    cures = deck.cures[pathogen]
    return [paired] if paired and paired in cures else cures + deck.pathogen[pathogen].innate


def _pathogen(face: Face) -> Image:
    deck, pathogen = face.deck, face.deck.pathogen[face.card]
    cured = face.paired in deck.cures[face.card]
    colour = things.GREEN if cured else things.BLUE if face.paired else things.RED
    canvas = _Canvas(face, colour)
    canvas.put(portrait(deck, face.card, canvas.px(46)), (58, 50))
    if face.paired:
        canvas.put(token(things.tick if cured else things.shield, canvas.px(34)), (22, 22))
    else:
        canvas.tab(50, 28, colour)
        canvas.put(token(things.skull, canvas.px(19)), (14, 14))
        canvas.write(str(pathogen.toxicity), (36, 14), 25, WHITE)
        if not pathogen.disinfectable:
            canvas.put(token(things.no_spray, canvas.px(22)), (18, 56))
    canvas.name(88, 13)
    canvas.emblems(remedies_shown(deck, face.card, face.paired), 114, 21)
    return canvas.image


def _remedy(face: Face, section: str) -> Image:
    deck, voice = face.deck, Voice(face.language, ("renderers.immune", "renderers.immune.picture"))
    canvas = _Canvas(face, COLOURS[section])
    canvas.tab(72, 19, COLOURS[section])
    ink = INK if section == "adaptive" else WHITE
    canvas.write(voice(f"label-{section}"), (36, 9.5), 13, ink, width=68)
    if section in ("adaptive", "innate"):
        canvas.put(portrait(deck, face.card, canvas.px(46)), (71, 46))
        canvas.put(emblem(face.key, face.card, canvas.px(40)), (27, 46))
    else:
        canvas.put(portrait(deck, face.card, canvas.px(48)), (50, 46))
    canvas.name(84, 13)
    if face.card in deck.meets:
        canvas.emblems(deck.meets[face.card], 111, 26)
    else:
        canvas.lines(voice(f"face-{face.card}"), 110, 13, mix(COLOURS[section], INK, 0.4))
    return canvas.image


def _outing(face: Face) -> Image:
    canvas = _Canvas(face, COLOURS["outings"])
    canvas.put(portrait(face.deck, face.card, canvas.px(58)), (50, 37))
    canvas.name(82, 13)
    canvas.put(token(things.smiley, canvas.px(24)), (28, 111))
    canvas.write(f"+{face.deck.reward[face.card]}", (63, 111), 26, INK)
    return canvas.image


def _two_lines(text: str, size: int, width: int) -> list[str]:
    """Break a long name in two. A line that is still too long is shrunk when it is written."""
    if "\n" in text:
        return text.splitlines()
    if font(size).getlength(text) <= width:
        return [text]
    for ending in _ENDINGS:
        if text.endswith(ending) and text != ending:
            return [text.removesuffix(ending).rstrip(), ending]
    while len(lines := wrap(text, size, width)) > 2:
        width += size
    return list(lines)
