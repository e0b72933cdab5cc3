"""How well a computer plays, and what it thinks things are worth."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True, kw_only=True)
class Skill:
    """Worths and costs share one scale, on which a harmless cube costs about 1."""

    beam: int = 14
    """How many part-made plans are carried on after each action."""
    counts_cards: bool = True

    cube: float
    scarcity: float
    scarcity_fade: float
    """What a cube costs besides if the supply is empty, and what each cube there leaves of it."""
    outbreak: float
    defeat: float
    """What an outbreak costs: in itself, and if it were the last."""
    brewing: tuple[float, float, float]
    """The share of an outbreak that one, two and three cubes stand for in the long run."""
    forecast: float
    """The weight of the next few turns' infection cards."""
    pull: float
    """The share of a treatment's worth that is had by ending a turn on the spot."""
    reach: float
    """What is left of that for each move away."""
    guard: float
    """The share of the forecast that a guarding pawn is expected to stay for."""

    lacking: tuple[float, ...]
    """What an undiscovered cure costs, by how many cards its set lacks."""
    hurry: float
    """How much that grows for each cure that must be found a turn."""
    walk: float
    walk_fade: float
    """Each move between a whole set and its lab, and what is left of that if a card is lacking."""
    offer: float
    """How much of a card a set has while a teammate holds it at the meeting place."""
    offer_fade: float
    offer_delay: float
    """What is left of that for each move to the meeting, and for each turn of waiting."""
    further_offer: float
    """What is left of it for each better offer, since pawns can't be at two meetings at once."""
    shortage: float
    shortage_fade: float
    """Having no card of a colour to spare in the whole game; what each spare one leaves of it."""
    hand: tuple[float, ...]
    """What a hand is worth by its size alone. A full one will force discards."""

    event: float
    travel_event: float
    """What keeping an event is worth, and keeping one that moves pawns."""
    respite: float
    """The share of an infection step's harm that an event which softens it is credited with."""
    network: float
    """For each turn left, each move saved on an average journey."""

    def for_beginner(self) -> Self:
        """Looks at few plans, counts no cards, and trades only with a teammate who is near."""
        return replace(self, beam=3, counts_cards=False, offer_fade=0.5)
