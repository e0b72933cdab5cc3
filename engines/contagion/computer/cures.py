"""How far each colour is from its cure, and who should collect it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.skill import Skill
from engines.core.moves import Words

FARTHEST = 16
"""More moves than lie between any two cities."""
_HOPELESS = 300.0


class Project(NamedTuple):
    """A cure yet to be found."""

    colour: str
    collector: int
    lacking: float
    """How many cards it lacks, plus one if a lab must be built. An estimate if hands are secret."""
    offers: Sequence[tuple[int, str]]
    """Each card of the colour that a teammate holds, as (holder, card)."""
    labs: Words
    """Where the set can be handed in or, if `unbuilt`, where its collector could build."""
    unbuilt: bool
    shortage: float
    """The cost of having few cards of the colour to spare."""


class CureRace:
    def __init__(self, known: Knowledge, skill: Skill, set_sizes: Sequence[int]) -> None:
        self._known, self._skill, self._sizes = known, skill, set_sizes
        self._hidden = max(1, known.view.player_cards_left + sum(known.untold))
        self._in_time = [player for player in known.players if known.turns_of(player)]
        # Of two who are as near, the researcher should give, since she can do that anywhere.
        self._in_time.sort(key=lambda player: known.roles[player] == "researcher")

    def project(self, colour: str, held: Sequence[Words], labs: Words) -> Project:
        """`held` are each player's cards of the colour."""
        known, skill, unbuilt = self._known, self._skill, not labs
        share = known.unseen[colour] / self._hidden
        lacks = [
            max(0.0, size + unbuilt - len(cards) - share * unknown)
            for size, cards, unknown in zip(self._sizes, held, known.untold, strict=True)
        ]
        collector = min(self._in_time or known.players, key=lacks.__getitem__)
        lacking = lacks[collector]
        offers = [(p, card) for p in known.players if p != collector for card in held[p]]

        spare = known.unseen[colour] + sum(map(len, held)) - unbuilt - min(self._sizes)
        shortage = skill.shortage * skill.shortage_fade**spare * min(1, lacking / 2)
        return Project(
            colour,
            collector,
            lacking,
            offers if lacking else (),
            labs or held[collector],
            unbuilt,
            _HOPELESS if spare < 0 else shortage,
        )


@lru_cache(maxsize=8)
def meeting_shares(skill: Skill, *, giver_first: bool) -> list[list[float]]:
    """How much of a card an offer is worth, by the giver's and the taker's moves to its city."""

    def turns_lost(first: int, second: int) -> int:
        # Whoever arrives last must still have an action left for the trade.
        by_first = 2 * max(first // 4, (second + 3) // 4)
        by_second = 2 * max(second // 4, (first - 1) // 4) + 1
        return min(by_first, by_second)

    def share(giver: int, taker: int) -> float:
        turns = turns_lost(giver, taker) if giver_first else turns_lost(taker, giver)
        return skill.offer * skill.offer_fade ** (giver + taker) * skill.offer_delay**turns

    return [[share(giver, taker) for taker in range(FARTHEST)] for giver in range(FARTHEST)]
