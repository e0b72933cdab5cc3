"""The Downfall of Pompeii, put together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from engines.core.errors import BadSetup
from engines.core.events import Event, TurnBegan
from engines.core.game import Advice, Game, Level
from engines.core.moves import Decision, Phrase, Result, Seat
from engines.core.options import Chooser, Option
from engines.core.reading import Field, Json
from engines.core.verb import Verb
from engines.pompeii import audit, computer, decisions, deck, events, turn
from engines.pompeii.base_state import BaseState
from engines.pompeii.position import read, restore, write
from engines.pompeii.rules import RULE_SETS
from engines.pompeii.upgrades import UPGRADES
from engines.pompeii.view import PompeiiView

GOD_ROLE = "volcano-god"


class PompeiiState(BaseState):
    def decisions(self) -> Sequence[Decision]:
        return () if self.result else (decisions.open_decision(self),)

    def position(self) -> Json:
        return write(self)

    def audit(self) -> list[Phrase]:
        return list(audit.faults(self))

    def _verbs(self, seat: Seat) -> Mapping[str, Verb[Any]]:
        return decisions.VERBS[decisions.topic(self)] if seat == self.chooser else {}

    def _explain(self, seat: Seat, verb: str) -> Phrase | None:
        return decisions.why_not(self, seat, verb)


class Pompeii(Game[PompeiiView]):
    id = "pompeii"
    options = (
        Option("rules", "standard", tuple(RULE_SETS)),
        Option("double_sided", False),
        Option("volcano_god", False),
        Option("meeples", False),
        Option("pieces", choices=(25, 30, 36), chooser=Chooser.RECORD),
    )
    upgrades = UPGRADES
    event_modules = (events,)

    def player_counts(self, options: Json) -> range:
        return range(3, 6) if options["volcano_god"] else range(2, 5)

    def role(self, view: PompeiiView, seat: Seat) -> str | None:
        return GOD_ROLE if seat == view.god else None

    def ranks(self, view: PompeiiView, result: Result, seats: range) -> Mapping[Seat, int]:
        scores = {seat: shown.score for seat, shown in view.seats.items()}
        return {
            seat: 1 + sum(other > score for other in scores.values())
            for seat, score in scores.items()
        }

    def _deal(self, players: int, options: Json, seed: int) -> PompeiiState:
        state = PompeiiState(players, seed, **options)
        deck.deal(state)
        state.supply = dict.fromkeys(state.mortals, state.pieces_each)
        state.bag = state.shuffled(state.all_tiles)
        state.tell(TurnBegan(state.turn))
        return state

    def _load(self, players: int, options: Json, seed: int, position: Field) -> PompeiiState:
        state = PompeiiState(players, seed, **options)
        read(state, position)
        # Playing on could sweep a fault away, so it is looked for first.
        if faults := state.audit():
            raise BadSetup(faults[0])
        if not state.result:
            turn.resume(state)
        return state

    def _restore(self, players: int, options: Json, seed: int, position: Json) -> PompeiiState:
        state = PompeiiState(players, seed, **options)
        restore(state, position)
        if not state.result:
            turn.resume(state)
        return state

    def imagine(self, view: PompeiiView, events: Sequence[Event], random: Random) -> PompeiiState:
        state = PompeiiState(
            view.god or len(view.seats),
            random.getrandbits(128),
            rules=view.rules,
            double_sided=view.double_sided,
            volcano_god=view.god is not None,
            meeples=view.meeples,
            # Exact until the eruption takes the unplaced pieces away, and unused after it.
            pieces=max(
                shown.supply + view.city.population(seat) + shown.saved + shown.dead
                for seat, shown in view.seats.items()
            ),
        )
        state.phase, state.turn, state.city = view.phase, view.turn, view.city
        state.supply = {seat: shown.supply for seat, shown in view.seats.items()}
        state.saved = {seat: shown.saved for seat, shown in view.seats.items()}
        state.dead = {seat: shown.dead for seat, shown in view.seats.items()}
        state.relatives, state.omen = view.relatives, view.omen
        state.tile, state.runs, state.set_aside = view.tile, view.runs, view.set_aside
        state.result = view.result
        state.bag = state.shuffled(list(Counter(view.bag).elements()))
        if not view.phase.erupted:
            deck.imagine_cards(state, view, events, random)
        return state

    def advise(
        self, level: Level, view: PompeiiView, events: Sequence[Event], random: Random
    ) -> Advice | None:
        return computer.advise(level, self.imagine(view, events, random), random)
