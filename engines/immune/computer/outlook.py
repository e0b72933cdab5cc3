"""The viewer's chance of winning after a change, averaged over the hands that others may hold."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from math import exp
from random import Random
from statistics import fmean
from typing import TypeAlias

from engines.core.events import Event
from engines.core.moves import Seat
from engines.immune.computer.prospects import best_plan
from engines.immune.imagining import imagine
from engines.immune.seat import INCOME, Player
from engines.immune.view import ImmuneView

Change: TypeAlias = Callable[[Player], Player]

_DEALS = 6
_ABOUT_TO_WIN = 4.0
"""What being about to win adds to a seat's log-odds of winning."""
_LAST_ROUND_QOL = 0.6
"""What each QOL is worth when a deck is about to run out, and little else counts."""
_UNBEATABLE_QOL = 500
"""QOL is capped at this, or the odds would overflow."""


class Outlook:
    def __init__(self, view: ImmuneView, seen: Sequence[Event], random: Random) -> None:
        self._view = view
        self.deals = [imagine(view, seen, random) for _ in range(_DEALS)]
        self._odds: dict[Hashable, float] = {}

    def chance(self, changes: Mapping[Seat, Change]) -> float:
        return fmean(
            self.chance_with({s: changes[s](p) if s in changes else p for s, p in deal.at.items()})
            for deal in self.deals
        )

    def chance_with(self, players: Mapping[Seat, Player]) -> float:
        odds = {seat: self._odds_of(seat, player) for seat, player in players.items()}
        return odds[self._view.viewer or self._view.turn] / sum(odds.values())

    def _odds_of(self, seat: Seat, player: Player) -> float:
        key = (seat, player.qol, player.hand, *player.row.items())
        if key not in self._odds:
            self._odds[key] = exp(self._worth(seat, player))
        return self._odds[key]

    def _worth(self, seat: Seat, player: Player) -> float:
        """Each seat is judged as it would stand after its next healing step."""
        view = self._view
        waiting = seat != view.turn
        plan = best_plan(player.earning(INCOME) if waiting else player, view.deck)
        if min(view.pathogens_left, view.adaptive_left) <= len(view.seats):
            qol = plan.player.qol - plan.player.toxicity(view.deck)
            return _LAST_ROUND_QOL * min(max(qol, 0), _UNBEATABLE_QOL)
        return plan.worth + (_ABOUT_TO_WIN if waiting and player.about_to_win else 0)
