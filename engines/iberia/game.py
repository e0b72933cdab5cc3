"""Iberia, put together."""

from collections.abc import Sequence
from random import Random

from engines.contagion import events as common_events
from engines.contagion import position as common
from engines.contagion.actions import actions_by_role
from engines.contagion.game import TASKS, ContagionGame, contagion_options
from engines.contagion.imagining import imagine_cards
from engines.contagion.setup import deal
from engines.contagion.view import common_view, restore_public
from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.core.moves import Phrase, Seat, Words
from engines.core.reading import Field, Json
from engines.iberia import events
from engines.iberia import position as own
from engines.iberia.actions import ACTIONS
from engines.iberia.base_state import BaseState
from engines.iberia.board import EVENTS_DEALT
from engines.iberia.computer.player import IberiaPlayer
from engines.iberia.event_cards import EVENT_CARDS
from engines.iberia.event_cards.movement import FreeMove
from engines.iberia.opening import FirstTurn, Opening, first_seat
from engines.iberia.purification import Protect, Spend
from engines.iberia.roles import ROLES, Prevent
from engines.iberia.view import IberiaView

_TASKS = TASKS | {
    task.kind: task for task in (Opening, FirstTurn, Prevent, Protect, Spend, FreeMove)
}


class IberiaState(BaseState):
    all_roles = ROLES
    actions = actions_by_role(ACTIONS, ROLES.values())
    event_cards = EVENT_CARDS

    def intercept(self, colour: str, cities: Words, full: Words, broken: Words) -> bool:
        for kind in (Protect, Spend) if self.purification else ():
            threat = kind(colour, cities, full, broken)
            if threat.options(self):
                self.schedule(threat)
                return True
        return False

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
        return common.write(self) | own.write(self)

    def audit(self) -> list[Phrase]:
        return common.audit(self) + own.audit(self)


class Iberia(ContagionGame[IberiaView]):
    id = "iberia"
    options = contagion_options(ROLES, open_by_agreement=False)
    event_modules = (common_events, events)

    def player_counts(self, options: Json) -> range:
        return range(2, 6)

    def _blank(self, players: int, options: Json, seed: int) -> IberiaState:
        level, open_hands = options["epidemics"], options["open_hands"]
        return IberiaState(players, seed, level=level, open_hands=open_hands)

    def _deal(self, players: int, options: Json, seed: int) -> IberiaState:
        state = self._blank(players, options, seed)
        deal(state, state.shuffled(tuple(EVENT_CARDS))[: EVENTS_DEALT[players]], options["roles"])
        state.turn = first_seat(state)
        state.schedule(Opening(tuple(state.seats)))
        return state

    def _load(self, players: int, options: Json, seed: int, position: Field) -> IberiaState:
        state = self._blank(players, options, seed)
        position.only((*common.KEYS, *own.KEYS))
        for field in common.seat_fields(state, position).values():
            field.only(common.SEAT_KEYS)
        own.read(state, position)
        common.read(state, position, options["roles"], _TASKS)
        return state

    def _restore(self, players: int, options: Json, seed: int, position: Json) -> IberiaState:
        state = self._blank(players, options, seed)
        own.restore(state, position)
        common.restore(state, position, _TASKS)
        return state

    def sketch(self, view: IberiaView) -> IberiaState:
        state = IberiaState(len(view.seats), 0, level=view.level, open_hands=view.open_hands)
        restore_public(state, view)
        state.hospitals, state.rails = view.hospitals, view.rails
        state.purification, state.prevention = view.purification, view.prevention
        state.good_season = view.good_season
        return state

    def imagine(self, view: IberiaView, events: Sequence[Event], random: Random) -> IberiaState:
        state = self.sketch(view)
        state.seed = random.getrandbits(128)
        imagine_cards(state, view, events, random, events_dealt=EVENTS_DEALT[state.players])
        return state

    def advise(
        self, level: Level, view: IberiaView, events: Sequence[Event], random: Random
    ) -> Advice | None:
        return IberiaPlayer(level, view, events, self.sketch(view)).advise()
