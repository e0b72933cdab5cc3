"""Hospitals, research and purifying water."""

from collections.abc import Collection, Sequence
from heapq import nlargest

from engines.contagion.actions import Discover, Drive, Give, Take, Treat
from engines.contagion.board import COLOURS
from engines.contagion.verb import Action
from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Words
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD, REGIONS, TOUCHING
from engines.iberia.travel import Rail, Ship, Train
from engines.iberia.verb import IberiaVerb


class Build(Action[BaseState]):
    word = "build"

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        city = state.pawns[seat]
        can_build = city in state.hands[seat] and city not in state.hospitals.values()
        return WHOLE if can_build else NOTHING

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        city = state.pawns[seat]
        if city in state.hospitals.values():
            return Phrase("refusal-hospital-here", city=city)
        return None if city in state.hands[seat] else Phrase("refusal-hospital-card", city=city)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        city = state.pawns[seat]
        if origin := state.hospitals.get(BOARD.colour[city]):
            return Phrase("cost-card-and-hospital", card=city, origin=origin)
        return Phrase("cost-card", card=city)

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.spend(seat, state.pawns[seat])
        state.build(seat, state.pawns[seat])


class Research(Discover[BaseState]):
    word = "research"

    def wrong_place(self, state: BaseState, seat: Seat, colour: str | None) -> Phrase:
        return Phrase("refusal-no-hospital", city=state.pawns[seat], colour=colour)


class PlaceTokens(IberiaVerb, Action[BaseState]):
    """An action whose first argument is a region that touches the pawn's city."""

    kinds: Words = ("region", "payment", "count")

    def regions(self, state: BaseState, seat: Seat) -> Words:
        return TOUCHING[state.pawns[seat]] if state.tokens_left else ()

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        """The two regions with the most to fear."""

        def danger(region: str) -> float:
            cubes = sum(state.cubes_in(city) ** 2 for city in REGIONS[region])
            return cubes / (1 + state.purification.get(region, 0))

        return [(region,) for region in nlargest(2, self.offer(state, seat, ())[0], key=danger)]

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if not state.tokens_left:
            return Phrase("refusal-no-tokens")
        if not args and word in REGIONS and word not in self.regions(state, seat):
            return Phrase("refusal-not-touching", region=word, city=state.pawns[seat])
        return None


class Purify(PlaceTokens):
    """`purify REGION CARD`, or with a count for fewer tokens than could be placed."""

    word = "purify"
    tokens = 2

    def colours(self, state: BaseState, region: str) -> Collection[str]:
        """The colours of the cards that can pay for purifying a region."""
        return {BOARD.colour[city] for city in REGIONS[region]}.union(state.cured)

    def _cards(self, state: BaseState, seat: Seat, region: str) -> list[str]:
        colours = self.colours(state, region)
        return [card for card in state.by_need(seat) if BOARD.colour.get(card) in colours]

    def _most(self, state: BaseState) -> int:
        return min(self.tokens, state.tokens_left)

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if not args:
            held = {BOARD.colour.get(card) for card in state.hands[seat]}
            regions = self.regions(state, seat)
            return [r for r in regions if not held.isdisjoint(self.colours(state, r))], False
        if len(args) == 1:
            return self._cards(state, seat, args[0]), False
        return [str(count) for count in range(1, self._most(state)) if len(args) == 2], True

    def arrange(self, state: BaseState, args: Words) -> Words:
        # Asking for all that can be placed is the same move as naming no count.
        everything = [(str(count),) for count in range(self._most(state), self.tokens + 1)]
        return args[:2] if args[2:] in everything else args

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if reason := super().explain(state, seat, args, word):
            return reason
        if len(args) > 1:
            return Phrase("refusal-token-count", most=self.tokens)
        if args and word in BOARD.cities and word not in state.hands[seat]:
            return Phrase("refusal-not-held", card=word)
        region = args[0] if args else word
        if region is None and not any(self.offer(state, seat, ())):
            region = self.regions(state, seat)[0]  # No region can be paid for, so any will do.
        if region not in REGIONS:
            return None
        colours = tuple(colour for colour in COLOURS if colour in self.colours(state, region))
        return Phrase("refusal-purify-colour", region=region, colours=colours)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) != 2:
            return None
        short = self._most(state) < self.tokens
        return Phrase("cost-card-for-last-token" if short else "cost-card", card=args[1])

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        """Paid for with the card that would be missed least."""
        regions = super().shortcuts(state, seat)
        return [(region, self._cards(state, seat, region)[0]) for (region,) in regions]

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-fewer-tokens") if len(args) == 2 else None

    def shortfall(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-could-place", most=self._most(state)) if args[2:] else None

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.spend(seat, args[1])
        state.purify(seat, args[0], int(args[2]) if args[2:] else self._most(state))


_MOVEMENT = (Drive(), Train(), Ship())
ACTIONS = (*_MOVEMENT, Rail(), Treat[BaseState](), Purify(), Build(), Research(), Give(), Take())
