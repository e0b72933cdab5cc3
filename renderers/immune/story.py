"""Telling a turn in few lines, by joining events that read as one."""

from collections.abc import Sequence

from engines.core.events import Event, TurnBegan
from engines.immune import events
from renderers.core.voice import Voice


def tell(voice: Voice, happened: Sequence[Event]) -> list[str]:
    lines: list[str] = []
    rest = [event for event in happened if not isinstance(event, TurnBegan)]
    while rest:
        match rest:
            case [events.Earned() as income, events.Drew(), events.Received(cards=cards), *rest]:
                lines.append(_income(voice, income, voice.names(cards)))
            case [events.Earned() as income, events.Drew(), *rest]:
                lines.append(_income(voice, income, voice("story-hidden-card")))
            case [events.Chose() | events.Sealed(), *later] if _revealed(later):
                rest = later
            case [events.WentOut() as outing, *rest]:
                verdict = "story-hit" if outing.pick == outing.guess else "story-miss"
                lines.append(voice(verdict, line=voice.event(outing)))
            case (
                [events.Drew(), events.Received() as event, *rest]
                | [events.Chose(), events.Sealed() as event, *rest]
                | [events.Stole(), events.ChangedHands() as event, *rest]
                | [event, *rest]
            ):
                lines.append(voice.event(event))
    return lines


def _income(voice: Voice, income: events.Earned, cards: str) -> str:
    return voice("story-income", seat=voice.seat(income.seat), qol=income.qol, cards=cards)


def _revealed(later: Sequence[Event]) -> bool:
    return any(isinstance(event, events.WentOut) for event in later)
