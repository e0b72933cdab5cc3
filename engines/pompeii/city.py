"""The pieces and the lava on the board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engines.core.moves import Seat
from engines.pompeii.areas import (
    BIT,
    WHOLE_CITY,
    Area,
    area_of,
    grown,
    squares_in,
    ways_out,
    with_way_out,
    within,
)
from engines.pompeii.board import LAVA_STARTS, NUMBERED, PLACES, Gate, Square


@dataclass(frozen=True, slots=True)
class City:
    """The pieces and the lava. It is public and never changes, so states and views share it."""

    pieces: Mapping[Square, tuple[Seat, ...]]
    """One entry a piece, in seat order. An empty square is left out."""
    lava: Mapping[Square, str]

    def crowd(self, square: Square) -> int:
        return len(self.pieces.get(square, ()))

    def population(self, seat: Seat) -> int:
        return sum(seats.count(seat) for seats in self.pieces.values())

    def squares_of(self, seat: Seat) -> list[Square]:
        held = [square for square, seats in self.pieces.items() if seat in seats]
        return sorted(held, key=BIT.__getitem__)

    def pieces_in(self, area: Area) -> list[Seat]:
        return [seat for at, seats in self.pieces.items() if BIT[at] & area for seat in seats]

    # Settling.

    def vacant(self, squares: Iterable[Square] = PLACES) -> list[Square]:
        """Those of some buildings' squares that have a free place."""
        return [square for square in squares if self.crowd(square) < PLACES[square]]

    def is_wild(self, card: int) -> bool:
        return not self.vacant(NUMBERED[card].squares)

    # Lava.

    @property
    def ground(self) -> Area:
        """The squares that are free of lava."""
        return WHOLE_CITY ^ area_of(self.lava)

    def lava_sites(self, symbol: str) -> Area:
        """Where a tile with this symbol may go."""
        flow = area_of([square for square, laid in self.lava.items() if laid == symbol])
        if not flow:
            return BIT[LAVA_STARTS[symbol]] & self.ground
        appeared = set(self.lava.values())
        reserved = area_of([start for other, start in LAVA_STARTS.items() if other not in appeared])
        return grown(flow, self.ground) & ~reserved

    def doomed_by(self, square: Square) -> Area:
        """The ground that a tile on this square would cover, or leave with no way out."""
        ground = self.ground
        return ground & ~with_way_out(ground & ~BIT[square])

    # Escape.

    def reach(self, square: Square) -> list[Square]:
        """Where a piece can run to: as many steps away as there are pieces on its square."""
        return squares_in(within(self.crowd(square), square, self.ground))

    def gate_in_reach(self, square: Square) -> Gate | None:
        way = ways_out(self.ground).get(square)
        return way.gate if way and way.steps <= self.crowd(square) else None

    # Changes.

    def with_piece(self, square: Square, seat: Seat) -> "City":
        seats = tuple(sorted((*self.pieces.get(square, ()), seat)))
        return City({**self.pieces, square: seats}, self.lava)

    def without_piece(self, square: Square, seat: Seat) -> "City":
        pieces = dict(self.pieces)
        seats = list(pieces.pop(square))
        seats.remove(seat)
        if seats:
            pieces[square] = tuple(seats)
        return City(pieces, self.lava)

    def without_pieces_in(self, area: Area) -> "City":
        spared = {square: seats for square, seats in self.pieces.items() if not BIT[square] & area}
        return City(spared, self.lava)

    def with_lava(self, square: Square, symbol: str) -> "City":
        return City(self.pieces, {**self.lava, square: symbol})
