"""What Iberia adds to the shared state: hospitals, railways, tokens and a good season."""

from collections.abc import Mapping, Sequence

from engines.contagion.base_state import ContagionState
from engines.contagion.events import Retrieved
from engines.contagion.infection import infect, infect_city, turn_card
from engines.core.moves import Seat, Words
from engines.iberia import events
from engines.iberia.board import BOARD, RAILWAYS, REGIONS, SOLID, TOKENS, Route, route


class BaseState(ContagionState):
    board = BOARD
    home = "madrid"
    answers = (*ContagionState.answers, "start", "prevent", "spend", "protect")

    def __init__(self, players: int, seed: int, *, level: int, open_hands: bool) -> None:
        super().__init__(players, seed, level=level, open_hands=open_hands)
        self.hospitals: Mapping[str, str] = {}
        self.rails: tuple[Route, ...] = ()
        self.purification: Mapping[str, int] = {}
        """Tokens by region; never zero."""
        self.prevention: str | None = None
        self.good_season = False

    def build(self, seat: Seat, city: str) -> None:
        colour = BOARD.colour[city]
        self.tell(events.HospitalBuilt(seat, city, colour, self.hospitals.get(colour)))
        self.hospitals = {**self.hospitals, colour: city}

    def curable_in(self, city: str) -> Sequence[str]:
        return [colour for colour, site in self.hospitals.items() if site == city]

    def retrieve(self, seat: Seat, card: str) -> None:
        self.undiscard(card)
        self.add_cards(seat, (card,))
        self.tell(Retrieved(seat, card))

    def colours_left(self, city: str, taken: Words = ()) -> list[str]:
        """The colours still in a city once the cube `taken`, a city and a colour, has gone."""
        cubes = self.cubes.items()
        return [colour for colour, at in cubes if at.get(city, 0) > ((city, colour) == taken)]

    # Railways.

    @property
    def rails_left(self) -> int:
        return RAILWAYS - len(self.rails)

    def unrailed(self, origin: str) -> list[str]:
        """The neighbours at the end of a solid, empty route."""
        routes = ((city, route(origin, city)) for city in BOARD.neighbours[origin])
        return [city for city, line in routes if line in SOLID and line not in self.rails]

    def by_rail(self, origin: str) -> Words:
        """The other cities on the same unbroken railway."""
        reached = [origin]
        for city in reached:
            ends = (b if a == city else a for a, b in self.rails if city in (a, b))
            reached += [end for end in ends if end not in reached]
        return BOARD.sorted(reached[1:])

    def lay_rail(self, seat: Seat, origin: str, city: str) -> None:
        self.rails += (route(origin, city),)
        self.tell(events.RailLaid(seat, origin, city))

    # Tokens.

    @property
    def tokens_left(self) -> int:
        return TOKENS - sum(self.purification.values())

    def add_tokens(self, region: str, count: int) -> None:
        tokens = {**self.purification, region: self.purification.get(region, 0) + count}
        self.purification = {each: tokens[each] for each in REGIONS if tokens.get(each)}

    def purify(self, seat: Seat, region: str, count: int) -> None:
        self.add_tokens(region, count)
        self.tell(events.Purified(seat, region, count))

    def guard(self, city: str, colour: str) -> str | None:
        return "nurse" if self.prevention and city in REGIONS[self.prevention] else None

    # The infection step.

    def begin_infection(self) -> None:
        if self.good_season and self.infection_deck:
            self.good_season = False
            infect_city(self, turn_card(self, bottom=True))
        else:
            infect(self, self.rate)
