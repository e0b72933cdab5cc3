"""What one seat, or a spectator, may see of either game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engines.contagion.base_state import ContagionState
from engines.contagion.board import COLOURS
from engines.contagion.position import cubes_by_city
from engines.contagion.reorder import Reorder
from engines.contagion.task import Task
from engines.contagion.verb import Consent
from engines.core.moves import Result, Seat, Words
from engines.core.reading import Json


@dataclass(frozen=True, slots=True)
class SeatView:
    role: str | None
    city: str
    hand: Words | None
    """None if it is secret from the viewer."""
    hand_size: int


@dataclass(frozen=True)
class ContagionView:
    viewer: Seat | None
    level: int
    open_hands: bool
    turn: Seat
    actions_left: int
    power_used: bool
    struck: bool
    seats: Mapping[Seat, SeatView]
    cubes: Mapping[str, Mapping[str, int]]
    """By city, then by colour."""
    supply: Mapping[str, int]
    cured: Words
    outbreaks: int
    epidemics: int
    rate: int
    player_cards_left: int
    player_discards: Words
    infection_cards_left: int
    infection_discards: Words
    infection_removed: Words
    agenda: tuple[Task[Any], ...]
    """What is still to be resolved.

    A request that names a secret card is cut down to its verb, unless the viewer made it or is
    being asked.
    """
    foreseen: Words
    """The cards that are face up to be reordered."""
    result: Result | None


def common_view(state: ContagionState, viewer: Seat | None) -> Json:
    """The fields of a `ContagionView`, for a game to add its own to."""
    agenda, foreseen = state.agenda, Words()
    if agenda and isinstance(task := agenda[0], Consent):
        if task.private(state) and viewer != task.seat and viewer not in task.seats:
            agenda = (Consent(task.seat, task.words[:1], task.seats), *agenda[1:])
    elif agenda and isinstance(task, Reorder):
        foreseen = task.cards(state)
    return {
        "viewer": viewer,
        "level": state.level,
        "open_hands": state.open_hands,
        "turn": state.turn,
        "actions_left": state.actions_left,
        "power_used": state.power_used,
        "struck": state.struck,
        "seats": {
            seat: SeatView(
                state.roles[seat].id,
                state.pawns[seat],
                hand if state.open_hands or seat == viewer else None,
                len(hand),
            )
            for seat, hand in state.hands.items()
        },
        "cubes": cubes_by_city(state),
        "supply": {colour: state.supply(colour) for colour in COLOURS},
        "cured": state.cured,
        "outbreaks": state.outbreaks,
        "epidemics": state.epidemics,
        "rate": state.rate,
        "player_cards_left": len(state.player_deck),
        "player_discards": state.player_discards,
        "infection_cards_left": len(state.infection_deck),
        "infection_discards": state.infection_discards,
        "infection_removed": state.infection_removed,
        "agenda": agenda,
        "foreseen": foreseen,
        "result": state.result,
    }
