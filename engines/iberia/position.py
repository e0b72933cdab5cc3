"""A state as JSON: written, restored on trust, or read with every check."""

from engines.contagion import position as common
from engines.contagion.board import COLOURS
from engines.core import stored
from engines.core.reading import Field, Json
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, REGIONS, SOLID, TOKENS, Route, route
from engines.iberia.event_cards.movement import FreeMove
from engines.iberia.opening import FirstTurn, Opening
from engines.iberia.purification import Protect, Spend
from engines.iberia.roles import Prevent

KEYS = ("hospitals", "researched", "rails", "purification", "prevention", "good_season")
_TASKS = common.TASKS | {
    task.kind: task for task in (Opening, FirstTurn, Prevent, Protect, Spend, FreeMove)
}


def write(state: BaseState) -> Json:
    return common.write(state) | {
        "hospitals": dict(state.hospitals),
        "researched": [*state.cured],
        "rails": [[*rail] for rail in state.rails],
        "purification": dict(state.purification),
        "prevention": state.prevention,
        "good_season": state.good_season,
    }


def restore(state: BaseState, position: Json) -> None:
    """The mirror of `write`."""
    state.hospitals = {
        stored.one_of(colour, COLOURS): stored.one_of(city, BOARD.cities)
        for colour, city in position["hospitals"].items()
    }
    state.cured = stored.each_of(position["researched"], COLOURS)
    rails = stored.typed(position["rails"], list)
    state.rails = tuple(route(*stored.each_of(rail, BOARD.cities)) for rail in rails)
    state.purification = {
        stored.one_of(region, REGIONS): stored.number(count)
        for region, count in position["purification"].items()
    }
    state.prevention = stored.optional(position["prevention"], REGIONS)
    state.good_season = stored.flag(position["good_season"])
    common.restore(state, position, _TASKS)


def read(state: BaseState, position: Field, picks: list[str | None] | None) -> None:
    position.only((*common.KEYS, *KEYS))
    for seat in common.seat_fields(state, position).values():
        seat.only(common.SEAT_KEYS)
    state.hospitals = {
        colour: field.word([city for city in BOARD.cities if BOARD.colour[city] == colour])
        for colour, field in position["hospitals"].entries(COLOURS)
        if field.given
    }
    state.cured = position["researched"].distinct_words(COLOURS)
    state.rails = tuple(map(_read_rail, position["rails"].items()))
    if len({*state.rails}) < len(state.rails):
        position["rails"].refuse("setup-repeated")
    for region, count in position["purification"].entries(REGIONS):
        state.add_tokens(region, count.integer(0, TOKENS))
    state.prevention = position["prevention"].optional_word(REGIONS)
    state.good_season = position["good_season"].flag()
    common.read(state, position, picks, _TASKS)


def _read_rail(field: Field) -> Route:
    ends = field.words(BOARD.cities)
    if len(ends) != 2 or route(*ends) not in SOLID:
        field.refuse("setup-not-solid")
    return route(*ends)
