"""Iberia's actions, as far as they are worth trying."""

from collections.abc import Iterator

from engines.contagion.board import COLOURS
from engines.contagion.computer.scene import Scene, Step, seat_word
from engines.contagion.computer.steps import Steps
from engines.iberia.board import BOARD, PORTS, REGIONS, TOUCHING
from engines.iberia.computer.event_steps import EventSteps
from engines.iberia.computer.judge import IberiaJudge, Works
from engines.iberia.computer.works import (
    tokens_left,
    unrailed,
    with_hospital,
    with_rail,
    with_tokens,
)

_REGION_COLOURS = {region: {BOARD.colour[c] for c in cities} for region, cities in REGIONS.items()}


class IberiaSteps(Steps[Works]):
    cure_verb = "research"
    judge: IberiaJudge

    def actions(self, scene: Scene[Works]) -> Iterator[Step[Works]]:
        here = scene.pawns[self.me]
        yield from self.cures(scene)
        yield from self._treatments(scene, here)
        yield from self.shares(scene)
        for step in self.journeys(scene):
            yield step
            yield from self._with_passengers(step, here)
        yield from self._rails(scene, here)
        yield from self._purifications(scene, here)
        wanted = BOARD.colour[here] not in scene.cured and here not in scene.works.hospitals
        if wanted and here in scene.hands[self.me]:
            yield Step(("build",), with_hospital(scene.without(self.me, here), here), here)
        if self.role == "politician":
            yield from self._politics(scene, here)

    def events(self, scene: Scene[Works]) -> Iterator[Step[Works]]:
        return EventSteps(self, self.judge).steps(scene)

    def journeys(self, scene: Scene[Works]) -> Iterator[Step[Works]]:
        me, here = self.me, scene.pawns[self.me]
        routes = self.judge.outlook(scene).routes[me]
        for city in routes.next_to[here]:
            sails = self.role == "sailor" and here in PORTS and city in PORTS
            verb = "ship" if sails else "drive" if city in BOARD.neighbours[here] else "train"
            yield Step((verb, city), scene.moved(me, city))
        if self.role == "sailor" or here not in PORTS:
            return
        ports = [port for port in PORTS if self.held(scene, me, BOARD.colour[port])]
        for goal in self.goals(scene, me) if ports else ():
            moves = routes[goal]
            port = min(ports, key=moves.__getitem__)
            if moves[port] + 2 < moves[here]:
                card = self.cheapest(scene, me, self.held(scene, me, BOARD.colour[port]))
                yield Step(("ship", port, card), scene.without(me, card).moved(me, port))

    def _with_passengers(self, step: Step[Works], origin: str) -> Iterator[Step[Works]]:
        if (self.role, step.words[0]) in (("sailor", "ship"), ("railwayman", "train")):
            for other in self.partners:
                if step.scene.pawns[other] == origin:
                    after = step.scene.moved(other, step.words[1])
                    yield Step((*step.words, seat_word(other)), after, None, other)

    def _treatments(self, scene: Scene[Works], here: str) -> Iterator[Step[Works]]:
        for spot in self.spots_in(scene, here):
            words, after = ("treat", spot[1]), scene.treated([spot])
            around = (city for region in TOUCHING[here] for city in REGIONS[region])
            if self.role == "rural-doctor" and (second := self.worst_cube(after, around)):
                yield Step((*words, *second), after.treated([second]), spot[1])
            else:
                yield Step(words, after, spot[1])

    def _rails(self, scene: Scene[Works], here: str) -> Iterator[Step[Works]]:
        for city, rail in unrailed(scene, here):
            after = with_rail(scene, rail)
            yield Step(("rail", city), after, city)
            if self.role == "railwayman" and not scene.power_used:
                for beyond, second in unrailed(after, city):
                    both = with_rail(after, second)._replace(power_used=True)
                    yield Step(("rail", city, beyond), both, beyond)

    def _purifications(self, scene: Scene[Works], here: str) -> Iterator[Step[Works]]:
        if not tokens_left(scene):
            return
        cards = self.by_need(scene, self.me)
        for region in TOUCHING[here]:
            if self.role == "agronomist":
                yield Step(("irrigate", region), with_tokens(scene, region, 1), region)
            any_colour = self.role == "royal-academy-scientist"
            colours = {*COLOURS} if any_colour else _REGION_COLOURS[region].union(scene.cured)
            if card := next((card for card in cards if BOARD.colour.get(card) in colours), None):
                count = 3 if self.role == "agronomist" else 2
                after = with_tokens(scene.without(self.me, card), region, count)
                yield Step(("purify", region, card), after, region)

    def _politics(self, scene: Scene[Works], here: str) -> Iterator[Step[Works]]:
        me, discards = self.me, self.discards(scene)
        if here in scene.hands[me]:
            for other in self.partners:
                yield from self.share(scene, "give", here, other)
            swaps = [(here, card) for card in {BOARD.colour[c]: c for c in discards}.values()]
        else:
            spare = BOARD.city_cards(self.by_need(scene, me))[:2]
            swaps = [(card, here) for card in spare if here in discards]
        for card, discard in swaps:
            after = scene.without(me, card).holding(me, discard)
            yield Step(("swap", card, discard), after, discard)
