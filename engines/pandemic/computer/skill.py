"""Weights fitted to self-play at Pandemic. The network was fitted with them, and reads them."""

from engines.contagion.computer.skill import Breadth, Skill

_STRONG = Skill(
    breadth=Breadth(beam=30, shortlist=100),
    followed=6,
    glance=Breadth(beam=6, shortlist=15),
    cube=1.9,
    scarcity=13.5,
    scarcity_fade=0.501,
    outbreak=19.0,
    defeat=46.8,
    brewing=(0.0036, 0.0484, 0.195),
    forecast=1.39,
    pull=0.372,
    reach=0.702,
    guard=0.345,
    lacking=(85.7, 105.6, 114.1, 116.1, 117.2, 122.1, 124.2, 124.2),
    hurry=0.751,
    walk=3.28,
    walk_fade=0.267,
    offer=0.757,
    offer_fade=0.755,
    offer_delay=0.661,
    further_offer=0.945,
    shortage=116.0,
    shortage_fade=0.774,
    hand=(0.0, 0.3, 0.6, 0.9, 1.2, 1.52, 1.59, 0.395, -2.31, -6.8),
    event=5.06,
    travel_event=10.1,
    respite=0.466,
    centre=0.0717,
    network=0.685,
)
SKILLS = {"strong": _STRONG, "easy": _STRONG.for_beginner()}
