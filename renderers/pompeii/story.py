"""A turn in few lines: relatives share one, and so do those who die together."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from engines.core.events import Event, TurnBegan
from engines.core.moves import Phrase
from engines.pompeii.events import Died, RelativeSettled, Sacrificed, TileDrawn
from renderers.core.voice import Voice


def tell(voice: Voice, events: Sequence[Event]) -> list[str]:
    # Drawing a tile gets no line: the status names a tile that is waiting, and the next event says
    # where any other went.
    told = [event for event in events if not isinstance(event, TurnBegan | TileDrawn)]
    lines = []
    for _, group in groupby(told, lambda event: (event.kind, getattr(event, "cause", None))):
        alike = list(group)
        if relatives := [event for event in alike if isinstance(event, RelativeSettled)]:
            counts = Counter(relative.square for relative in relatives)
            squares = tuple(f"{at}×{n}" if n > 1 else at for at, n in counts.items())
            lines.append(
                voice.say(Phrase("story-relatives", squares=squares, count=len(relatives)))
            )
        elif deaths := [event for event in alike if isinstance(event, Died)]:
            lines.append(_deaths(voice, deaths))
        else:
            lines += (_line(voice, event) for event in alike)
    return lines


def _line(voice: Voice, event: Event) -> str:
    if isinstance(event, Sacrificed) and event.seat == event.other:
        return voice.say(Phrase("story-sacrificed-own", **event.details()))
    return voice.event(event)


def _deaths(voice: Voice, deaths: Sequence[Died]) -> str:
    losses = (voice("story-loss", seat=voice.seat(d.seat), count=len(d.squares)) for d in deaths)
    squares = sorted({square for death in deaths for square in death.squares})
    return voice(
        f"story-died-{deaths[0].cause}", losses=voice.listing(losses), squares=voice.names(squares)
    )
