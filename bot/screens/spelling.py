"""A move's words, as a reader sees them."""

from typing import Any

from bot.screens.scene import Scene
from engines import Move, State
from renderers import Voice


def spell(
    scene: Scene, state: State[Any], move: Move, start: int = 0, *, markdown: bool = False
) -> str:
    """A move, which may be unfinished, or its words from `start` on."""
    seat, words = move
    voice = scene.voice if markdown else scene.plain

    def label(index: int) -> str:
        return scene.presenter.label(voice, state.describe(seat, words[: index + 1]))

    if len(words) == 1:
        return label(0)
    first = max(1, start)
    rest = (_join(voice, words[0], i - 1) + label(i) for i in range(first + 1, len(words)))
    args = "".join((label(first), *rest))
    return args if start else voice("verb-with-words", verb=label(0), words=args)


def _join(voice: Voice, verb: str, after: int) -> str:
    keys = (f"join-{verb}-{after}", f"join-{verb}")
    return voice(next(filter(voice.has, keys), "list-separator"))
