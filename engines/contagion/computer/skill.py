"""How well a computer plays, and what it thinks things are worth. The unit is one action."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Skill:
    beam: int = 8
    """How many part-made plans are carried on after each action."""
    counts_cards: bool = True

    # Cubes.
    cube: float = 0.45
    scarcity: float = 30.0
    """What one more cube costs when none is left in the supply."""
    outbreak: float = 4.0
    """What an outbreak costs, besides bringing defeat nearer."""
    defeat: float = 90.0
    brewing: float = 0.2
    """The chance that a full city breaks out some time after the turns that are forecast."""
    pull: float = 0.3
    """The share of a treatment's worth that is had by ending a turn at hand."""
    guard: float = 0.45
    """The share of the forecast that a guarding pawn is expected to stay for."""

    # Cures.
    card: float = 5.0
    """Each card that a set lacks, for the time and the room in hand that it takes."""
    trade: float = 12.0
    """Each card that a set lacks and that its collector is not expected to draw."""
    cure: float = 6.0
    """Handing in a whole set."""
    walk: float = 1.0
    """Each move between a whole set and the place to hand it in."""
    far_offer: float = 0.25
    near_offer: float = 0.8
    """How much of a card a set has while a teammate holds it: far away, and at the meeting."""
    offer_fade: float = 0.88
    offer_delay: float = 0.75
    """What is left of a meeting's worth for each move to it, and for each turn of waiting."""
    shortage: float = 20.0
    """Having no card of a colour to spare in the whole game."""
    spare: float = 0.5
    """A card in a hand that has room for it."""

    # The rest.
    event: float = 3.5
    network: float = 0.25
    """Each turn left, for each move saved on an average journey."""


def beginner(skill: Skill) -> Skill:
    """Looks at few plans, counts no cards, and trades when a teammate happens to be near."""
    return replace(skill, beam=2, counts_cards=False, offer_fade=0.6, event=1.5)
