"""The end of a turn: two cards, their epidemics, the infection step, the next seat."""

from dataclasses import dataclass

from engines.contagion import events
from engines.contagion.base_state import ContagionState
from engines.contagion.board import CUBES_A_CITY, EPIDEMIC, HAND_LIMIT
from engines.contagion.halt import Halt
from engines.contagion.hand_limit import HandLimit
from engines.contagion.infection import InfectionStep, spread, turn_card
from engines.contagion.task import Task
from engines.core.events import TurnBegan
from engines.core.moves import Phrase, Seat, Words
from engines.core.verb import Verb


@dataclass(frozen=True)
class Epidemic(Task[ContagionState]):
    def run(self, state: ContagionState) -> None:
        state.epidemics += 1
        state.struck = True
        city = turn_card(state, bottom=True) if state.infection_deck else None
        state.tell(events.EpidemicStruck(city, state.rate))
        state.schedule(*_AFTER_EPIDEMIC)
        if city:
            spread(state, state.board.colour[city], (city,) * CUBES_A_CITY)


@dataclass(frozen=True)
class Intensify(Task[ContagionState]):
    def run(self, state: ContagionState) -> None:
        state.tell(events.Intensified(state.infection_discards))
        state.infection_deck = state.shuffled(state.infection_discards) + state.infection_deck
        state.infection_discards = ()


@dataclass(frozen=True)
class NextTurn(Task[ContagionState]):
    closes_turn = True

    def run(self, state: ContagionState) -> None:
        state.begin_turn(state.turn % state.players + 1)
        state.tell(TurnBegan(state.turn))


_AFTER_EPIDEMIC = (Halt("shuffle"), Intensify())
_EPIDEMICS = ((), (Epidemic(),), (Epidemic(), Halt("epidemic"), Epidemic()))
_AFTER_DRAWING = (Halt("first-card"), InfectionStep(), NextTurn())


class End(Verb[ContagionState]):
    word = "end"

    def cost(self, state: ContagionState, seat: Seat, args: Words) -> Phrase | None:
        return (
            Phrase("cost-actions-unused", count=state.actions_left) if state.actions_left else None
        )

    def reveals(self, state: ContagionState, seat: Seat, args: Words) -> bool:
        return True

    def play(self, state: ContagionState, seat: Seat, args: Words) -> None:
        state.actions_left = 0
        if len(state.player_deck) < 2:
            state.finish((), "cards")
            return
        drawn, state.player_deck = state.player_deck[:2], state.player_deck[2:]
        cards = tuple([card for card in drawn if card != EPIDEMIC])
        state.tell(events.Drew(seat, len(cards)))
        if cards:
            state.receive(seat, cards)
        limit = (HandLimit(seat),) if len(state.hands[seat]) > HAND_LIMIT else ()
        state.agenda = _EPIDEMICS[2 - len(cards)] + limit + _AFTER_DRAWING
