"""Computer players. They are handed a view and the events that its viewer saw, never a state."""

from collections.abc import Sequence
from random import Random

from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.immune.computer import easy, strong
from engines.immune.computer.joining import joined
from engines.immune.view import ImmuneView


def advise(
    level: Level, view: ImmuneView, events: Sequence[Event], random: Random
) -> Advice | None:
    def choose(view: ImmuneView) -> Advice:
        return easy.advise(view, random) if level == "easy" else strong.advise(view, events, random)

    return joined(view, choose)
