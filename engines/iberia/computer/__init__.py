"""Iberia's computer players: what they add to those in `engines.contagion.computer`."""

from collections.abc import Sequence
from random import Random

from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.iberia.computer.advisor import IberiaAdvisor
from engines.iberia.view import IberiaView


def advise(
    level: Level, view: IberiaView, events: Sequence[Event], random: Random
) -> Advice | None:
    return IberiaAdvisor(level, view, events).advise()
