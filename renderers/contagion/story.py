"""Telling a turn in few lines, by joining events that read as one."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from engines.contagion import events
from engines.core.events import Event, TurnBegan
from engines.core.moves import Phrase, Words
from renderers.core.voice import Voice

Line: TypeAlias = Callable[[Voice, Event, Words], str]
"""Words an event, and the cards that paid for it."""


def tell(voice: Voice, happened: Sequence[Event], line: Line) -> list[str]:
    """The lines that tell some events. `line` words any event that is not joined to another."""
    lines: list[str] = []
    paid: Words = ()
    previous: Event | None = None
    cities: list[str] = []
    for event in happened:
        match event, previous:
            case (TurnBegan(), _) | (events.Drew(count=0), _):
                pass
            case events.Spent(), _:
                paid += event.cards
            case events.Received(), events.Drew():
                lines[-1] = voice.say(Phrase("story-drew", seat=event.seat, cards=event.cards))
            case events.Received(), events.Shared(seat=giver):
                details = {"seat": giver, "other": event.seat, "cards": event.cards}
                lines[-1] = voice.say(Phrase("story-shared", **details))
            case events.Infected(), events.Infected(cubes=cubes) if cubes == event.cubes:
                cities.append(event.city)
                lines[-1] = voice.say(Phrase("event-infected", city=tuple(cities), cubes=cubes))
            case _:
                cities = [event.city] if isinstance(event, events.Infected) else []
                lines.append(line(voice, event, paid))
                paid = ()
        previous = event
    return lines
