"""Weights fitted to self-play at Iberia."""

from dataclasses import dataclass

from engines.contagion.computer.skill import Skill


@dataclass(frozen=True, kw_only=True)
class IberiaSkill(Skill):
    card_event: float
    """What keeping an event that moves cards is worth."""
    rail: float
    """The worth, for each turn left, of each city beyond the first on the longest railway."""
    token: float
    """What a region's first token is worth to each of its cities, beyond the forecast."""
    thirst: float
    """How many tokens, for each cube that a region expects, are reckoned to stop half of them."""


_STRONG = IberiaSkill(
    cube=0.23,
    scarcity=10.0,
    scarcity_fade=0.58,
    outbreak=3.1,
    defeat=99.0,
    brewing=(0.011, 0.041, 0.2),
    forecast=1.0,
    pull=0.31,
    reach=0.52,
    guard=0.46,
    lacking=(36.7, 62.7, 71.4, 74.8, 76.5, 77.3, 77.8, 77.8),
    hurry=1.8,
    walk=5.2,
    walk_fade=0.22,
    offer=0.8,
    offer_fade=0.88,
    offer_delay=0.61,
    further_offer=0.5,
    shortage=25.0,
    shortage_fade=0.76,
    hand=(0.0, 0.7, 1.3, 2.0, 2.6, 3.3, 2.0, 0.0, -5.8, -15.4),
    event=3.9,
    travel_event=5.9,
    respite=0.38,
    network=0.59,
    card_event=12.0,
    rail=0.031,
    token=0.12,
    thirst=0.44,
)
SKILLS = {"strong": _STRONG, "easy": _STRONG.for_beginner()}
