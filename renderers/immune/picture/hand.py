"""A player's hand, and one card for a page of the rules."""

from collections import Counter

from PIL import Image

from engines.immune.deck import Deck
from engines.immune.view import ImmuneView
from renderers.art.collage import Blank, Collage
from renderers.art.lettering import lettering
from renderers.core.voice import Voice
from renderers.immune.picture.cards import Face, card_face
from renderers.immune.picture.layout import FELT, PALE, PALETTE, Grid, laid
from renderers.immune.picture.pen import WHITE
from renderers.immune.picture.sprites import deck_key, plaque, portrait
from renderers.immune.picture.things import GREEN
from renderers.immune.wording import matches

_CARD = 200
_BORDER = 24
_TAG = 34
_PAGE_CARD = 360


def draw_hand(voice: Voice, view: ImmuneView) -> Collage:
    """A card that meets something in the player's row is ringed, and tagged with what it meets."""
    deck, player = view.deck, view.seats[view.viewer or view.turn]
    held, key = Counter(player.hand), deck_key(deck)
    grid = Grid(_CARD, columns=3 if len(held) <= 6 else 4, gap=18, footing=_TAG)
    width, height = grid.span(len(held))
    size = (width + 2 * _BORDER, height + _BORDER + 18)
    picture = Collage(Blank(size, FELT, PALETTE))
    if not held:
        centre = (size[0] / 2, size[1] / 2)
        picture.stamp(lettering(voice("hand-empty"), 36, PALE), centre)
    for (card, count), (x, y) in zip(
        held.items(), grid.corners((_BORDER, _BORDER), len(held)), strict=True
    ):
        found = matches(deck, player, card)
        if found:
            picture.stamp(
                plaque((grid.width + 12, grid.height + 42), GREEN, 20), (x - 6, y - 6), "lt"
            )
            _tag(picture, voice, deck, found[:3], (x, y + grid.height + 18))
        picture.add(laid(card_face(Face(key, card, voice.language, grid.width)), (x, y), count))
    return picture


def _tag(
    picture: Collage, voice: Voice, deck: Deck, found: list[str], at: tuple[float, float]
) -> None:
    x, y = at
    picture.stamp(lettering(voice("label-match"), 25, WHITE), (x + 2, y), "lm")
    for index, pathogen in enumerate(reversed(found)):
        spot = (x + _CARD - 20 - 34 * index, y)
        picture.stamp(plaque((32, 32), WHITE, 16), spot)
        picture.stamp(portrait(deck, pathogen, 28), spot)


def draw_card_page(voice: Voice, deck: Deck, card: str) -> Image.Image:
    face = card_face(Face(deck_key(deck), card, voice.language, _PAGE_CARD))
    size = (face.width + 2 * _BORDER, face.height + 2 * _BORDER)
    picture = Collage(Blank(size, FELT, PALETTE))
    picture.add(laid(face, (_BORDER, _BORDER)))
    return picture.in_rgb()
