"""The moves that are worth trying in a situation. Each game adds its own to the common ones."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic

from engines.contagion.board import COLOURS, HAND_LIMIT
from engines.contagion.computer.judge import Judge
from engines.contagion.computer.situation import Candidate, Situation, Spot, W, seat_word
from engines.core.moves import Words


class Candidates(ABC, Generic[W]):
    """Lists the moves that the viewer could make in a situation, leaving out the pointless ones."""

    cure_verb: str

    def __init__(self, judge: Judge[W]) -> None:
        self.judge, self.known = judge, judge.known
        self.board, self.me = self.known.board, self.known.me
        self.role = self.known.roles[self.me]
        unwilling = self.known.unwilling()
        self.partners = [p for p in self.known.players if p != self.me and p not in unwilling]
        """The teammates who may be asked for something.

        One who declines is not asked again that turn.
        """
        self._needs: dict[tuple[int, tuple[Words, ...], Words], Words] = {}

    @abstractmethod
    def actions(self, situation: Situation[W]) -> Iterator[Candidate[W]]: ...

    @abstractmethod
    def events(self, situation: Situation[W]) -> Iterator[Candidate[W]]:
        """The event cards whose effect shows in a situation."""

    def played(self, situation: Situation[W], card: str) -> Situation[W] | None:
        """The situation without one of the viewer's events, or None if they don't have it."""
        held = card in situation.hands[self.me]
        return self.discarding(situation, self.me, card) if held else None

    def discarding(self, situation: Situation[W], player: int, card: str) -> Situation[W]:
        return situation.without(player, card)

    def cubes(self, situation: Situation[W], spot: Spot) -> int:
        return self.known.cubes.get(spot, 0) - situation.removed.count(spot)

    def spots_in(self, situation: Situation[W], city: str) -> list[Spot]:
        if city not in self.known.view.cubes:
            return []
        return [(city, colour) for colour in COLOURS if self.cubes(situation, (city, colour))]

    def worst_cube(self, situation: Situation[W], cities: Iterable[str]) -> Spot | None:
        """The cube in some cities that it would do most good to remove."""
        loss = self.judge.danger.loss
        cubes = {
            spot: self.cubes(situation, spot)
            for c in cities
            for spot in self.spots_in(situation, c)
        }
        return max(cubes, key=lambda s: loss(s, cubes[s]) - loss(s, cubes[s] - 1), default=None)

    def held(self, situation: Situation[W], player: int, colour: str) -> Words:
        return tuple([c for c in situation.hands[player] if self.board.colour.get(c) == colour])

    def discards(self, situation: Situation[W]) -> list[str]:
        """The discarded city cards that a cure could use."""
        cards = self.board.city_cards(self.known.view.player_discards)
        taken = {card for hand in situation.hands for card in hand}
        return [c for c in cards if c not in taken and self.board.colour[c] not in situation.cured]

    def goals(self, situation: Situation[W], player: int) -> Words:
        """The cities that are worth a card or an event to reach."""
        outlook = self.judge.outlook(situation)
        cities = [*(city for city, _ in outlook.hotspots), *situation.pawns]
        for _, collector, lacking, offers, labs, *_ in outlook.projects:
            if lacking <= 2:
                cities += [card for giver, card in offers if player in (giver, collector)]
            if collector == player and not lacking:
                cities += labs
        return tuple(city for city in dict.fromkeys(cities) if city != situation.pawns[player])

    def by_need(self, situation: Situation[W], player: int) -> Words:
        """A hand, beginning with the card that would be missed least."""
        key = player, situation.hands, situation.cured
        if key not in self._needs:
            left = {
                c: self.judge.worth(situation.without(player, c)) for c in situation.hands[player]
            }
            self._needs[key] = tuple(sorted(left, key=left.__getitem__, reverse=True))
        return self._needs[key]

    def cheapest(self, situation: Situation[W], player: int, cards: Sequence[str]) -> str:
        return min(cards, key=self.by_need(situation, player).index)

    def cures(self, situation: Situation[W]) -> Iterator[Candidate[W]]:
        size = self.judge.set_sizes[self.me]
        if len(situation.hands[self.me]) < size:
            return
        for project in self.judge.outlook(situation).projects:
            if situation.pawns[self.me] in project.labs and not project.unbuilt:
                cards = self.board.sorted(self.held(situation, self.me, project.colour))[:size]
                if len(cards) == size:
                    cured = (*situation.cured, project.colour)
                    after = situation.without(self.me, *cards)._replace(cured=cured)
                    yield Candidate((self.cure_verb, *cards), after, project.colour)

    def shareable(self, situation: Situation[W], giver: int) -> Words:
        city = situation.pawns[giver]
        return (city,) if city in situation.hands[giver] else ()

    def shares(self, situation: Situation[W]) -> Iterator[Candidate[W]]:
        for other in self.partners:
            if situation.pawns[other] == situation.pawns[self.me]:
                for card in self.shareable(situation, self.me):
                    yield from self.share(situation, "give", card, other)
                for card in self.shareable(situation, other):
                    yield from self.share(situation, "take", card, other)

    def share(
        self, situation: Situation[W], verb: str, card: str, other: int
    ) -> Iterator[Candidate[W]]:
        colour = self.board.colour[card]
        if colour not in situation.cured:
            giver, taker = (self.me, other) if verb == "give" else (other, self.me)
            after = self.passed(situation, giver, taker, card)
            yield Candidate((verb, card, seat_word(other)), after, colour, other)

    def passed(self, situation: Situation[W], giver: int, taker: int, card: str) -> Situation[W]:
        return self.trimmed(situation.without(giver, card).holding(taker, card), taker)

    def trimmed(self, situation: Situation[W], player: int) -> Situation[W]:
        """The situation after a player who is over the hand limit has discarded."""
        if len(situation.hands[player]) <= HAND_LIMIT:
            return situation
        return self.discarding(situation, player, self.by_need(situation, player)[0])
