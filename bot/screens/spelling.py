"""A move's words, as a reader sees them."""

from typing import Any

from bot.screens.scene import Scene
from engines import Move, State


def spell(
    scene: Scene, state: State[Any], move: Move, start: int = 0, *, markdown: bool = False
) -> str:
    """A move, which may be unfinished, or its words from `start` on."""
    seat, words = move
    voice = scene.voice if markdown else scene.plain
    labels = [
        scene.presenter.label(voice, state.describe(seat, words[: end + 1]))
        for end in range(start, len(words))
    ]
    join = voice(f"join-{words[0]}" if voice.has(f"join-{words[0]}") else "list-separator").join
    if start or len(labels) == 1:
        return join(labels)
    return voice("verb-with-words", verb=labels[0], words=join(labels[1:]))
