"""The moves that are worth trying in a scene. Each game adds its own to the common ones."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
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
        """Those who may be asked for something: one refusal settles it for the turn."""
        self._needs: dict[tuple[int, tuple[Words, ...], Words], Words] = {}

    @abstractmethod
    def actions(self, scene: Scene[W]) -> Iterator[Step[W]]: ...

    @abstractmethod
    def events(self, scene: Scene[W]) -> Iterator[Step[W]]:
        """The event cards whose effect shows in a scene."""

    def played(self, scene: Scene[W], card: str) -> Scene[W] | None:
        """The scene without one of the viewer's events, or None if they don't have it."""
        return scene.without(self.me, card) if card in scene.hands[self.me] else None

    def cubes(self, scene: Scene[W], spot: Spot) -> int:
        return self.known.cubes.get(spot, 0) - scene.removed.count(spot)

    def spots_in(self, scene: Scene[W], city: str) -> list[Spot]:
        if city not in self.known.view.cubes:
            return []
        return [(city, colour) for colour in COLOURS if self.cubes(scene, (city, colour))]

    def worst_cube(self, scene: Scene[W], cities: Iterable[str]) -> Spot | None:
        """The cube in some cities that it would do most good to remove."""
        loss = self.judge.danger.loss
        cubes = {spot: self.cubes(scene, spot) for c in cities for spot in self.spots_in(scene, c)}
        return max(cubes, key=lambda s: loss(s, cubes[s]) - loss(s, cubes[s] - 1), default=None)

    def held(self, scene: Scene[W], player: int, colour: str) -> Words:
        return tuple([c for c in scene.hands[player] if self.board.colour.get(c) == colour])

    def discards(self, scene: Scene[W]) -> list[str]:
        """The discarded city cards that a cure could use."""
        cards = self.board.city_cards(self.known.view.player_discards)
        taken = {card for hand in scene.hands for card in hand}
        return [c for c in cards if c not in taken and self.board.colour[c] not in scene.cured]

    def goals(self, scene: Scene[W], player: int) -> Words:
        """The few cities that are worth a card or an event to reach."""
        outlook = self.judge.outlook(scene)
        cities = [city for city, _ in outlook.hotspots[:4]]
        for _, collector, lacking, offers, labs, *_ in outlook.projects:
            if lacking <= 2:
                cities += [card for giver, card in offers if player in (giver, collector)]
            if collector == player and not lacking:
                cities += labs
        return tuple(city for city in dict.fromkeys(cities) if city != scene.pawns[player])

    def by_need(self, scene: Scene[W], player: int) -> Words:
        """A hand, beginning with the card that would be missed least."""
        key = player, scene.hands, scene.cured
        if key not in self._needs:
            left = {c: self.judge.worth(scene.without(player, c)) for c in scene.hands[player]}
            self._needs[key] = tuple(sorted(left, key=left.__getitem__, reverse=True))
        return self._needs[key]

    def cheapest(self, scene: Scene[W], player: int, cards: Sequence[str]) -> str:
        return min(cards, key=self.by_need(scene, player).index)

    def cures(self, scene: Scene[W]) -> Iterator[Step[W]]:
        size = self.judge.set_sizes[self.me]
        if len(scene.hands[self.me]) < size:
            return
        for project in self.judge.outlook(scene).projects:
            if scene.pawns[self.me] in project.labs and not project.unbuilt:
                cards = self.board.sorted(self.held(scene, self.me, project.colour))[:size]
                if len(cards) == size:
                    cured = (*scene.cured, project.colour)
                    after = scene.without(self.me, *cards)._replace(cured=cured)
                    yield Step((self.cure_verb, *cards), after, project.colour)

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
        if len(scene.hands[player]) <= HAND_LIMIT:
            return scene
        return scene.without(player, self.by_need(scene, player)[0])
