"""A hand of Pandemic's cards."""

from engines.pandemic.view import PandemicView
from renderers.art.collage import Collage
from renderers.contagion.picture.hand import draw_cards
from renderers.core.voice import Voice
from renderers.pandemic.picture.background import LAYOUT, MAP, THEME


def draw_hand(voice: Voice, view: PandemicView) -> Collage:
    return draw_cards(THEME, LAYOUT, MAP, voice, view, view.stored.get(view.viewer or 0))
