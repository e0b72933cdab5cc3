"""Iberia's pictures: a page of an old atlas."""

from PIL.Image import Image

from engines.iberia.view import IberiaView
from renderers.contagion.picture.hand import draw_cards
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.iberia.picture.board import PeninsulaPicture
from renderers.iberia.picture.peninsula import CHART, THEME, peninsula


def draw_board(voice: Voice, view: IberiaView, overlay: Overlay) -> Image:
    return PeninsulaPicture(voice, view, overlay).draw()


def draw_hand(voice: Voice, view: IberiaView) -> Image:
    return draw_cards(THEME, CHART, peninsula(), voice, view)
