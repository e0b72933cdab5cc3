"""A game of Pandemic at one moment: the base state, with its verbs, view and position."""

from engines.contagion.actions import actions_by_role
from engines.contagion.view import common_view
from engines.core.moves import Phrase, Seat
from engines.core.reading import Json
from engines.pandemic import audit, position
from engines.pandemic.actions import ACTIONS
from engines.pandemic.base_state import BaseState
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.roles import ROLES
from engines.pandemic.view import PandemicView


class PandemicState(BaseState):
    all_roles = ROLES
    actions = actions_by_role(ACTIONS, ROLES.values())
    event_cards = EVENT_CARDS
    ride = "shuttle"
    usual = ("cure", "treat", "drive", "shuttle", "give", "take", "direct", "charter")

    def view(self, viewer: Seat | None) -> PandemicView:
        return PandemicView(
            **common_view(self, viewer),
            stations=self.stations,
            eradicated=self.eradicated,
            stored=dict(self.stored),
            quiet_night=self.quiet_night,
        )

    def position(self) -> Json:
        return position.write(self)

    def audit(self) -> list[Phrase]:
        return audit.faults(self)
