"""The table: what lies in the middle, then one lane for each seat."""

from engines.immune.view import ImmuneView, Phase
from renderers.art.collage import Blank, Collage
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.immune.picture.centre import Centre, DraftPool
from renderers.immune.picture.lane import DraftLane, Lane
from renderers.immune.picture.layout import FELT, MARGIN, PALETTE, TABLE_WIDTH
from renderers.immune.picture.sprites import deck_key


def draw_board(voice: Voice, view: ImmuneView, overlay: Overlay) -> Collage:
    centre, lane = (DraftPool, DraftLane) if view.phase is Phase.DRAFT else (Centre, Lane)
    bands = [centre(voice, view, overlay), *(lane(voice, view, overlay, s) for s in view.seats)]
    height = MARGIN + sum(band.height + MARGIN for band in bands)
    picture = Collage(Blank((TABLE_WIDTH, height), FELT, PALETTE))
    top, key = MARGIN, deck_key(view.deck)
    for band in bands:
        band.draw(picture, top, key)
        top += band.height + MARGIN
    return picture
