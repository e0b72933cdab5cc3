"""The table: what lies in the middle, then one lane for each seat, then the legend."""

from engines.immune.view import ImmuneView, Phase
from renderers.art.collage import Blank, Collage
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.immune.picture import close_up
from renderers.immune.picture.centre import Centre, DraftPool
from renderers.immune.picture.key import legend
from renderers.immune.picture.lane import DraftLane, Lane
from renderers.immune.picture.layout import FELT, MARGIN, PALETTE, Band
from renderers.immune.picture.sprites import deck_key


def draw_board(voice: Voice, view: ImmuneView, overlay: Overlay) -> Collage:
    bands = (close_up.bands if overlay.focus else _bands)(voice, view, overlay)
    width, key, top = bands[0].width, deck_key(view.deck), MARGIN
    for band in bands:
        band.lay_out(top, key)
        top += band.height + band.gap
    kinds = {kind for band in bands for kind in band.marks}
    kinds -= {kind for band in bands for kind in band.named}
    marks = legend(voice, key, view.turn, kinds, width - 2 * MARGIN)
    picture = Collage(Blank((width, top + marks.height + MARGIN // 2), FELT, PALETTE))
    for band in bands:
        picture.add(band.sprites)
    marks.draw(picture, (MARGIN, top))
    return picture


def _bands(voice: Voice, view: ImmuneView, overlay: Overlay) -> list[Band]:
    centre, lane = (DraftPool, DraftLane) if view.phase is Phase.DRAFT else (Centre, Lane)
    return [centre(voice, view, overlay), *(lane(voice, view, overlay, s) for s in view.seats)]
