"""Immune, put together."""

from collections.abc import Mapping, Sequence
from random import Random

from engines.core.chances import Side, Signs
from engines.core.events import Event
from engines.core.game import Advice, Game, Level
from engines.core.moves import Result, Seat
from engines.core.options import Chooser, Option
from engines.core.reading import Field, Json
from engines.core.state import State
from engines.immune import computer, imagining, setup
from engines.immune import events as immune_events
from engines.immune.computer.signs import seat_signs
from engines.immune.deck_file import read_deck
from engines.immune.lessons import LESSONS
from engines.immune.position import read, restore
from engines.immune.seat import DRAFT_PICKS, PLAYER_COUNTS
from engines.immune.state import ImmuneState
from engines.immune.view import ImmuneView


class Immune(Game[ImmuneView]):
    id = "immune"
    options = (Option("deck", chooser=Chooser.HOST),)
    event_modules = (immune_events,)
    lessons = LESSONS
    reviewable = True

    def player_counts(self, options: Json) -> range:
        return PLAYER_COUNTS

    def read_options(self, options: object) -> Json:
        """The deck is always written out, so a table keeps the cards that it began with."""
        deck = read_deck(Field(super().read_options(options), "options")["deck"])
        return {"deck": deck.to_json()}

    def ranks(self, view: ImmuneView, result: Result, seats: range) -> Mapping[Seat, int]:
        """Behind the winners, places go as they do when a deck runs out."""
        merit = {seat: (seat in result.winners, view.seats[seat].score) for seat in seats}
        return {seat: 1 + sum(other > merit[seat] for other in merit.values()) for seat in seats}

    def opening_turns(self, view: ImmuneView) -> int:
        return DRAFT_PICKS * len(view.seats)

    def turns_played(self, view: ImmuneView, begun: int) -> int:
        """A pick in the draft is no turn, and the game always ends just as a turn begins."""
        return max(0, begun - self.opening_turns(view) - bool(view.result))

    def margin(self, view: ImmuneView, seat: Seat) -> int:
        qol = {each: shown.qol for each, shown in view.seats.items()}
        return qol.pop(seat) - max(qol.values())

    def _deal(self, players: int, options: Json, seed: int) -> ImmuneState:
        state = setup.blank(players, options, seed)
        setup.deal(state)
        return state

    def _load(self, players: int, options: Json, seed: int, position: Field) -> ImmuneState:
        state = setup.blank(players, options, seed)
        read(state, position)
        return state

    def _restore(self, players: int, options: Json, seed: int, position: Json) -> ImmuneState:
        state = setup.blank(players, options, seed)
        restore(state, position)
        return state

    def imagine(self, view: ImmuneView, events: Sequence[Event], random: Random) -> ImmuneState:
        return imagining.imagine(view, events, random)

    def advise(
        self, level: Level, view: ImmuneView, events: Sequence[Event], random: Random
    ) -> Advice | None:
        return computer.advise(level, view, events, random)

    def signs(self, state: State[ImmuneView], events: Sequence[Event]) -> Mapping[Side, Signs]:
        assert isinstance(state, ImmuneState)
        return seat_signs(state)
