"""Pandemic's moves, as far as they are worth trying."""

from collections.abc import Iterator

from engines.contagion.computer.scene import Scene, Step, seat_word
from engines.contagion.computer.steps import Steps
from engines.core.moves import Words
from engines.pandemic.board import BOARD, STATIONS
from engines.pandemic.computer.judge import PandemicJudge, Works
from engines.pandemic.event_cards import EVENT_CARDS

_HUBS = ("hong-kong", "istanbul", "sao-paulo", "delhi", "paris", "mexico-city", "khartoum")
"""Well-connected cities to consider for a granted station."""


class PandemicSteps(Steps[Works]):
    cure_verb = "cure"
    judge: PandemicJudge

    def actions(self, scene: Scene[Works]) -> Iterator[Step[Works]]:
        me, here = self.me, scene.pawns[self.me]
        for step in self.cures(scene):
            yield step._replace(scene=self._swept(step.scene))
        for spot in self.spots_in(scene, here):
            whole = self.role == "medic" or spot[1] in scene.cured
            count = self.cubes(scene, spot) if whole else 1
            yield Step(("treat", spot[1]), scene.treated([spot] * count), spot[1])
        yield from self.shares(scene)
        yield from self._journeys(scene, me)
        if self.role == "operations-expert":
            yield from self._station(scene, ("build",), here)
            yield from self._operations_flights(scene)
        elif here in scene.hands[me]:
            yield from self._station(scene.without(me, here), ("build",), here)
        if self.role == "dispatcher":
            yield from self._dispatches(scene)
        elif self.role == "contingency-planner" and not scene.works.stored:
            for card in EVENT_CARDS:
                if card in self.known.view.player_discards:
                    yield Step(("plan", card), scene.built(scene.works._replace(stored=card)), card)
                    break

    def events(self, scene: Scene[Works]) -> Iterator[Step[Works]]:
        if paid := self.played(scene, "airlift"):
            for pawn in (self.me, *self.partners):
                for city in self.goals(scene, pawn):
                    words = ("airlift", seat_word(pawn), city)
                    yield Step(words, self._arrived(paid, pawn, city), city, pawn)
        if paid := self.played(scene, "government-grant"):
            for city in dict.fromkeys((*scene.pawns, *_HUBS)):
                yield from self._station(paid, ("government-grant", city), city)

    def played(self, scene: Scene[Works], card: str) -> Scene[Works] | None:
        if scene.works.stored == card:
            return scene.built(scene.works._replace(stored=None))
        return super().played(scene, card)

    def shareable(self, scene: Scene[Works], giver: int) -> Words:
        if giver == self.judge.researcher:
            return tuple(BOARD.city_cards(scene.hands[giver]))
        return super().shareable(scene, giver)

    def _journeys(self, scene: Scene[Works], pawn: int) -> Iterator[Step[Works]]:
        origin, hand = scene.pawns[pawn], scene.hands[self.me]
        whose, other = ((), None) if pawn == self.me else ((seat_word(pawn),), pawn)

        def journey(verb: str, paid: Scene[Works], city: str) -> Step[Works]:
            return Step((verb, city, *whose), self._arrived(paid, pawn, city), None, other)

        routes = self.judge.outlook(scene).routes[pawn]
        for city in routes.next_to[origin]:
            yield journey("drive" if city in BOARD.neighbours[origin] else "shuttle", scene, city)
        moves = routes[origin]
        for card in hand:
            if moves.get(card, 0) > 2:
                yield journey("direct", scene.without(self.me, card), card)
        if origin in hand:
            paid = scene.without(self.me, origin)
            for city in self.goals(scene, pawn):
                if moves[city] > 1:
                    yield journey("charter", paid, city)

    def _operations_flights(self, scene: Scene[Works]) -> Iterator[Step[Works]]:
        cards = BOARD.city_cards(scene.hands[self.me])
        if cards and not scene.power_used and scene.pawns[self.me] in scene.works.stations:
            card = self.cheapest(scene, self.me, cards)
            paid = scene.without(self.me, card)._replace(power_used=True)
            for city in self.goals(scene, self.me):
                yield Step(("ops-flight", city, card), paid.moved(self.me, city))

    def _dispatches(self, scene: Scene[Works]) -> Iterator[Step[Works]]:
        for pawn in (self.me, *self.partners):
            other = None if pawn == self.me else pawn
            for city in dict.fromkeys(scene.pawns):
                if city != scene.pawns[pawn]:
                    after = self._arrived(scene, pawn, city)
                    yield Step(("dispatch", seat_word(pawn), city), after, None, other)
            if other is not None:
                yield from self._journeys(scene, pawn)

    def _station(self, paid: Scene[Works], words: Words, city: str) -> Iterator[Step[Works]]:
        stations = paid.works.stations
        if city not in stations and len(stations) < STATIONS:
            works = paid.works._replace(stations=BOARD.sorted((*stations, city)))
            yield Step(words, paid.built(works), city)

    def _arrived(self, scene: Scene[Works], pawn: int, city: str) -> Scene[Works]:
        scene = scene.moved(pawn, city)
        return self._swept(scene) if pawn == self.judge.medic else scene

    def _swept(self, scene: Scene[Works]) -> Scene[Works]:
        """After the medic has cleared his city of cured colours."""
        if self.judge.medic is not None and scene.cured:
            for spot in self.spots_in(scene, scene.pawns[self.judge.medic]):
                if spot[1] in scene.cured:
                    scene = scene.treated([spot] * self.cubes(scene, spot))
        return scene
