"""A move's words, as a reader sees them."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from bot.screens.scene import Scene
from bot.tables.written import Written
from engines import Move, State, Word
from renderers import Voice


def spell(
    scene: Scene, state: State[Any], move: Move, start: int = 0, *, markdown: bool = False
) -> str:
    """A move, which may be unfinished, or its words from `start` on."""
    seat, words = move
    described = [
        state.describe(seat, words[: index + 1]) if index >= start else Word(word, "")
        for index, word in enumerate(words)
    ]
    return _spell(scene, scene.voice if markdown else scene.plain, described, start)


def spell_written(scene: Scene, move: Written) -> str:
    """In Markdown. It need not be legal now."""
    words = [Word(word, kind) for word, kind in zip_longest(move.words, move.kinds, fillvalue="")]
    return _spell(scene, scene.voice, words, 0)


def spell_in_order(scene: Scene, moves: Iterable[Written]) -> str:
    return numbered(spell_written(scene, move) for move in moves)


def numbered(moves: Iterable[str]) -> str:
    return " ".join(with_number(number, move) for number, move in enumerate(moves, 1))


def with_number(number: int, move: str) -> str:
    """A space that doesn't break keeps them together."""
    return f"{chr(ord('①') + number - 1)}\u00a0{move}"


def _spell(scene: Scene, voice: Voice, words: Sequence[Word], start: int) -> str:
    def label(index: int) -> str:
        return scene.presenter.label(voice, words[index])

    if len(words) == 1:
        return label(0)
    first = max(1, start)
    args = label(first)
    for index in range(first + 1, len(words)):
        if words[index].kind == "payment":
            args = voice("with-cost", label=args, cost=label(index))
        else:
            args += _join(voice, words, index - 1) + label(index)
    return args if start else voice("verb-with-words", verb=label(0), words=args)


def _join(voice: Voice, words: Sequence[Word], after: int) -> str:
    verb = words[0].text
    if after > 1 and voice.has(f"borrow-{verb}"):
        verb, after = words[1].text, after - 1
    keys = (f"join-{verb}-{after}", f"join-{verb}")
    return voice(next(filter(voice.has, keys), "list-separator"))
