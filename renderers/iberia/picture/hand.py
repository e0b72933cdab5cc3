"""A hand of Iberia's cards."""

from engines.iberia.view import IberiaView
from renderers.art.collage import Collage
from renderers.contagion.picture.hand import draw_cards
from renderers.core.voice import Voice
from renderers.iberia.picture.background import LAYOUT, MAP, THEME


def draw_hand(voice: Voice, view: IberiaView) -> Collage:
    return draw_cards(THEME, LAYOUT, MAP, voice, view)
