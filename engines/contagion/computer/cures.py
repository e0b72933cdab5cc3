"""How far each colour is from its cure, and who might collect it."""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from engines.contagion.board import COLOURS
from engines.contagion.computer.knowledge import Knowledge
from engines.contagion.computer.skill import Skill
from engines.core.moves import Words

_HOPELESS = 60.0
_USEFUL_DRAWS = 0.7
"""The share of a player's draws that come in time, and find room in the hand."""


class Bid(NamedTuple):
    """One player's way to a colour's cure."""

    collector: int
    lacking: float
    costs: Sequence[float]
    """By how many cards the set lacks."""
    offers: Sequence[tuple[int, str]]
    """Teammates' cards of the colour, each after its holder."""

    def cost(self, offered: float) -> float:
        lacking = max(0.0, self.lacking - offered)
        whole = int(lacking)
        return self.costs[whole] + (lacking - whole) * (self.costs[whole + 1] - self.costs[whole])


class Race:
    def __init__(self, known: Knowledge, skill: Skill, set_sizes: Sequence[int]) -> None:
        self._known, self._skill, self._sizes = known, skill, set_sizes
        self._hidden = max(1, known.view.player_cards_left + sum(known.unknown))
        self._costs = {
            colour: [self._costs_for(player, colour) for player in known.players]
            for colour in COLOURS
        }

    def _costs_for(self, player: int, colour: str) -> list[float]:
        known, skill = self._known, self._skill
        turns = known.turns_of(player)
        if not turns:
            return [_HOPELESS] * (self._sizes[player] + 2)
        draws = 2 * (turns - 1 + (player == known.active and not known.drawn))
        useful = min(self._hidden, round(draws * _USEFUL_DRAWS + 0.2))
        short = _shortfalls(self._hidden, min(self._hidden, known.unseen[colour]), useful)
        # With few turns left, a trade may not be had at any price.
        trade = skill.trade * (1 + 4 / (1 + known.turns_left))
        return [
            skill.cure + skill.card * lacking + trade * short[lacking]
            for lacking in range(self._sizes[player] + 2)
        ]

    def bids(self, colour: str, held: Sequence[Words]) -> list[Bid]:
        """The likeliest collectors, given each player's cards of the colour."""
        known, bids = self._known, []
        share = known.unseen[colour] / self._hidden
        for player, cards in enumerate(held):
            lacking = max(0.0, self._sizes[player] - len(cards) - share * known.unknown[player])
            offers = [(p, card) for p in known.players if p != player for card in held[p]]
            bids.append(
                Bid(player, lacking, self._costs[colour][player], offers if lacking else ())
            )
        bids.sort(key=lambda bid: bid.cost(0))
        rivals = [bid for bid in bids[1:2] if bid.lacking < bids[0].lacking + 1]
        return [bids[0], *rivals]

    def shortage(self, colour: str, held: Sequence[Words], extra: int) -> float:
        """The cost of having few cards to spare, when `extra` are needed besides the set."""
        left = self._known.unseen[colour] + sum(map(len, held)) - extra
        spare = left - min(self._sizes)
        if spare < 0:
            return 2 * _HOPELESS
        lacking = min(size - len(cards) for size, cards in zip(self._sizes, held, strict=True))
        return self._skill.shortage * 0.55**spare * min(1, max(0, lacking + extra) / 2)


@cache
def _shortfalls(deck: int, wanted: int, draws: int) -> tuple[float, ...]:
    """For each number of cards lacking, how many are expected to be lacking after the draws."""
    chances = [
        comb(wanted, got) * comb(deck - wanted, draws - got) / comb(deck, draws)
        for got in range(min(wanted, draws) + 1)
    ]
    return tuple(
        sum(chance * (lacking - got) for got, chance in enumerate(chances[:lacking]))
        for lacking in range(7)
    )


@cache
def offer_shares(far: float, near: float, fade: float, delay: float) -> list[list[float]]:
    """How much of a card an offer is worth, by the moves to its city for each of two players.

    The first index is for the one who plays sooner.
    """

    def turns_lost(first: int, second: int) -> int:
        # Whoever arrives last needs an action in hand for the trade.
        by_first = 2 * max(first // 4, -(-second // 4))
        by_second = 2 * max(second // 4, -(-first // 4) - 1) + 1
        return min(by_first, by_second)

    moves = range(16)
    return [
        [far + (near - far) * fade ** (a + b) * delay ** turns_lost(a, b) for b in moves]
        for a in moves
    ]
