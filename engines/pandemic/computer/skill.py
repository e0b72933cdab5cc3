"""Weights fitted to self-play at Pandemic."""

from engines.contagion.computer.skill import Skill

_STRONG = Skill(
    cube=1.2,
    scarcity=13.0,
    scarcity_fade=0.55,
    outbreak=18.0,
    defeat=61.0,
    brewing=(0.0046, 0.031, 0.16),
    forecast=1.1,
    pull=0.39,
    reach=0.67,
    guard=0.32,
    lacking=(59.0, 85.6, 94.4, 96.4, 98.2, 102.5, 104.6, 104.6),
    hurry=0.85,
    walk=4.0,
    walk_fade=0.18,
    offer=0.76,
    offer_fade=0.81,
    offer_delay=0.69,
    further_offer=0.95,
    shortage=110.0,
    shortage_fade=0.74,
    hand=(0.0, 0.3, 0.6, 0.9, 1.2, 1.6, 1.4, 0.5, -2.2, -6.7),
    event=3.6,
    travel_event=9.7,
    respite=0.48,
    network=0.69,
)
SKILLS = {"strong": _STRONG, "easy": _STRONG.for_beginner()}
