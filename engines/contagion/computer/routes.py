"""How many actions apart two cities are, without spending a card."""

from functools import cached_property, lru_cache
from itertools import chain

from engines.contagion.board import Board
from engines.core.moves import Words

_LANDMARK_EVERY = 6


class Routes(dict[str, dict[str, int]]):
    """`routes[a][b]`, with each row worked out when it is first asked for, in no fixed order."""

    def __init__(self, board: Board, networks: tuple[Words, ...]) -> None:
        self._landmarks = tuple(board.cities)[::_LANDMARK_EVERY]
        self._remoteness: dict[str, float] = {}
        self.next_to = dict(board.neighbours)
        for network in networks:
            for city in network:
                near = self.next_to[city]
                self.next_to[city] = (*near, *(c for c in network if c != city and c not in near))

    def __missing__(self, origin: str) -> dict[str, int]:
        distance: dict[str, int] = {}
        frontier, moves = {origin}, 0
        while frontier:
            distance |= dict.fromkeys(frontier, moves)
            frontier = {*chain(*map(self.next_to.__getitem__, frontier))}.difference(distance)
            moves += 1
        self._remoteness[origin] = sum(distance.values()) / len(distance)
        self[origin] = distance
        return distance

    def remoteness(self, origin: str) -> float:
        """The length of an average journey from a city."""
        if origin not in self:
            self.__missing__(origin)
        return self._remoteness[origin]

    @cached_property
    def mean(self) -> float:
        """The length of an average journey, from a sample of origins."""
        return sum(map(self.remoteness, self._landmarks)) / len(self._landmarks)


@lru_cache(maxsize=128)
def routes_over(board: Board, networks: tuple[Words, ...]) -> Routes:
    """The cities of a network, such as the stations or a railway, are all one action apart."""
    return Routes(board, networks)
