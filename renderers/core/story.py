"""A game's events, told turn by turn."""

from collections.abc import Sequence
from typing import Any

from engines.core.events import Event, TurnBegan
from renderers.core.presenter import Presenter
from renderers.core.voice import Voice


def split_turns(events: Sequence[Event]) -> list[list[Event]]:
    """Each list but the first, which is the set-up and may be empty, starts with `TurnBegan`."""
    turns: list[list[Event]] = [[]]
    for event in events:
        if isinstance(event, TurnBegan):
            turns.append([])
        turns[-1].append(event)
    return turns


def last_turns(events: Sequence[Event]) -> tuple[Event, ...]:
    """The last whole turn, and this one so far."""
    return tuple(event for turn in split_turns(events)[-2:] for event in turn)


def tell_story(
    presenter: Presenter[Any], voice: Voice, events: Sequence[Event], heading: str = "{}"
) -> list[str]:
    """Every turn's lines, each under its heading."""
    lines = []
    for turn in split_turns(events):
        if turn and isinstance(turn[0], TurnBegan):
            lines.append(heading.format(voice.event(turn[0])))
        lines += presenter.tell(voice, turn)
    return lines
