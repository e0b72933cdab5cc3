"""Weights fitted to self-play at Iberia."""

from dataclasses import dataclass

from engines.contagion.computer.skill import Breadth, Skill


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
    # Its many ways to lay rails and water would crowd journeys out of a narrow beam.
    breadth=Breadth(beam=26, shortlist=30),
    followed=5,
    glance=Breadth(beam=4, shortlist=1),
    cube=0.412,
    scarcity=11.6,
    scarcity_fade=0.503,
    outbreak=3.83,
    defeat=90.8,
    brewing=(0.0132, 0.04, 0.254),
    forecast=1.45,
    pull=0.391,
    reach=0.53,
    guard=0.489,
    lacking=(36.0, 49.6, 55.6, 59.6, 61.1, 62.9, 63.4, 63.4),
    hurry=1.89,
    walk=7.49,
    walk_fade=0.258,
    offer=0.747,
    offer_fade=0.715,
    offer_delay=0.791,
    further_offer=0.664,
    shortage=41.2,
    shortage_fade=0.719,
    hand=(0.0, 0.7, 1.3, 2.0, 2.6, 3.06, 1.12, -0.854, -6.65, -16.3),
    event=2.37,
    travel_event=11.0,
    respite=0.42,
    centre=0.397,
    network=0.291,
    card_event=13.5,
    rail=0.0146,
    token=0.0506,
    thirst=0.364,
)
SKILLS = {"strong": _STRONG, "easy": _STRONG.for_beginner()}
