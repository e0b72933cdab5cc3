"""The board: whole, or as a close-up."""

from engines.pompeii.board import GATES, PLACES
from engines.pompeii.view import Phase, PompeiiView
from renderers.art.collage import Collage
from renderers.core.presenter import Overlay
from renderers.core.voice import Voice
from renderers.pompeii.picture import marks, panels
from renderers.pompeii.picture.background import CITY, RUINS
from renderers.pompeii.picture.close_up import CloseUp
from renderers.pompeii.picture.focus import window_for
from renderers.pompeii.picture.key import draw_below_board
from renderers.pompeii.picture.layout import beside, centre, gateway
from renderers.pompeii.picture.pieces import draw_crowd
from renderers.pompeii.picture.sprites import gate_sign, gate_sprite, plume, tile_sprite
from renderers.pompeii.picture.trails import trails


def draw_board(voice: Voice, view: PompeiiView, overlay: Overlay) -> Collage:
    picture = _draw_city(voice, view, overlay)
    if overlay.focus:
        return CloseUp(voice, view, overlay, window_for(view, overlay, overlay.focus)).draw(picture)
    panels.draw_dead(picture, voice, view)
    panels.draw_stage(picture, voice, view)
    panels.draw_scores(picture, voice, view)
    draw_below_board(picture, voice, view, overlay)
    return picture


def _draw_city(voice: Voice, view: PompeiiView, overlay: Overlay) -> Collage:
    city = view.city
    picture = Collage(RUINS if view.phase.erupted else CITY)
    if view.phase is not Phase.SETTLING:
        picture.stamp(plume(erupting=view.phase.erupted), beside("k1", -33, -42))
    runs = [*trails(overlay.recent, city.ground)]
    marks.draw_footprints(picture, runs)
    for square, symbol in city.lava.items():
        picture.stamp(tile_sprite(symbol), centre(square))
    marks.draw_frames(picture, overlay.recent)
    for square, gate in GATES.items():
        closed, offered = square in city.lava, gate.id in overlay.candidates
        # More pieces would cover the sign, and on a phone it is too small to read.
        if not closed and city.crowd(square) <= 2 and not overlay.focus:
            picture.stamp(gate_sign(voice.name(gate.id)), beside(square, 0, 44))
        picture.stamp(gate_sprite(gate.side, closed=closed, offered=offered), gateway(gate))
    marks.draw_candidates(picture, overlay.candidates)
    for square in city.pieces if view.phase.erupted else PLACES:
        places = 0 if view.phase.erupted else PLACES[square]
        draw_crowd(picture, square, city.pieces.get(square, ()), places, view.meeples)
    # A saved piece would hide the cross of a gate that has closed behind it.
    uncovered = [run for run in runs if run.squares[-1] not in city.lava]
    marks.draw_outcomes(picture, overlay.recent, uncovered, view.meeples)
    # An arrowhead on a square's north edge lies where its name is.
    pointed = (at for run in uncovered if not run.gate for at in run.squares[-2:])
    marks.draw_name_tags(picture, [at for at in pointed if at in overlay.candidates])
    return picture
