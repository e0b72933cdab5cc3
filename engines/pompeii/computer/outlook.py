"""What the pieces on the board are worth to one seat, counted in pieces saved."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import fsum

from engines.core.moves import Seat
from engines.pompeii.areas import area_of, grown, squares_in, ways_out
from engines.pompeii.base_state import BaseState
from engines.pompeii.board import SYMBOLS, Square, faces
from engines.pompeii.city import City

_READY = 0.75
"""The worth of a piece that could get out in one run, and that no lava is near."""
_PER_STEP_SHORT = 0.75
"""Multiplies a piece's worth once for each step by which its run would fall short of a gate."""
_PER_STEP = 0.97
"""Multiplies a piece's worth once for each step to its gate, since lava may block the way."""
_STAYING = 0.6
"""The share of other players' pieces that will still be there to lengthen a run."""
_HEAT = 1.5
"""How much the odds of lava on a square take from the worth of the pieces there."""
_HEAT_BEFORE_ERUPTION = 2.0
"""Replaces `_HEAT` before the eruption. It is higher since six tiles fall before anyone runs."""
_HEAT_PER_RING = 0.5
"""Multiplies the odds of lava once for each further ring of squares around a flow."""
_RINGS = 3
_OUR_STRIKE = 0.3
"""How much our next tile counts beside a rival's, whose pieces may run from it first."""
_CLOSING_TILES = 8
"""With fewer tiles than this in the bag, a piece inside is worth less and less."""


class Outlook:
    """Values pieces for one layout of lava.

    It stays valid as they move, but not once a tile is laid.
    """

    def __init__(self, state: BaseState, city: City) -> None:
        self._city = city
        self._ways = ways_out(city.ground)
        self._stakes = _stakes(state)
        self._ready = _READY * min(1, (len(state.bag) + 1) / _CLOSING_TILES)
        self._heat_weight = _HEAT if state.phase.erupted else _HEAT_BEFORE_ERUPTION
        left = Counter(symbol for tile in state.bag for symbol in faces(tile))
        self._odds = {symbol: left[symbol] / len(state.bag) for symbol in SYMBOLS if left[symbol]}
        self._worths: dict[tuple[Square, tuple[Seat, ...]], float] = {}

    def of_square(self, square: Square, seats: tuple[Seat, ...]) -> float:
        """Our pieces there count for us, and our rivals' against."""
        key = square, seats
        if key not in self._worths:
            self._worths[key] = self._weigh(square, seats, self._stakes)
        return self._worths[key]

    def of_arrival(self, city: City, square: Square, seat: Seat) -> float:
        seats = city.pieces.get(square, ())
        return self.of_square(square, (*seats, seat)) - self.of_square(square, seats)

    def of_departure(self, city: City, square: Square, seat: Seat) -> float:
        seats = city.pieces[square]
        index = seats.index(seat)
        staying = seats[:index] + seats[index + 1 :]
        return self.of_square(square, staying) - self.of_square(square, seats)

    def of_city(self, city: City) -> float:
        """The whole city's worth, allowing for the worst that a rival's next tile could do to us
        and the best that ours could do.
        """
        worths = {square: self.of_square(square, seats) for square, seats in city.pieces.items()}
        total = fsum(worths.values())  # Exact, so that the squares' order cannot break a tie.
        for odds, strikes in self._strikes:
            tolls = [sum([worths.get(square, 0) for square in doomed]) for doomed in strikes]
            total -= odds * (max(tolls) + _OUR_STRIKE * min(tolls))
        return total

    def of_seat(self, city: City, seat: Seat) -> float:
        """One seat's pieces alone."""
        squares = city.squares_of(seat)
        return fsum(self._weigh(square, city.pieces[square], {seat: 1}) for square in squares)

    def _weigh(self, square: Square, seats: Sequence[Seat], stakes: Mapping[Seat, float]) -> float:
        steps = self._ways[square].steps
        total = 0.0
        for seat in sorted(stakes.keys() & seats):
            own = seats.count(seat)
            company = _STAYING * (len(seats) - own)
            # Each piece that leaves shortens the run of the next.
            for crowd in range(1, own + 1):
                total += stakes[seat] * _PER_STEP_SHORT ** max(0, steps - crowd - company)
        return total * self._ready * _PER_STEP**steps / (1 + self._heat.get(square, 0))

    @cached_property
    def _heat(self) -> Mapping[Square, float]:
        """How much lava is likely to come each square's way."""
        heat: dict[Square, float] = {}
        ground = self._city.ground
        for symbol, odds in self._odds.items():
            ring = reached = self._city.lava_sites(symbol)
            for distance in range(_RINGS):
                warmth = self._heat_weight * odds * _HEAT_PER_RING**distance
                for square in squares_in(ring):
                    heat[square] = heat.get(square, 0) + warmth
                ring = grown(reached, ground) & ~reached
                reached |= ring
        return heat

    @cached_property
    def _strikes(self) -> list[tuple[float, list[list[Square]]]]:
        """For each symbol, its odds and the squares that each of its sites would doom."""
        city = self._city
        alive = area_of(self._ways)
        return [
            (odds, [squares_in(city.doomed_by(site) & alive) for site in sites])
            for symbol, odds in self._odds.items()
            if (sites := squares_in(city.lava_sites(symbol)))
        ]


def _stakes(state: BaseState) -> Mapping[Seat, float]:
    """How much each seat's pieces count.

    A rival who is ahead counts more; the god has only rivals.
    """
    standing = {
        seat: 1 + 2 * state.saved[seat] + state.city.population(seat)
        for seat in state.mortals
        if seat != state.chooser
    }
    total = sum(standing.values())
    return {state.chooser: 1} | {seat: -share / total for seat, share in standing.items()}
