"""Telling a turn in few lines, by joining events that read as one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeAlias

from engines.contagion import events
from engines.core.events import Event, TurnBegan
from engines.core.moves import Phrase, Words
from renderers.core.voice import Voice

Line: TypeAlias = Callable[[Voice, Event, Words], str]
"""Words an event, and the cards that paid for it."""

_STOPS = ("prevented", "token-spent")
"""The kinds of event in which a cube is kept out of a city."""


def tell(voice: Voice, happened: Sequence[Event], line: Line) -> list[str]:
    """The lines that tell some events. `line` words any event that is not joined to another."""
    lines: list[str] = []
    paid: Words = ()
    previous: Event | None = None
    cities: list[str] = []
    declining = "event-declined"
    for event, count in _counted(happened):
        if event.kind in _STOPS and isinstance(previous, events.Infected) and previous.cubes == 1:
            lines[-1] = voice.say(Phrase("story-stopped", city=tuple(cities)))
        match event, previous:
            case (TurnBegan(), _) | (events.Drew(count=0), _):
                pass
            case events.Spent(), _:
                paid += event.cards
            case events.Moved(), events.Spent(seat=payer) if payer != event.seat:
                lines.append(voice.say(Phrase("event-spent", seat=payer, cards=paid)))
                lines.append(line(voice, event, ()))
                paid = ()
            case events.Received(), events.Drew():
                cards = _cards(voice, event.cards)
                lines[-1] = voice("story-drew", seat=voice.seat(event.seat), cards=cards)
            case events.Received(), events.Shared(seat=giver):
                seats = {"seat": voice.seat(giver), "other": voice.seat(event.seat)}
                lines[-1] = voice("story-shared", cards=_cards(voice, event.cards), **seats)
            case events.Discarded(), _:
                card = _cards(voice, (event.card,))
                lines.append(voice("event-discarded", seat=voice.seat(event.seat), card=card))
            case events.Declined(), _ if not isinstance(previous, events.Asked):
                lines.append(voice.say(Phrase(declining, seat=event.seat)))
            case events.Infected(), events.Infected(cubes=cubes) if cubes == event.cubes:
                cities.append(event.city)
                lines[-1] = voice.say(Phrase("event-infected", city=tuple(cities), cubes=cubes))
            case _ if count > 1:
                details = event.details()
                lines.append(voice.say(Phrase(f"story-{event.kind}", **details, count=count)))
            case _:
                cities = [event.city] if isinstance(event, events.Infected) else []
                lines.append(line(voice, event, paid))
                paid = ()
        if isinstance(event, events.Played) and voice.has(key := f"story-declined-{event.card}"):
            declining = key
        previous = event
    return lines


def _counted(happened: Sequence[Event]) -> Iterator[tuple[Event, int]]:
    """Each event and its count. Like cubes that are removed or stopped in a row are told as one."""
    for event, run in groupby(happened):
        count = len([*run])
        if isinstance(event, events.Treated):
            yield replace(event, count=event.count * count), 1
        elif event.kind == "token-spent":
            yield event, count
        else:
            yield from [(event, 1)] * count


def _cards(voice: Voice, cards: Words) -> str:
    """Japanese quotes an event's name, which could pass for a part of the sentence."""
    return voice.listing(
        voice("story-event-card", card=voice.name(card))
        if voice.has(f"help-{card}")
        else voice.name(card)
        for card in cards
    )
