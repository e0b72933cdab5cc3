"""A player's hand, and one card for a page of the rules."""

from collections import Counter

from PIL import Image

from engines.immune.deck import Deck
from engines.immune.view import ImmuneView
from renderers.art.lettering import lettering
from renderers.art.sketch import stamp
from renderers.core.voice import Voice
from renderers.immune.picture.cards import Face, card_face, draw_face
from renderers.immune.picture.layout import FELT, PALE, Grid, lay_card
from renderers.immune.picture.pen import WHITE
from renderers.immune.picture.sprites import plaque, portrait
from renderers.immune.picture.things import GREEN
from renderers.immune.wording import matches

REMEDY_WIDTH = 200
_BORDER = 24
_TAG = 50
_PAGE_CARD = 360


def draw_hand(voice: Voice, view: ImmuneView) -> Image.Image:
    """A card that meets something in the player's row is ringed, and tagged with what it meets."""
    deck, player = view.deck, view.seats[view.viewer or view.turn]
    held = Counter(player.hand)
    grid = Grid(REMEDY_WIDTH, columns=3 if len(held) <= 6 else 4, gap=_TAG)
    width, height = grid.span(len(held))
    picture = Image.new("RGB", (width + 2 * _BORDER, height + _BORDER + _TAG), FELT)
    if not held:
        centre = (picture.width / 2, picture.height / 2)
        stamp(picture, lettering(voice("hand-empty"), 36, PALE), centre)
    for (card, count), (x, y) in zip(
        held.items(), grid.corners((_BORDER, _BORDER), len(held)), strict=True
    ):
        found = matches(deck, player, card)
        if found:
            stamp(
                picture,
                plaque((grid.width + 12, grid.height + 42), GREEN, 20),
                (x - 6, y - 6),
                "lt",
            )
            _tag(picture, voice, deck, found[:3], (x, y + grid.height + 18))
        lay_card(picture, card_face(Face(deck, card, voice.language, grid.width)), (x, y), count)
    return picture


def _tag(
    picture: Image.Image, voice: Voice, deck: Deck, found: list[str], at: tuple[float, float]
) -> None:
    x, y = at
    stamp(picture, lettering(voice("label-match"), 22, WHITE), (x + 6, y), "lm")
    for index, pathogen in enumerate(reversed(found)):
        spot = (x + REMEDY_WIDTH - 20 - 34 * index, y)
        stamp(picture, plaque((32, 32), WHITE, 16), spot)
        stamp(picture, portrait(deck, pathogen, 28), spot)


def draw_card_page(voice: Voice, deck: Deck, card: str) -> Image.Image:
    face = draw_face(Face(deck, card, voice.language, _PAGE_CARD))
    picture = Image.new("RGB", (face.width + 2 * _BORDER, face.height + 2 * _BORDER), FELT)
    lay_card(picture, face, (_BORDER, _BORDER))
    return picture
