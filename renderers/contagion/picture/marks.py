"""What events leave on the map, and what a page of the rules points at."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.contagion import events
from engines.contagion.view import ContagionView
from engines.core.events import Event
from engines.core.moves import Seat
from renderers.contagion.picture import theme
from renderers.contagion.picture.badges import Sign

HIGHLIGHTS: dict[Sign, str] = {
    "infected": theme.INFECTION,
    "outbreak": theme.OUTBREAK,
    "epidemic": theme.EPIDEMIC,
}
"""The signs that also light up a city's name, the gravest last."""
_SUBJECT = "subject:"


class Mark(NamedTuple):
    place: str
    sign: Sign


def subject_mark(city: str) -> str:
    """The mark of a city's page in the rules. A city's bare id would offer it as a choice."""
    return _SUBJECT + city


def subjects(marks: Iterable[str]) -> list[str]:
    return [mark.removeprefix(_SUBJECT) for mark in marks if mark.startswith(_SUBJECT)]


def common_mark(event: Event, pawns: dict[Seat, str]) -> Mark | None:
    """The mark left by an event that both games have. `pawns` is where each pawn then stands."""
    match event:
        case events.Infected(city=city):
            return Mark(city, "infected")
        case events.EpidemicStruck(city=str(city)):
            return Mark(city, "epidemic")
        case events.Outbreak(city=city):
            return Mark(city, "outbreak")
        case events.Prevented(city=city):
            return Mark(city, "spared")
        case events.Treated(city=city):
            return Mark(city, "treated")
        case events.Cured(seat=seat):
            return Mark(pawns[seat], "cured")
        case events.Shared(seat=seat):
            return Mark(pawns[seat], "shared")
    return None


def pawns_before(view: ContagionView, happened: tuple[Event, ...]) -> dict[Seat, str]:
    """Where the pawns stood before some events, whether those are past or only planned."""
    moves = (event for event in reversed(happened) if isinstance(event, events.Moved))
    pawns = {seat: shown.city for seat, shown in view.seats.items()}
    return pawns | {move.seat: move.origin for move in moves}
