"""The invariants that no legal game breaks."""

from engines.contagion import audit as common
from engines.core.moves import Phrase
from engines.iberia.base_state import BaseState
from engines.iberia.board import RAILWAYS, TOKENS


def faults(state: BaseState) -> list[Phrase]:
    supplies = (("rails", state.rails_left, RAILWAYS), ("purification", state.tokens_left, TOKENS))
    return common.faults(state) + [
        Phrase("audit-too-many", thing=key, most=most) for key, left, most in supplies if left < 0
    ]
