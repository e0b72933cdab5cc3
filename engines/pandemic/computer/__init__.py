"""Pandemic's computer players: what they add to those in `engines.contagion.computer`."""

from collections.abc import Sequence
from random import Random

from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.pandemic.computer.advisor import PandemicAdvisor
from engines.pandemic.computer.network import fitted_network
from engines.pandemic.computer.skill import SKILLS
from engines.pandemic.view import PandemicView


def advisor(level: Level, view: PandemicView, events: Sequence[Event]) -> PandemicAdvisor:
    network = fitted_network() if level == "strong" else None
    return PandemicAdvisor(SKILLS[level], network, view, events)


def advise(
    level: Level, view: PandemicView, events: Sequence[Event], random: Random
) -> Advice | None:
    return advisor(level, view, events).advise()
