"""The whole board."""

from engines.pompeii.board import GATES, PLACES, SQUARES
from engines.pompeii.view import PompeiiView
from renderers.art.collage import Collage
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.pompeii.picture import marks, panels
from renderers.pompeii.picture.background import CITY, RUINS
from renderers.pompeii.picture.layout import beside, centre, gateway
from renderers.pompeii.picture.pieces import draw_crowd
from renderers.pompeii.picture.sprites import gate_sign, gate_sprite, tile_sprite


def draw_board(voice: Voice, view: PompeiiView, overlay: Overlay) -> Collage:
    city = view.city
    picture = Collage(RUINS if view.phase.erupted else CITY)
    panels.draw_volcano(picture, voice, view)
    panels.draw_stage(picture, voice, view)
    panels.draw_scores(picture, voice, view)
    for square, symbol in city.lava.items():
        picture.stamp(tile_sprite(symbol), centre(square))
    for square, gate in GATES.items():
        closed, offered = square in city.lava, gate.id in overlay.candidates
        if not closed and city.crowd(square) <= 2:  # More pieces would cover the sign.
            picture.stamp(gate_sign(voice.name(gate.id)), beside(square, 0, 44))
        picture.stamp(gate_sprite(gate.side, closed=closed, offered=offered), gateway(gate))
    marks.draw_tracks(picture, overlay.recent)
    for square in SQUARES:
        if square in overlay.candidates:
            marks.draw_candidate(picture, square)
    for square in city.pieces if view.phase.erupted else PLACES:
        places = 0 if view.phase.erupted else PLACES[square]
        draw_crowd(picture, square, city.pieces.get(square, ()), places, view.meeples)
    marks.draw_outcomes(picture, overlay.recent, view.meeples)
    return picture
