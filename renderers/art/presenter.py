"""Presenters whose boards and hands are collages, and the quickest way to any presenter's."""

from abc import abstractmethod
from typing import TypeVar

from PIL.Image import Image

from renderers.art.collage import Collage
from renderers.art.sheet import Sheet
from renderers.core.presenter import Overlay, Presenter
from renderers.core.voice import Voice

V = TypeVar("V")


class CollagePresenter(Presenter[V]):
    @abstractmethod
    def board_collage(self, voice: Voice, view: V, overlay: Overlay) -> Collage: ...

    @abstractmethod
    def hand_collage(self, voice: Voice, view: V) -> Collage: ...

    def draw_board(self, voice: Voice, view: V, overlay: Overlay) -> Image:
        return self.board_collage(voice, view, overlay).in_rgb()

    def draw_hand(self, voice: Voice, view: V) -> Image:
        return self.hand_collage(voice, view).in_rgb()


def board_to_encode(
    presenter: Presenter[V], voice: Voice, view: V, overlay: Overlay
) -> Sheet | Image:
    """The board in its game's palette, unless the presenter has a `draw_board` of its own."""
    if isinstance(presenter, CollagePresenter) and _inherits(presenter, "draw_board"):
        return presenter.board_collage(voice, view, overlay).in_palette()
    return presenter.draw_board(voice, view, overlay)


def hand_to_encode(presenter: Presenter[V], voice: Voice, view: V) -> Sheet | Image:
    """The hand in its game's palette, unless the presenter has a `draw_hand` of its own."""
    if isinstance(presenter, CollagePresenter) and _inherits(presenter, "draw_hand"):
        return presenter.hand_collage(voice, view).in_palette()
    return presenter.draw_hand(voice, view)


def _inherits(presenter: CollagePresenter[V], method: str) -> bool:
    function = getattr(getattr(presenter, method), "__func__", None)
    return function is getattr(CollagePresenter, method)
