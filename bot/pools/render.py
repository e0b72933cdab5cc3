"""From a request for a picture to its file. This runs in the drawing processes."""

from functools import partial

from PIL.Image import Image

from bot.catalogue import Presenters
from bot.screens.drawings import (
    AnimationDrawing,
    BoardDrawing,
    ChancesDrawing,
    ChartDrawing,
    Drawing,
    HandDrawing,
    TopicDrawing,
)
from renderers.art.animation import animate
from renderers.art.chart import draw_chances, draw_chart
from renderers.art.png import encode
from renderers.art.presenter import board_to_encode, hand_to_encode
from renderers.art.sheet import Sheet


def render(presenters: Presenters, drawing: Drawing) -> bytes | None:
    """The picture's file, or None if the game has no such picture."""
    match drawing:
        case BoardDrawing():
            return encode(_board(presenters, drawing))
        case HandDrawing(game, language, view):
            presenter = presenters[game]
            return encode(hand_to_encode(presenter, presenter.voice(language, view), view))
        case TopicDrawing(game, language, view, topic):
            presenter = presenters[game]
            image = presenter.draw_topic(presenter.voice(language, view), view, topic)
            return encode(image) if image else None
        case ChartDrawing(figures, axis):
            return encode(draw_chart(figures, axis))
        case ChancesDrawing(lines, marks, axis):
            return encode(draw_chances(lines, marks, axis))
        case AnimationDrawing(frames, max_bytes):
            return animate([partial(_frame, presenters, frame) for frame in frames], max_bytes)


def _frame(presenters: Presenters, board: BoardDrawing) -> Image:
    picture = _board(presenters, board)
    return picture.image if isinstance(picture, Sheet) else picture


def _board(presenters: Presenters, board: BoardDrawing) -> Sheet | Image:
    presenter = presenters[board.game]
    voice = presenter.voice(board.language, board.view)
    return board_to_encode(presenter, voice, board.view, board.overlay)
