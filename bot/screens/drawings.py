"""What a screen asks to have drawn. Each request is plain data that can be pickled.

A request about a running game holds views and events, never a state, so no secret but its
reader's can be in it.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from renderers import Language, Overlay


@dataclass(frozen=True, slots=True)
class BoardDrawing:
    game: str
    language: Language
    view: Any
    overlay: Overlay


@dataclass(frozen=True, slots=True)
class HandDrawing:
    game: str
    language: Language
    view: Any


@dataclass(frozen=True, slots=True)
class TopicDrawing:
    """A page of the rules. Only its game knows whether it has a picture, so it may give none."""

    game: str
    language: Language
    view: Any
    topic: str


@dataclass(frozen=True, slots=True)
class ChartDrawing:
    figures: Mapping[str, Mapping[int | None, Sequence[int]]]
    """Each figure's values turn by turn: for each seat, or under None for the whole table."""
    axis: str


@dataclass(frozen=True, slots=True)
class ChancesDrawing:
    lines: Mapping[int | None, Mapping[int, float]]
    """Each side's chance, by the number of turns played."""
    marks: Mapping[str, tuple[int | None, int]]
    """By its letter, each moment's side and turn."""
    axis: str


@dataclass(frozen=True, slots=True)
class AnimationDrawing:
    frames: Iterable[BoardDrawing]
    max_bytes: int


Drawing: TypeAlias = (
    BoardDrawing | HandDrawing | TopicDrawing | ChartDrawing | ChancesDrawing | AnimationDrawing
)
