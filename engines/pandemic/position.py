"""A state as JSON: written, restored on trust, or read with every check."""

from engines.contagion import position as common
from engines.contagion.board import COLOURS
from engines.core import stored
from engines.core.reading import Field, Json
from engines.pandemic.asking import Offering
from engines.pandemic.base_state import BaseState
from engines.pandemic.board import BOARD
from engines.pandemic.event_cards import EVENT_CARDS

KEYS = ("stations", "cured", "eradicated", "quiet_night")
_TASKS = common.TASKS | {Offering.kind: Offering}


def write(state: BaseState) -> Json:
    position = common.write(state)
    for seat in state.seats:
        position["seats"][str(seat)]["stored"] = state.stored.get(seat)
    return position | {
        "stations": [*state.stations],
        "cured": [*state.cured],
        "eradicated": [*state.eradicated],
        "quiet_night": state.quiet_night,
    }


def restore(state: BaseState, position: Json) -> None:
    """The mirror of `write`."""
    state.stations = stored.each_of(position["stations"], BOARD.cities)
    state.cured = stored.each_of(position["cured"], COLOURS)
    state.eradicated = stored.each_of(position["eradicated"], COLOURS)
    state.quiet_night = stored.flag(position["quiet_night"])
    for seat in state.seats:
        if card := stored.optional(position["seats"][str(seat)]["stored"], EVENT_CARDS):
            state.store(seat, card)
    common.restore(state, position, _TASKS, tuple(state.stored.values()))


def read(state: BaseState, position: Field, picks: list[str | None] | None) -> None:
    position.only((*common.KEYS, *KEYS))
    state.stations = BOARD.sorted(position["stations"].distinct_words(BOARD.cities, [state.home]))
    state.eradicated = position["eradicated"].distinct_words(COLOURS)
    state.cured = (*dict.fromkeys(position["cured"].distinct_words(COLOURS) + state.eradicated),)
    state.quiet_night = position["quiet_night"].flag()
    for seat, field in common.seat_fields(state, position).items():
        field.only((*common.SEAT_KEYS, "stored"))
        state.store(seat, field["stored"].optional_word(EVENT_CARDS))
    common.read(state, position, picks, _TASKS, tuple(state.stored.values()))
