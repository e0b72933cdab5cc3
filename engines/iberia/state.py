"""A game of Iberia at one moment: the base state, with its verbs, view and position."""

from typing import Self

from engines.contagion.actions import actions_by_role
from engines.contagion.view import common_view
from engines.core.moves import Phrase, Seat, Words
from engines.core.reading import Json
from engines.iberia import audit, position
from engines.iberia.actions import ACTIONS
from engines.iberia.base_state import BaseState
from engines.iberia.event_cards import EVENT_CARDS
from engines.iberia.opening import Opening
from engines.iberia.purification import Protect, Spend
from engines.iberia.roles import ROLES
from engines.iberia.view import IberiaView


class IberiaState(BaseState):
    all_roles = ROLES
    actions = actions_by_role(ACTIONS, ROLES.values())
    event_cards = EVENT_CARDS
    ride = "train"
    usual = ("research", "treat", "drive", "train", "ship", "rail", "irrigate", "purify", "give")

    def intercept(self, colour: str, cities: Words, full: Words, broken: Words) -> bool:
        for kind in (Protect, Spend) if self.purification else ():
            threat = kind(colour, cities, full, broken)
            if threat.options(self):
                self.schedule(threat)
                return True
        return False

    def next_turn(self, seat: Seat) -> Self | None:
        placing = any(isinstance(task, Opening) for task in self.agenda)
        return None if placing else super().next_turn(seat)

    def view(self, viewer: Seat | None) -> IberiaView:
        task = self.agenda[0] if self.agenda else None
        return IberiaView(
            **common_view(self, viewer),
            hospitals=dict(self.hospitals),
            rails=self.rails,
            purification=dict(self.purification),
            prevention=self.prevention,
            good_season=self.good_season,
            unplaced=task.seats if isinstance(task, Opening) else (),
        )

    def position(self) -> Json:
        return position.write(self)

    def audit(self) -> list[Phrase]:
        return audit.faults(self)
