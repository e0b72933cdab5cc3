"""The way that each recent run took. Events give only its ends."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.core.events import Event
from engines.core.moves import Seat
from engines.pompeii.areas import BIT, WHOLE_CITY, Area, grown, squares_in
from engines.pompeii.board import GATES, Gate, Square
from engines.pompeii.events import Escaped, LavaLaid, Ran

GATE_SQUARES = {gate.id: square for square, gate in GATES.items()}


class Trail(NamedTuple):
    seat: Seat
    squares: Sequence[Square]
    gate: Gate | None = None
    """The gate that it left by, from its last square."""


def trails(recent: Sequence[Event], ground: Area) -> Iterator[Trail]:
    """Latest first. `ground` is what is free of lava now."""
    for event in reversed(recent):
        match event:
            case LavaLaid():
                ground |= BIT[event.square]
            case Ran():
                yield Trail(event.seat, _route(event.origin, event.square, ground))
            case Escaped():
                last = GATE_SQUARES[event.gate]
                yield Trail(event.seat, _route(event.origin, last, ground), GATES[last])


def _route(start: Square, end: Square, ground: Area) -> list[Square]:
    """One of the shortest, since the rules don't ask which was taken."""
    reach = [BIT[end]]
    while not reach[-1] & BIT[start]:
        if (further := grown(reach[-1], ground) | reach[-1]) == reach[-1]:
            return _route(start, end, WHOLE_CITY)  # The events did not lead to this board.
        reach.append(further)
    route = [start]
    for nearer in reversed(reach[:-1]):
        route.append(squares_in(grown(BIT[route[-1]], nearer))[0])
    return route
