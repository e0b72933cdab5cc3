"""A hand of Pandemic's cards."""

from PIL.Image import Image

from engines.pandemic.view import PandemicView
from renderers.contagion.picture.hand import draw_cards
from renderers.core.voice import Voice
from renderers.pandemic.picture.background import LAYOUT, THEME, background


def draw_hand(voice: Voice, view: PandemicView) -> Image:
    return draw_cards(THEME, LAYOUT, background(), voice, view, view.stored.get(view.viewer or 0))
