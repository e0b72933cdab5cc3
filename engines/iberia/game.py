"""Iberia, put together."""

from collections.abc import Sequence
from random import Random

from engines.contagion import events as common_events
from engines.contagion.game import ContagionGame, contagion_options
from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.core.reading import Field, Json
from engines.iberia import computer, events, imagining, setup
from engines.iberia.computer.advisor import IberiaAdvisor
from engines.iberia.lessons import LESSONS
from engines.iberia.position import read, restore
from engines.iberia.roles import ROLES
from engines.iberia.state import IberiaState
from engines.iberia.view import IberiaView


class Iberia(ContagionGame[IberiaView]):
    id = "iberia"
    options = contagion_options(ROLES, open_by_agreement=False)
    event_modules = (common_events, events)
    lessons = LESSONS

    def player_counts(self, options: Json) -> range:
        return range(2, 6)

    def _deal(self, players: int, options: Json, seed: int) -> IberiaState:
        state = setup.blank(players, options, seed)
        setup.deal(state, options["roles"])
        return state

    def _load(self, players: int, options: Json, seed: int, position: Field) -> IberiaState:
        state = setup.blank(players, options, seed)
        read(state, position, options["roles"])
        return state

    def _restore(self, players: int, options: Json, seed: int, position: Json) -> IberiaState:
        state = setup.blank(players, options, seed)
        restore(state, position)
        return state

    def sketch(self, view: IberiaView) -> IberiaState:
        return imagining.sketch(view)

    def imagine(self, view: IberiaView, events: Sequence[Event], random: Random) -> IberiaState:
        return imagining.imagine(view, events, random)

    def advisor(self, level: Level, view: IberiaView, events: Sequence[Event]) -> IberiaAdvisor:
        return IberiaAdvisor(level, view, events)

    def advise(
        self, level: Level, view: IberiaView, events: Sequence[Event], random: Random
    ) -> Advice | None:
        return computer.advise(level, view, events, random)
