"""The Downfall of Pompeii, put together."""

from collections.abc import Mapping, Sequence
from random import Random

from engines.core.chances import Side, Signs
from engines.core.events import Event
from engines.core.game import Advice, Game, Level
from engines.core.moves import Result, Seat
from engines.core.options import Chooser, Option
from engines.core.reading import Field, Json
from engines.core.state import State
from engines.pompeii import computer, events, imagining, setup
from engines.pompeii.computer.signs import seat_signs
from engines.pompeii.lessons import LESSONS
from engines.pompeii.position import read, restore
from engines.pompeii.rules import RULE_SETS
from engines.pompeii.state import PompeiiState
from engines.pompeii.upgrades import UPGRADES
from engines.pompeii.view import PompeiiView

GOD_ROLE = "volcano-god"


class Pompeii(Game[PompeiiView]):
    id = "pompeii"
    options = (
        Option("rules", "standard", tuple(RULE_SETS)),
        Option("double_sided", False),
        Option("volcano_god", False),
        Option("meeples", False),
        Option("pieces", choices=(25, 30, 36), chooser=Chooser.RECORD),
    )
    reviewable = True
    upgrades = UPGRADES
    event_modules = (events,)
    lessons = LESSONS

    def player_counts(self, options: Json) -> range:
        return range(3, 6) if options["volcano_god"] else range(2, 5)

    def bystanders(self, options: Json, players: int) -> Mapping[Seat, str]:
        return {players: GOD_ROLE} if options["volcano_god"] else {}

    def role(self, view: PompeiiView, seat: Seat) -> str | None:
        return GOD_ROLE if seat == view.god else None

    def ranks(self, view: PompeiiView, result: Result, seats: range) -> Mapping[Seat, int]:
        scores = {seat: shown.score for seat, shown in view.seats.items()}
        return {
            seat: 1 + sum(other > score for other in scores.values())
            for seat, score in scores.items()
        }

    def margin(self, view: PompeiiView, seat: Seat) -> int:
        saved = {each: shown.saved for each, shown in view.seats.items()}
        return saved.pop(seat, 0) - max(saved.values())

    def _deal(self, players: int, options: Json, seed: int) -> PompeiiState:
        state = setup.blank(players, options, seed)
        setup.deal(state)
        return state

    def _load(self, players: int, options: Json, seed: int, position: Field) -> PompeiiState:
        state = setup.blank(players, options, seed)
        read(state, position)
        return state

    def _restore(self, players: int, options: Json, seed: int, position: Json) -> PompeiiState:
        state = setup.blank(players, options, seed)
        restore(state, position)
        return state

    def imagine(self, view: PompeiiView, events: Sequence[Event], random: Random) -> PompeiiState:
        return imagining.imagine(view, events, random)

    def advise(
        self, level: Level, view: PompeiiView, events: Sequence[Event], random: Random
    ) -> Advice | None:
        return computer.advise(level, view, events, random)

    def signs(self, state: State[PompeiiView], events: Sequence[Event]) -> Mapping[Side, Signs]:
        assert isinstance(state, PompeiiState)
        return seat_signs(state)
