"""The table: what lies in the middle, then one lane for each seat."""

from PIL import Image

from engines.immune.view import ImmuneView, Phase
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.immune.picture.centre import Centre, DraftPool
from renderers.immune.picture.lane import DraftLane, Lane
from renderers.immune.picture.layout import FELT, MARGIN, TABLE_WIDTH


def draw_board(voice: Voice, view: ImmuneView, overlay: Overlay) -> Image.Image:
    centre, lane = (DraftPool, DraftLane) if view.phase is Phase.DRAFT else (Centre, Lane)
    bands = [centre(voice, view, overlay), *(lane(voice, view, overlay, s) for s in view.seats)]
    height = MARGIN + sum(band.height + MARGIN for band in bands)
    picture = Image.new("RGB", (TABLE_WIDTH, height), FELT)
    top = MARGIN
    for band in bands:
        band.draw(picture, top)
        top += band.height + MARGIN
    return picture
