"""A lesson's position, written by what matters in it."""

from collections.abc import Mapping
from dataclasses import dataclass

from engines.contagion.board import Board
from engines.core.reading import REST, Json


@dataclass(frozen=True)
class Setting:
    """What a game's lessons have in common, so that each looks like a game in progress."""

    board: Board
    cubes: Mapping[str, int]
    """A few cubes in cities that no lesson is about."""
    teammate: Json

    def position(
        self,
        city: str,
        hand: str,
        *,
        cubes: Mapping[str, int | Mapping[str, int]],
        cards_left: int,
        role: str | None = None,
        teammate: Json | None = None,
        draws: str = "",
        infections: str = REST,
        **keys: object,
    ) -> Json:
        """The learner is in `city`. Cards are separated by spaces, and decks are written top first.

        A bare number of `cubes` is of the city's own colour. Other `keys` go in as they are.
        """
        learner, teammate = {**seat(city, hand), "role": role}, teammate or self.teammate
        top = draws.split()
        placed = {*top, *learner["hand"], *teammate["hand"]}
        cards = [*top, *(card for card in self.board.cities if card not in placed)]
        return {
            "seats": {"1": learner, "2": teammate},
            "cubes": {
                place: {self.board.colour[place]: count} if isinstance(count, int) else {**count}
                for place, count in {**self.cubes, **cubes}.items()
            },
            "player_deck": cards[:cards_left],
            "player_discards": cards[cards_left:],
            "infection_deck": infections.split(),
            **keys,
        }


def seat(city: str, hand: str) -> Json:
    return {"city": city, "hand": hand.split()}
