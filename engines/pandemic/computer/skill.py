"""Weights fitted to self-play at Pandemic."""

from engines.contagion.computer.skill import Skill

_STRONG = Skill(
    cube=1.1,
    scarcity=10.0,
    outbreak=8.9,
    defeat=47.0,
    brewing=(0.01, 0.056, 0.34),
    forecast=1.9,
    pull=0.35,
    reach=0.56,
    guard=0.41,
    lacking=(59.3, 80.9, 87.9, 91.5, 92.8, 94.1, 94.8, 94.8),
    walk=3.7,
    offer=0.68,
    offer_fade=0.8,
    offer_delay=0.64,
    shortage=69.0,
    shortage_fade=0.86,
    hand=(0.0, 0.3, 0.6, 0.9, 1.2, 1.5, 1.3, -0.3, -5.2, -13.3),
    event=2.4,
    travel_event=6.7,
    respite=0.51,
    network=0.43,
)
SKILLS = {"strong": _STRONG, "easy": _STRONG.for_beginner()}
