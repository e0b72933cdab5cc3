"""What bears on each seat's chance of winning, as a turn begins."""

from engines.core.chances import Side, Signs
from engines.core.moves import Seat
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import RUNS_A_TURN
from engines.pompeii.computer.outlook import Outlook


def seat_signs(state: BaseState) -> dict[Side, Signs]:
    outlook = Outlook(state, state.city)
    return {seat: _signs(state, outlook, seat) for seat in state.mortals}


def _signs(state: BaseState, outlook: Outlook, seat: Seat) -> Signs:
    city, count = state.city, len(state.mortals)
    inside, worth = city.population(seat), outlook.of_seat(city, seat)
    wait = (seat - state.turn) % count
    if not state.phase.erupted:
        lateness = 1 / (1 + len(state.deck) / 10)
        early = {"settled": inside, "housed": worth, "to-play": -wait / count}
        return early | {f"{name}-late": value * lateness for name, value in early.items()}
    runs = RUNS_A_TURN * len(range(wait, len(state.bag) + 1, count))
    at_gates = sum(
        city.pieces[at].count(seat) for at in city.squares_of(seat) if city.gate_in_reach(at)
    )
    standing = {
        "saved": state.saved[seat],
        "dead": state.dead[seat],
        "inside": min(inside, runs),
        "prospects": min(worth, runs),
        "at-gates": min(at_gates, RUNS_A_TURN),
        "at-gates-now": min(at_gates, RUNS_A_TURN) * (not wait),
        "to-run": -wait / count,
    }
    # The fewer pieces can still get out, the more certain a lead is.
    in_doubt = min(sum(map(len, city.pieces.values())), RUNS_A_TURN * len(state.bag)) / count
    sharpness = (1 + in_doubt) ** -0.5
    return {name: value * sharpness for name, value in standing.items()} | {
        f"{name}-late": value * sharpness**2 for name, value in standing.items()
    }
