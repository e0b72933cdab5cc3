"""How well a computer plays, and what it thinks things are worth."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self


class Breadth(NamedTuple):
    """How widely a turn is searched."""

    beam: int
    """How many part-made plans are carried on after each action."""
    shortlist: int
    """How many whole plans are kept, for a second opinion and for following."""


@dataclass(frozen=True, kw_only=True)
class Skill:
    """Worths and costs share one scale, on which a harmless cube costs about 1."""

    breadth: Breadth
    followed: int
    """So many of the best plans are followed through the next player's turn."""
    glance: Breadth
    """How widely that next turn is searched."""
    counts_cards: bool = True

    cube: float
    scarcity: float
    scarcity_fade: float
    """A cube costs `scarcity` more if its supply is empty.

    Each cube in the supply multiplies that extra cost by `scarcity_fade`.
    """
    outbreak: float
    defeat: float
    """Any outbreak costs `outbreak`.

    It also costs a share of `defeat`, which grows as the outbreaks near their limit.
    """
    brewing: tuple[float, float, float]
    """The share of an outbreak that one, two and three cubes stand for in the long run."""
    forecast: float
    """The weight of the next few turns' infection cards."""
    pull: float
    """The share of a treatment's worth that a pawn earns by ending its turn in that city."""
    reach: float
    """Multiplies `pull` once for each move between the nearest pawn and the city."""
    guard: float
    """The share of the coming infections that a guarding pawn is expected to stay and stop."""

    lacking: tuple[float, ...]
    """What an undiscovered cure costs, by how many cards its set lacks."""
    hurry: float
    """How much `lacking` grows with the number of cures still needed for each turn left."""
    walk: float
    walk_fade: float
    """Each move between a whole set and its lab costs `walk`.

    Each card that the set lacks multiplies that by `walk_fade`.
    """
    offer: float
    """The share of a card that a set is credited with while a teammate holds it at the meeting."""
    offer_fade: float
    offer_delay: float
    """`offer` is multiplied by `offer_fade` for each move to the meeting, and by `offer_delay` for
    each turn of waiting.
    """
    further_offer: float
    """Multiplies an offer once for each better one, as a pawn can't be at two meetings at once."""
    shortage: float
    shortage_fade: float
    """It costs `shortage` to have no spare card of a colour in the whole game.

    Each spare card multiplies that by `shortage_fade`.
    """
    hand: tuple[float, ...]
    """What a hand is worth by how many of its cards are still of use. Too many force discards."""

    event: float
    travel_event: float
    """An unplayed event is worth `event`, or `travel_event` if it moves pawns."""
    respite: float
    """The share of an infection step's harm that an event which softens it is credited with."""
    centre: float
    """The worth of a pawn's being one move nearer to the average city."""
    network: float
    """The worth, for each turn left, of saving one move on an average journey."""

    def for_beginner(self) -> Self:
        """Looks at few plans, counts no cards, and trades only with a teammate who is near."""
        return replace(self, breadth=Breadth(3, 1), followed=1, counts_cards=False, offer_fade=0.5)
