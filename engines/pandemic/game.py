"""Pandemic, put together."""

from collections.abc import Sequence
from random import Random

from engines.contagion import events as common_events
from engines.contagion.game import ContagionGame, contagion_options
from engines.core.events import Event
from engines.core.game import Advice, Level
from engines.core.options import Option
from engines.core.reading import Field, Json
from engines.pandemic import computer, events, imagining, setup
from engines.pandemic.computer.advisor import PandemicAdvisor
from engines.pandemic.lessons import LESSONS
from engines.pandemic.position import read, restore
from engines.pandemic.roles import ROLES
from engines.pandemic.state import PandemicState
from engines.pandemic.view import PandemicView


class Pandemic(ContagionGame[PandemicView]):
    id = "pandemic"
    options = contagion_options(ROLES, open_by_agreement=True)
    event_modules = (common_events, events)
    lessons = LESSONS

    def player_counts(self, options: Json) -> range:
        return range(2, 5)

    def needs_agreement(self, option: Option, options: Json) -> bool:
        return bool(options["epidemics"] != setup.INTRODUCTORY)

    def _deal(self, players: int, options: Json, seed: int) -> PandemicState:
        state = setup.blank(players, options, seed)
        setup.deal(state, options["roles"])
        return state

    def _load(self, players: int, options: Json, seed: int, position: Field) -> PandemicState:
        state = setup.blank(players, options, seed)
        read(state, position, options["roles"])
        return state

    def _restore(self, players: int, options: Json, seed: int, position: Json) -> PandemicState:
        state = setup.blank(players, options, seed)
        restore(state, position)
        return state

    def sketch(self, view: PandemicView) -> PandemicState:
        return imagining.sketch(view)

    def imagine(self, view: PandemicView, events: Sequence[Event], random: Random) -> PandemicState:
        return imagining.imagine(view, events, random)

    def advisor(self, level: Level, view: PandemicView, events: Sequence[Event]) -> PandemicAdvisor:
        return computer.advisor(level, view, events)

    def advise(
        self, level: Level, view: PandemicView, events: Sequence[Event], random: Random
    ) -> Advice | None:
        return computer.advise(level, view, events, random)
