"""A hand of Iberia's cards."""

from PIL.Image import Image

from engines.iberia.view import IberiaView
from renderers.contagion.picture.hand import draw_cards
from renderers.core.voice import Voice
from renderers.iberia.picture.background import LAYOUT, THEME, background


def draw_hand(voice: Voice, view: IberiaView) -> Image:
    return draw_cards(THEME, LAYOUT, background(), voice, view)
