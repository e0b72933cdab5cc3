"""Events that remove cubes or keep them away."""

from engines.contagion.board import COLOURS
from engines.contagion.verb import EventCard
from engines.core.moves import WHOLE, Offer, Phrase, Seat, Several, Words
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, REGIONS
from engines.iberia.verb import IberiaVerb, in_order, pairs, some_of

_REGIONS = tuple(REGIONS)


class OverseasMigration(EventCard[BaseState]):
    """`<card> CITY COLOUR`, and the same again for a second cube."""

    word = "overseas-migration"
    kinds = ("city", "colour", "city", "colour")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if len(args) == 4:
            return WHOLE
        first = args[:2] if args[1:] else ()
        infected = BOARD.sorted({city for cities in state.cubes.values() for city in cities})
        cubes = [(city, colour) for city in infected for colour in state.colours_left(city, first)]
        if len(args) % 2:
            return [colour for city, colour in cubes if city == args[-1]], False
        return [*dict.fromkeys(city for city, _ in cubes)], bool(args)

    def arrange(self, state: BaseState, args: Words) -> Words:
        return min(args, args[2:] + args[:2], key=_place) if len(args) == 4 else args

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if len(args) % 2 and word in COLOURS:
            return Phrase("refusal-no-cubes", colour=word, city=args[-1])
        if len(args) in (0, 2) and word in BOARD.cities:
            return Phrase("refusal-no-cubes-at-all", city=word)
        return None

    def shortfall(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        could_go_on = len(args) == 2 and self.offer(state, seat, args)[0]
        return Phrase("cost-only-one-cube") if could_go_on else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        for city, colour in pairs(args):
            state.treat(seat, city, colour)


def _place(words: Words) -> tuple[int, int]:
    """A sort key for the cube that `words` begin with, which is a city and a colour."""
    city, colour, *_ = words
    return BOARD.order.get(city, -1), COLOURS.index(colour) if colour in COLOURS else -1


class PurifyWater(IberiaVerb, EventCard[BaseState]):
    """`<card> REGION`, and a second region, or the same again, for a second token."""

    word = "purify-water"
    kinds = ("region",)

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if len(args) == min(2, state.tokens_left):
            return (), bool(args)
        return _REGIONS, bool(args)

    def several(self, state: BaseState, seat: Seat, args: Words) -> Several | None:
        each_twice = in_order(_REGIONS * 2, _REGIONS)
        return None if args else some_of(each_twice, min(2, state.tokens_left))

    def arrange(self, state: BaseState, args: Words) -> Words:
        return in_order(args, _REGIONS)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        return Phrase("refusal-no-tokens") if len(args) == state.tokens_left else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        for region in dict.fromkeys(args):
            state.purify(seat, region, args.count(region))


class ScienceTriumph(IberiaVerb, EventCard[BaseState]):
    """`<card> REGION`, then `CITY COLOUR` for each of its cities that has several colours."""

    word = "science-triumph"
    kinds = ("region", *("city", "colour") * max(map(len, REGIONS.values())))

    def _infected(self, state: BaseState, region: str) -> dict[str, list[str]]:
        cities = BOARD.sorted(REGIONS[region])
        return {city: colours for city in cities if (colours := state.colours_left(city))}

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if not args:
            infected = {city for cities in state.cubes.values() for city in cities}
            return [region for region in REGIONS if not infected.isdisjoint(REGIONS[region])], False
        colours = self._infected(state, args[0])
        if len(args) % 2 == 0:
            return colours[args[-1]], False
        mixed = [city for city in colours if len(colours[city]) > 1 and city not in args]
        return mixed[:1], not mixed

    def arrange(self, state: BaseState, args: Words) -> Words:
        if len(args) % 2 == 0:
            return args
        return (args[0], *(word for cube in sorted(pairs(args[1:]), key=_place) for word in cube))

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if not args:
            return Phrase("refusal-region-clean", region=word) if word in REGIONS else None
        if len(args) % 2 == 0:
            return Phrase("refusal-which-cube", city=args[-1])
        mixed, _ = self.offer(state, seat, args)
        return Phrase("refusal-which-cube", city=mixed[0]) if mixed else None

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) == 1:
            return Phrase("cost-cubes", count=len(self._infected(state, args[0])))
        return Phrase("cost-from-city", city=args[-2]) if len(args) % 2 else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        named = dict(pairs(args[1:]))
        for city, colours in self._infected(state, args[0]).items():
            state.treat(seat, city, named.get(city, colours[0]))
