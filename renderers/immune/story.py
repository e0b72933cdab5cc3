"""Telling a turn in few lines, by joining events that read as one."""

from collections.abc import Sequence

from engines.core.events import Event, TurnBegan
from engines.core.moves import Phrase
from engines.immune import events
from renderers.core.voice import Voice
from renderers.immune.wording import counted


def tell(voice: Voice, happened: Sequence[Event]) -> list[str]:
    lines: list[str] = []
    rest = [event for event in happened if not isinstance(event, TurnBegan)]
    attacker = next((each.seat for each in reversed(rest) if isinstance(each, events.Aimed)), None)
    while rest:
        match rest:
            case [events.Earned() as income, events.Drew(), events.Received(cards=cards), *rest]:
                lines.append(voice.say(Phrase("story-income", **income.details(), cards=cards)))
            case [events.Earned() as income, events.Drew(), *rest]:
                lines.append(voice.say(Phrase("story-hidden-income", **income.details())))
            case [events.Chose() | events.Sealed(), *later] if _revealed(later):
                rest = later
            case [events.Chose(), events.Sealed(seat=seat) as guess, *rest] if seat == attacker:
                lines.append(voice.say(Phrase("story-guessed", **guess.details())))
            case [events.Drew(), events.Received(seat=seat, cards=[card, copy]), *rest] if (
                card == copy
            ):
                both = counted(voice, voice.name(card), 2)
                lines.append(voice("event-received", seat=voice.seat(seat), cards=both))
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
