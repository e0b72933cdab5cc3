"""The moves that are worth trying in a scene. Each game adds its own to the common ones."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic

from engines.contagion.board import COLOURS, HAND_LIMIT
from engines.contagion.computer.judge import Judge
from engines.contagion.computer.scene import Scene, Spot, Step, W, seat_word
from engines.core.moves import Words


class Steps(ABC, Generic[W]):
    """All are the viewer's own moves."""

    cure_verb: str

    def __init__(self, judge: Judge[W]) -> None:
        self.judge, self.known = judge, judge.known
        self.board, self.me = self.known.board, self.known.me
        self.role = self.known.roles[self.me]
        unwilling = self.known.unwilling()
        self.partners = [p for p in self.known.players if p != self.me and p not in unwilling]
        """Those who may be asked for something."""

    @abstractmethod
    def actions(self, scene: Scene[W]) -> Iterator[Step[W]]: ...

    @abstractmethod
    def events(self, scene: Scene[W]) -> Iterator[Step[W]]:
        """The event cards whose effect shows in a scene."""

    def cubes(self, scene: Scene[W], spot: Spot) -> int:
        return self.known.cubes.get(spot, 0) - scene.removed.count(spot)

    def spots_in(self, scene: Scene[W], city: str) -> list[Spot]:
        if city not in self.known.view.cubes:
            return []
        return [(city, colour) for colour in COLOURS if self.cubes(scene, (city, colour))]

    def goals(self, scene: Scene[W], player: int) -> Words:
        """The few cities that are worth a card or an event to reach."""
        outlook = self.judge.outlook(scene)
        cities = [city for city, _ in outlook.hotspots[:4]]
        for project in outlook.projects:
            bid = project.bids[0]
            if bid.lacking <= 2:
                cities += [card for giver, card in bid.offers if player in (giver, bid.collector)]
            if bid.collector == player and not bid.lacking:
                cities += project.labs
        return tuple(city for city in dict.fromkeys(cities) if city != scene.pawns[player])

    def cheapest(self, scene: Scene[W], player: int, cards: list[str]) -> str:
        """The card that would be missed least."""
        if len(cards) == 1:
            return cards[0]
        return max(cards, key=lambda card: self.judge.worth(scene.without(player, card)))

    def cures(self, scene: Scene[W]) -> Iterator[Step[W]]:
        hand, size = scene.hands[self.me], self.judge.set_sizes[self.me]
        if len(hand) < size:
            return
        colours = [self.board.colour.get(card) for card in hand]
        for colour in COLOURS:
            if (
                colours.count(colour) >= size
                and colour not in scene.cured
                and scene.pawns[self.me] in self.judge.labs(scene.works, colour)
            ):
                cards = self.board.sorted(c for c in hand if self.board.colour.get(c) == colour)
                after = scene.without(self.me, *cards[:size])._replace(cured=(*scene.cured, colour))
                yield Step((self.cure_verb, *cards[:size]), after, colour)

    def shareable(self, scene: Scene[W], giver: int) -> Words:
        city = scene.pawns[giver]
        return (city,) if city in scene.hands[giver] else ()

    def shares(self, scene: Scene[W]) -> Iterator[Step[W]]:
        for other in self.partners:
            if scene.pawns[other] == scene.pawns[self.me]:
                for card in self.shareable(scene, self.me):
                    yield from self.share(scene, "give", card, other)
                for card in self.shareable(scene, other):
                    yield from self.share(scene, "take", card, other)

    def share(self, scene: Scene[W], verb: str, card: str, other: int) -> Iterator[Step[W]]:
        colour = self.board.colour[card]
        if colour not in scene.cured:
            giver, taker = (self.me, other) if verb == "give" else (other, self.me)
            after = self.passed(scene, giver, taker, card)
            yield Step((verb, card, seat_word(other)), after, colour, other)

    def passed(self, scene: Scene[W], giver: int, taker: int, card: str) -> Scene[W]:
        return self.trimmed(scene.without(giver, card).holding(taker, card), taker)

    def trimmed(self, scene: Scene[W], player: int) -> Scene[W]:
        """After the discard that the hand limit forces, if it does."""
        hand = scene.hands[player]
        if len(hand) <= HAND_LIMIT:
            return scene
        return scene.without(player, self.cheapest(scene, player, list(hand)))
