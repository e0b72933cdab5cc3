"""Telling a turn in few lines, by joining events that read as one."""

from collections.abc import Sequence

from engines.core.events import Event, TurnBegan
from engines.core.moves import Phrase
from engines.immune import events
from renderers.core.voice import Voice


def tell(voice: Voice, happened: Sequence[Event]) -> list[str]:
    lines: list[str] = []
    rest = [event for event in happened if not isinstance(event, TurnBegan)]
    while rest:
        match rest:
            case [events.Earned() as income, events.Drew(), events.Received(cards=cards), *rest]:
                lines.append(voice.say(Phrase("story-income", **income.details(), cards=cards)))
            case [events.Earned() as income, events.Drew(), *rest]:
                lines.append(voice.say(Phrase("story-hidden-income", **income.details())))
            case [events.Chose() | events.Sealed(), *later] if _revealed(later):
                rest = later
            case [events.WentOut() as outing, *rest]:
                verdict = "story-hit" if outing.pick == outing.guess else "story-miss"
                lines.append(voice.say(Phrase(verdict, **outing.details())))
            case (
                [events.Drew(), events.Received() as event, *rest]
                | [events.Chose(), events.Sealed() as event, *rest]
                | [events.Stole(), events.ChangedHands() as event, *rest]
                | [event, *rest]
            ):
                lines.append(voice.event(event))
    return lines


def _revealed(later: Sequence[Event]) -> bool:
    return any(isinstance(event, events.WentOut) for event in later)
