"""The two rule sets. The printed game states only where it differs."""

from collections.abc import Sequence

from engines.core.moves import Seat
from engines.pompeii.board import BUILDING_AT, PLACES, Square
from engines.pompeii.city import City


class StandardRules:
    id = "standard"
    relatives_share = True
    """Whether one turn's relatives may go to the same building."""

    def pieces_each(self, mortals: int) -> int:
        """How many pieces a player starts with. `mortals` counts the players without the god."""
        return 25 if mortals == 4 else 30

    def relatives_due(self, city: City, square: Square) -> int:
        """How many relatives a piece would bring by settling on this square."""
        return sum(map(city.crowd, BUILDING_AT[square].squares))

    def relative_squares(
        self, city: City, origin: Square, housed: Sequence[Square]
    ) -> list[Square]:
        """Where the next relative may go, after those that were `housed` this turn."""
        barred, colour = self._barred(origin, housed), BUILDING_AT[origin].colour
        return city.vacant(
            square
            for square in PLACES
            if BUILDING_AT[square].colour in (colour, None) and square not in barred
        )

    def _barred(self, origin: Square, housed: Sequence[Square]) -> Sequence[Square]:
        return BUILDING_AT[origin].squares

    def omen_may_take(self, chooser: Seat, owner: Seat) -> bool:
        return True

    def may_run_again(self, left_behind: int, joined: int) -> bool:
        """Whether a piece may make both moves, given how many pieces it left and joined."""
        return joined > 0


class BoxedRules(StandardRules):
    id = "boxed"
    relatives_share = False

    def pieces_each(self, mortals: int) -> int:
        return 36 if mortals == 2 else super().pieces_each(mortals)

    def relatives_due(self, city: City, square: Square) -> int:
        return sum(map(city.crowd, BUILDING_AT[square].part_at(square)))

    def _barred(self, origin: Square, housed: Sequence[Square]) -> Sequence[Square]:
        taken = [square for home in housed for square in BUILDING_AT[home].squares]
        return (*BUILDING_AT[origin].part_at(origin), *taken)

    def omen_may_take(self, chooser: Seat, owner: Seat) -> bool:
        return owner != chooser

    def may_run_again(self, left_behind: int, joined: int) -> bool:
        return left_behind == 0


RULE_SETS = {rules.id: rules for rules in (StandardRules(), BoxedRules())}
