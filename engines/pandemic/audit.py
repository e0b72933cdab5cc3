"""The invariants that no legal game breaks."""

from engines.contagion import audit as common
from engines.core.moves import Phrase
from engines.pandemic.base_state import BaseState
from engines.pandemic.board import STATIONS


def faults(state: BaseState) -> list[Phrase]:
    found = common.faults(state, tuple(state.stored.values()))
    if len(state.stations) > STATIONS:
        found.append(Phrase("audit-too-many", thing="stations", most=STATIONS))
    return found
