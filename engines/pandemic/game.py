"""Pandemic, put together."""

from collections.abc import Sequence
from random import Random

from engines.contagion import events as common_events
from engines.contagion import position as common
from engines.contagion.actions import actions_by_role
from engines.contagion.board import COLOURS
from engines.contagion.game import TASKS, ContagionGame, contagion_options
from engines.contagion.imagining import imagine_cards
from engines.contagion.setup import deal
from engines.contagion.view import common_view, restore_public
from engines.core import stored
from engines.core.events import Event, TurnBegan
from engines.core.game import Advice, Level
from engines.core.moves import Phrase, Seat
from engines.core.options import Option
from engines.core.reading import Field, Json
from engines.pandemic import events
from engines.pandemic.actions import ACTIONS
from engines.pandemic.base_state import BaseState
from engines.pandemic.board import BOARD, POPULATION, STATIONS
from engines.pandemic.computer.player import PandemicPlayer
from engines.pandemic.event_cards import EVENT_CARDS
from engines.pandemic.roles import ROLES
from engines.pandemic.view import PandemicView

_INTRODUCTORY = 4


class PandemicState(BaseState):
    all_roles = ROLES
    actions = actions_by_role(ACTIONS, ROLES.values())
    event_cards = EVENT_CARDS

    def view(self, viewer: Seat | None) -> PandemicView:
        return PandemicView(
            **common_view(self, viewer),
            stations=self.stations,
            eradicated=self.eradicated,
            stored=dict(self.stored),
            quiet_night=self.quiet_night,
        )

    def position(self) -> Json:
        position = common.write(self)
        for seat in self.seats:
            position["seats"][str(seat)]["stored"] = self.stored.get(seat)
        return position | {
            "stations": [*self.stations],
            "cured": [*self.cured],
            "eradicated": [*self.eradicated],
            "quiet_night": self.quiet_night,
        }

    def audit(self) -> list[Phrase]:
        faults = common.audit(self, tuple(self.stored.values()))
        if len(self.stations) > STATIONS:
            faults.append(Phrase("audit-too-many", thing="stations", most=STATIONS))
        return faults


class Pandemic(ContagionGame[PandemicView]):
    id = "pandemic"
    options = contagion_options(ROLES, open_by_agreement=True)
    event_modules = (common_events, events)

    def player_counts(self, options: Json) -> range:
        return range(2, 5)

    def needs_agreement(self, option: Option, options: Json) -> bool:
        return bool(options["epidemics"] != _INTRODUCTORY)

    def _blank(self, players: int, options: Json, seed: int) -> PandemicState:
        level, agreed = options["epidemics"], options["open_hands"]
        open_hands = level == _INTRODUCTORY if agreed is None else agreed
        return PandemicState(players, seed, level=level, open_hands=open_hands)

    def _deal(self, players: int, options: Json, seed: int) -> PandemicState:
        state = self._blank(players, options, seed)
        deal(state, tuple(EVENT_CARDS), options["roles"])
        state.turn = max(
            state.seats, key=lambda seat: max(POPULATION.get(card, 0) for card in state.hands[seat])
        )
        state.tell(TurnBegan(state.turn))
        return state

    def _load(self, players: int, options: Json, seed: int, position: Field) -> PandemicState:
        state = self._blank(players, options, seed)
        position.only((*common.KEYS, "stations", "cured", "eradicated", "quiet_night"))
        state.stations = BOARD.sorted(
            position["stations"].distinct_words(BOARD.cities, [state.home])
        )
        state.eradicated = position["eradicated"].distinct_words(COLOURS)
        state.cured = (
            *dict.fromkeys(position["cured"].distinct_words(COLOURS) + state.eradicated),
        )
        state.quiet_night = position["quiet_night"].flag()
        for seat, field in common.seat_fields(state, position).items():
            field.only((*common.SEAT_KEYS, "stored"))
            state.store(seat, field["stored"].optional_word(EVENT_CARDS))
        common.read(state, position, options["roles"], TASKS, tuple(state.stored.values()))
        return state

    def _restore(self, players: int, options: Json, seed: int, position: Json) -> PandemicState:
        state = self._blank(players, options, seed)
        state.stations = stored.each_of(position["stations"], BOARD.cities)
        state.cured = stored.each_of(position["cured"], COLOURS)
        state.eradicated = stored.each_of(position["eradicated"], COLOURS)
        state.quiet_night = stored.flag(position["quiet_night"])
        for seat in state.seats:
            if card := stored.optional(position["seats"][str(seat)]["stored"], EVENT_CARDS):
                state.store(seat, card)
        common.restore(state, position, TASKS, tuple(state.stored.values()))
        return state

    def sketch(self, view: PandemicView) -> PandemicState:
        state = PandemicState(len(view.seats), 0, level=view.level, open_hands=view.open_hands)
        restore_public(state, view)
        state.stations, state.eradicated = view.stations, view.eradicated
        state.quiet_night = view.quiet_night
        for seat, card in view.stored.items():
            state.store(seat, card)
        return state

    def imagine(self, view: PandemicView, events: Sequence[Event], random: Random) -> PandemicState:
        state = self.sketch(view)
        state.seed = random.getrandbits(128)
        # A card that was played and is in no pile was stored, and has left the game.
        played = [event.card for event in events if isinstance(event, common_events.Played)]
        imagine_cards(
            state,
            view,
            events,
            random,
            events_dealt=len(EVENT_CARDS),
            aside=tuple(view.stored.values()),
            gone=(*played,),
        )
        return state

    def advise(
        self, level: Level, view: PandemicView, events: Sequence[Event], random: Random
    ) -> Advice | None:
        return PandemicPlayer(level, view, events).advise()
