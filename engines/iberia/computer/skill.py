"""Weights fitted to self-play at Iberia."""

from dataclasses import dataclass

from engines.contagion.computer.skill import Skill


@dataclass(frozen=True, kw_only=True)
class IberiaSkill(Skill):
    card_event: float
    """What keeping an event that moves cards is worth."""
    rail: float
    """For each turn left, each city beyond the first on the longest line."""
    token: float
    """What a region's first token is worth to each of its cities, beyond the forecast."""
    thirst: float
    """How many tokens it takes to stop half of each cube that a region expects."""


_STRONG = IberiaSkill(
    cube=0.25,
    scarcity=14.0,
    outbreak=3.3,
    defeat=100.0,
    brewing=(0.017, 0.045, 0.18),
    forecast=1.1,
    pull=0.25,
    reach=0.57,
    guard=0.4,
    lacking=(27.2, 48.0, 55.1, 57.3, 58.8, 59.7, 60.2, 60.2),
    walk=4.3,
    offer=0.73,
    offer_fade=0.78,
    offer_delay=0.62,
    shortage=22.0,
    shortage_fade=0.63,
    hand=(0.0, 0.4, 0.7, 1.1, 1.4, 1.8, 0.7, -0.9, -5.7, -13.7),
    event=3.9,
    travel_event=6.9,
    respite=0.56,
    network=0.45,
    card_event=13.0,
    rail=0.027,
    token=0.15,
    thirst=0.48,
)
SKILLS = {"strong": _STRONG, "easy": _STRONG.for_beginner()}
