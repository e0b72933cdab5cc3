"""A few promising ways to play each of Iberia's events."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from engines.contagion.board import COLOURS
from engines.contagion.computer.scene import Scene, Step, seat_word
from engines.contagion.computer.steps import Steps
from engines.core.moves import Words
from engines.iberia.board import BOARD, PORTS, REGIONS, TOUCHING
from engines.iberia.computer.judge import IberiaJudge, Works
from engines.iberia.computer.works import (
    tokens_left,
    unrailed,
    with_hospital,
    with_rail,
    with_tokens,
)

Plays: TypeAlias = Iterator[tuple[Words, Scene[Works], str]]
"""The words after the card's own, the scene that they bring about, and what it is about."""

_REPLAY = "when-the-plans-were-good"


class EventSteps:
    def __init__(self, steps: Steps[Works], judge: IberiaJudge) -> None:
        self._steps, self._judge, self._me = steps, judge, steps.me
        self._willing = (steps.me, *steps.partners)

    def steps(self, scene: Scene[Works]) -> Iterator[Step[Works]]:
        for card in scene.hands[self._me]:
            if card in BOARD.cities:
                continue
            paid, replay = scene.without(self._me, card), card == _REPLAY
            for event in self._judge.known.view.player_discards if replay else (card,):
                for args, after, subject in _PLAYS[event](self, paid) if event in _PLAYS else ():
                    words = (card, event, *args) if replay else (card, *args)
                    yield Step(words, after, event if replay else subject)

    def _collectors(self, scene: Scene[Works]) -> list[tuple[str, int]]:
        return [(p.colour, p.collector) for p in self._judge.outlook(scene).projects]

    def _hotspots(self, scene: Scene[Works]) -> list[str]:
        return [city for city, _ in self._judge.outlook(scene).hotspots[:3]]

    def _donors(self, scene: Scene[Works]) -> Iterator[tuple[int, int, Words]]:
        """Each giver and collector, with the giver's cards of the collector's colour."""
        for colour, taker in self._collectors(scene):
            for giver in self._willing if taker in self._willing else ():
                if giver != taker and (cards := self._steps.held(scene, giver, colour)):
                    yield giver, taker, cards

    def travel(self, scene: Scene[Works]) -> Plays:
        for pawn in self._willing:
            for city in self._steps.goals(scene, pawn):
                yield (seat_word(pawn), city), scene.moved(pawn, city), city

    def ships(self, scene: Scene[Works]) -> Plays:
        for (seat, port), after, _ in self.travel(scene):
            if port in PORTS:
                yield (port, seat), after, port
                for holder in self._willing:
                    if port in scene.hands[holder] and after.pawns[holder] != port:
                        yield (port, seat, seat_word(holder)), after.moved(holder, port), port

    def mobilization(self, scene: Scene[Works]) -> Plays:
        for pawn, routes in enumerate(self._judge.outlook(scene).routes):
            moves = [scene.moved(pawn, city) for city in routes.next_to[scene.pawns[pawn]]]
            scene = max(scene, *moves, key=self._judge.worth)
        yield (), scene, scene.pawns[self._me]

    def hospital(self, scene: Scene[Works]) -> Plays:
        for colour, collector in self._collectors(scene):
            moves = self._judge.outlook(scene).routes[collector][scene.pawns[collector]]
            city = min(
                (c for c in BOARD.cities if BOARD.colour[c] == colour), key=moves.__getitem__
            )
            if city not in scene.works.hospitals:
                yield (city,), with_hospital(scene, city), city

    def rails(self, scene: Scene[Works], most: int = 2, ends: Words = (*BOARD.cities,)) -> Plays:
        """Extend the railways, or start one here, wherever it shortens journeys most."""
        lines: Words = ()
        for _ in range(most):
            served = {city for rail in scene.works.rails for city in rail} or {*scene.pawns}
            options = [
                (rail, with_rail(scene, rail))
                for origin in ends
                if origin in served
                for city, rail in unrailed(scene, origin)
                if city in ends and city not in served
            ]
            if options:
                rail, scene = max(options, key=lambda o: self._judge.works_worth(o[1]))
                lines += ("_".join(rail),)
        if lines:
            yield lines, scene, lines[0]

    def migration(self, scene: Scene[Works]) -> Plays:
        words: Words = ()
        for _ in range(2):
            if spot := self._steps.worst_cube(scene, self._hotspots(scene)):
                words, scene = words + spot, scene.treated([spot])
        if words:
            yield words, scene, words[0]

    def water(self, scene: Scene[Works]) -> Plays:
        regions: Words = ()
        for _ in range(min(2, tokens_left(scene))):
            if cities := self._hotspots(scene):
                water = scene.works.water
                _, region = max(self._judge.best_region(c, scene.removed, water) for c in cities)
                regions, scene = (*regions, region), with_tokens(scene, region, 1)
        if regions:
            yield regions, scene, regions[0]

    def triumph(self, scene: Scene[Works]) -> Plays:
        for region in dict.fromkeys(r for city in self._hotspots(scene) for r in TOUCHING[city]):
            worst = (self._steps.worst_cube(scene, [city]) for city in REGIONS[region])
            spots = [spot for spot in worst if spot]
            mixed = [spot for spot in spots if len(self._steps.spots_in(scene, spot[0])) > 1]
            yield (region, *(word for spot in mixed for word in spot)), scene.treated(spots), region

    def second_chance(self, scene: Scene[Works]) -> Plays:
        here = scene.pawns[self._me]
        if here in self._steps.discards(scene):
            yield (), scene.holding(self._me, here), here

    def telegraph(self, scene: Scene[Works]) -> Plays:
        for giver, taker, cards in self._donors(scene):
            after = scene
            for card in cards[:2]:
                after = self._steps.passed(after, giver, taker, card)
            yield (seat_word(giver), seat_word(taker), *cards[:2]), after, BOARD.colour[cards[0]]

    def mail(self, scene: Scene[Works]) -> Plays:
        for giver, taker, (card, *_) in self._donors(scene):
            sent = scene.without(giver, card).holding(taker, card)
            for colour in COLOURS:
                if colour != BOARD.colour[card]:
                    for reply in self._steps.held(scene, taker, colour)[:1]:
                        after = sent.without(taker, reply).holding(giver, reply)
                        words = (seat_word(giver), card, seat_word(taker), reply)
                        yield words, after, BOARD.colour[card]


_PLAYS: dict[str, Callable[[EventSteps, Scene[Works]], Plays]] = {
    "government-mobilization": EventSteps.mobilization,
    "hospital-founding": EventSteps.hospital,
    "mail-correspondence": EventSteps.mail,
    "new-rails": EventSteps.rails,
    "overseas-migration": EventSteps.migration,
    "purify-water": EventSteps.water,
    "ring-railroads": lambda events, scene: events.rails(scene, 3, PORTS),
    "science-triumph": EventSteps.triumph,
    "second-chance": EventSteps.second_chance,
    "ships-arrive": EventSteps.ships,
    "telegraph-message": EventSteps.telegraph,
    "travel-day-and-night": EventSteps.travel,
}
