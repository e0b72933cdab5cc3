"""All that happens between two decisions. Each function runs on until somebody must choose."""

from engines.core.events import TurnBegan
from engines.pompeii.areas import WHOLE_CITY, with_way_out
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import AD79, FIRST_TILES, OMEN, RUNS_A_TURN
from engines.pompeii.events import (
    Drew,
    Erupted,
    EscapeBegan,
    OmenDrawn,
    OmenPassed,
    Rumbled,
    TileDrawn,
    TileSetAside,
)
from engines.pompeii.view import Phase, Runs

CITY_EMPTY = "city-empty"
BAG_EMPTY = "bag-empty"


def resume(state: BaseState) -> None:
    """Take up a loaded position, in which the open choice may have nothing to choose from."""
    if state.result:
        return
    if state.phase.erupted and state.city.pieces:
        state.kill(WHOLE_CITY & ~with_way_out(state.city.ground), "cut-off")
    if state.relatives:
        await_relative(state)
    elif state.omen:
        _await_victim(state)
    elif not state.phase.erupted:
        if _holds_only_wilds(state):
            _erupt(state, "all-wild")
    elif state.runs or not state.city.pieces:
        await_run(state)
    elif state.tile:
        _start_escape_if_due(state)
        _await_lava(state, state.tile)
    elif state.bag:
        _start_escape_if_due(state)
        _draw_tile(state)
    else:
        end_turn(state)


def end_turn(state: BaseState) -> None:
    state.tile = state.runs = None
    if state.phase.erupted and not (state.city.pieces and state.bag):
        _end_game(state)
        return
    state.turn = state.turn % len(state.mortals) + 1
    if state.phase.erupted:
        _begin_lava_turn(state)
    elif _holds_only_wilds(state):
        _erupt(state, "all-wild")
    else:
        state.tell(TurnBegan(state.turn))


# Before the eruption.


def await_relative(state: BaseState) -> None:
    if not state.relative_squares():
        draw(state)


def draw(state: BaseState) -> None:
    state.relatives, state.omen = None, False
    if not state.deck:
        _erupt(state, "deck-empty")
        return
    seat, card, state.deck = state.turn, state.deck[0], state.deck[1:]
    if isinstance(card, int):
        state.hands = {**state.hands, seat: tuple(sorted((*state.hands[seat], card)))}
        state.tell(Drew(seat, card, seen_by=(seat,)))
        end_turn(state)
    elif card == OMEN:
        state.tell(OmenDrawn(seat))
        _await_victim(state)
    elif state.phase is Phase.SETTLING:
        state.phase = Phase.RELATIVES
        state.tell(Rumbled(seat))
        draw(state)
    else:
        _erupt(state, AD79)


def _await_victim(state: BaseState) -> None:
    state.omen = True
    if not state.omen_squares():
        state.tell(OmenPassed())
        draw(state)


def _holds_only_wilds(state: BaseState) -> bool:
    return all(map(state.city.is_wild, state.hands[state.turn]))


def _erupt(state: BaseState, cause: str) -> None:
    state.tell(Erupted(state.turn, cause))
    state.phase = Phase.FIRST_LAVA
    state.clear_away_cards()
    end_turn(state)


# After the eruption.


def _begin_lava_turn(state: BaseState) -> None:
    _start_escape_if_due(state)
    can_run = state.phase is Phase.ESCAPE and state.city.population(state.turn)
    if can_run or state.lava_sites(state.bag[0]):
        state.tell(TurnBegan(state.turn))
    _draw_tile(state)


def _start_escape_if_due(state: BaseState) -> None:
    drawn = len(state.city.lava) + len(state.set_aside)
    if state.phase is Phase.FIRST_LAVA and drawn >= FIRST_TILES:
        state.phase = Phase.ESCAPE
        state.tell(EscapeBegan())


def _draw_tile(state: BaseState) -> None:
    tile, state.bag = state.bag[0], state.bag[1:]
    state.tell(TileDrawn(tile))
    _await_lava(state, tile)


def _await_lava(state: BaseState, tile: str) -> None:
    state.tile = tile
    if not state.lava_sites(tile):
        state.set_aside += (tile,)
        state.tell(TileSetAside(tile))
        after_tile(state)


def after_tile(state: BaseState) -> None:
    state.tile = None
    state.runs = Runs(RUNS_A_TURN) if state.phase is Phase.ESCAPE else None
    await_run(state)


def await_run(state: BaseState) -> None:
    if not state.runners():
        end_turn(state)


def _end_game(state: BaseState) -> None:
    reason = BAG_EMPTY if state.city.pieces else CITY_EMPTY
    state.kill(WHOLE_CITY, "left-behind")
    scores = {seat: state.seat_view(seat).score for seat in state.mortals}
    best = max(scores.values())
    state.finish([seat for seat, score in scores.items() if score == best], reason)
