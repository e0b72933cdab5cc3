"""What bears on each seat's chance of winning, as a turn begins."""

from engines.core.chances import Side, Signs
from engines.core.moves import Seat
from engines.immune.base_state import BaseState
from engines.immune.computer.prospects import best_plan
from engines.immune.seat import INCOME, WINNING_PAIRS, WINNING_QOL, Player
from engines.immune.view import Phase


def seat_signs(state: BaseState) -> dict[Side, Signs]:
    lead = max(map(_progress, state.at.values()))
    return {seat: _signs(state, seat, lead) for seat in state.seats}


def _progress(player: Player) -> float:
    return min(1, max(player.qol / WINNING_QOL, len(player.cured) / WINNING_PAIRS))


def _signs(state: BaseState, seat: Seat, lead: float) -> Signs:
    """Each seat is judged as it would stand after its next healing step."""
    player, wait = state.at[seat], (seat - state.turn) % state.players
    drafting = state.phase is Phase.DRAFT
    plan = best_plan(player.earning(INCOME) if wait or drafting else player, state.deck)
    if drafting:
        return {"drafted": plan.worth, "picks-left": state.picks_left(seat), "seat": seat}
    qol = min(plan.player.qol - plan.player.toxicity(state.deck), 2 * WINNING_QOL) / WINNING_QOL
    last_round = min(len(state.pathogen_deck), len(state.adaptive_deck)) <= state.players
    return {
        "worth": plan.worth,
        "worth-late": plan.worth * lead**2,
        "qol": qol,
        "qol-in-last-round": qol * last_round,
        "progress": _progress(plan.player) ** 2,
        "wait": wait / state.players,
        "wait-late": wait / state.players * lead**2,
        "about-to-win": player.about_to_win / max(1, wait),
        "meets-goal-now": not wait and plan.player.goal is not None,
    }
