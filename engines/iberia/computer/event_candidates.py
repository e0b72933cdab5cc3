"""A few promising ways to play each of Iberia's events."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from engines.contagion.board import COLOURS
from engines.contagion.computer.candidates import Candidates
from engines.contagion.computer.situation import Candidate, Situation, seat_word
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

Plays: TypeAlias = Iterator[tuple[Words, Situation[Works], str]]
"""The words after the card's own, the situation that they bring about, and what it is about."""

_REPLAY = "when-the-plans-were-good"


class EventCandidates:
    def __init__(self, candidates: Candidates[Works], judge: IberiaJudge) -> None:
        self._candidates, self._judge, self._me = candidates, judge, candidates.me
        self._willing = (candidates.me, *candidates.partners)

    def candidates(self, situation: Situation[Works]) -> Iterator[Candidate[Works]]:
        for card in situation.hands[self._me]:
            if card in BOARD.cities:
                continue
            paid, replay = situation.without(self._me, card), card == _REPLAY
            for event in self._judge.known.view.player_discards if replay else (card,):
                for args, after, subject in _PLAYS[event](self, paid) if event in _PLAYS else ():
                    words = (card, event, *args) if replay else (card, *args)
                    yield Candidate(words, after, event if replay else subject)

    def _collectors(self, situation: Situation[Works]) -> list[tuple[str, int]]:
        return [(p.colour, p.collector) for p in self._judge.outlook(situation).projects]

    def _hotspots(self, situation: Situation[Works]) -> list[str]:
        return [city for city, _ in self._judge.outlook(situation).hotspots[:3]]

    def _donors(self, situation: Situation[Works]) -> Iterator[tuple[int, int, Words]]:
        """Each giver and collector, with the giver's cards of the collector's colour."""
        for colour, taker in self._collectors(situation):
            for giver in self._willing if taker in self._willing else ():
                if giver != taker and (cards := self._candidates.held(situation, giver, colour)):
                    yield giver, taker, cards

    def travel(self, situation: Situation[Works]) -> Plays:
        for pawn in self._willing:
            for city in self._candidates.goals(situation, pawn):
                yield (seat_word(pawn), city), situation.moved(pawn, city), city

    def ships(self, situation: Situation[Works]) -> Plays:
        for (seat, port), after, _ in self.travel(situation):
            if port in PORTS:
                yield (port, seat), after, port
                for holder in self._willing:
                    if port in situation.hands[holder] and after.pawns[holder] != port:
                        yield (port, seat, seat_word(holder)), after.moved(holder, port), port

    def mobilization(self, situation: Situation[Works]) -> Plays:
        for pawn, routes in enumerate(self._judge.outlook(situation).routes):
            moves = [situation.moved(pawn, city) for city in routes.next_to[situation.pawns[pawn]]]
            situation = max(situation, *moves, key=self._judge.worth)
        yield (), situation, situation.pawns[self._me]

    def hospital(self, situation: Situation[Works]) -> Plays:
        for colour, collector in self._collectors(situation):
            moves = self._judge.outlook(situation).routes[collector][situation.pawns[collector]]
            city = min(
                (c for c in BOARD.cities if BOARD.colour[c] == colour), key=moves.__getitem__
            )
            if city not in situation.works.hospitals:
                yield (city,), with_hospital(situation, city), city

    def rails(
        self, situation: Situation[Works], most: int = 2, ends: Words = (*BOARD.cities,)
    ) -> Plays:
        """Extend the railways, or start one here, wherever it shortens journeys most."""
        lines: Words = ()
        for _ in range(most):
            served = {city for rail in situation.works.rails for city in rail} or {*situation.pawns}
            options = [
                (rail, with_rail(situation, rail))
                for origin in ends
                if origin in served
                for city, rail in unrailed(situation, origin)
                if city in ends and city not in served
            ]
            if options:
                rail, situation = max(options, key=lambda o: self._judge.works_worth(o[1]))
                lines += ("_".join(rail),)
        if lines:
            yield lines, situation, lines[0]

    def migration(self, situation: Situation[Works]) -> Plays:
        words: Words = ()
        for _ in range(2):
            if spot := self._candidates.worst_cube(situation, self._hotspots(situation)):
                words, situation = words + spot, situation.treated([spot])
        if words:
            yield words, situation, words[0]

    def water(self, situation: Situation[Works]) -> Plays:
        regions: Words = ()
        for _ in range(min(2, tokens_left(situation))):
            if cities := self._hotspots(situation):
                water = situation.works.water
                _, region = max(
                    self._judge.best_region(c, situation.removed, water) for c in cities
                )
                regions, situation = (*regions, region), with_tokens(situation, region, 1)
        if regions:
            yield regions, situation, regions[0]

    def triumph(self, situation: Situation[Works]) -> Plays:
        for region in dict.fromkeys(
            r for city in self._hotspots(situation) for r in TOUCHING[city]
        ):
            worst = (self._candidates.worst_cube(situation, [city]) for city in REGIONS[region])
            spots = [spot for spot in worst if spot]
            mixed = [
                spot for spot in spots if len(self._candidates.spots_in(situation, spot[0])) > 1
            ]
            yield (
                (region, *(word for spot in mixed for word in spot)),
                situation.treated(spots),
                region,
            )

    def second_chance(self, situation: Situation[Works]) -> Plays:
        here = situation.pawns[self._me]
        if here in self._candidates.discards(situation):
            yield (), situation.holding(self._me, here), here

    def telegraph(self, situation: Situation[Works]) -> Plays:
        for giver, taker, cards in self._donors(situation):
            after = situation
            for card in cards[:2]:
                after = self._candidates.passed(after, giver, taker, card)
            yield (seat_word(giver), seat_word(taker), *cards[:2]), after, BOARD.colour[cards[0]]

    def mail(self, situation: Situation[Works]) -> Plays:
        for giver, taker, (card, *_) in self._donors(situation):
            sent = situation.without(giver, card).holding(taker, card)
            for colour in COLOURS:
                if colour != BOARD.colour[card]:
                    for reply in self._candidates.held(situation, taker, colour)[:1]:
                        after = sent.without(taker, reply).holding(giver, reply)
                        words = (seat_word(giver), card, seat_word(taker), reply)
                        yield words, after, BOARD.colour[card]


_PLAYS: dict[str, Callable[[EventCandidates, Situation[Works]], Plays]] = {
    "government-mobilization": EventCandidates.mobilization,
    "hospital-founding": EventCandidates.hospital,
    "mail-correspondence": EventCandidates.mail,
    "new-rails": EventCandidates.rails,
    "overseas-migration": EventCandidates.migration,
    "purify-water": EventCandidates.water,
    "ring-railroads": lambda events, situation: events.rails(situation, 3, PORTS),
    "science-triumph": EventCandidates.triumph,
    "second-chance": EventCandidates.second_chance,
    "ships-arrive": EventCandidates.ships,
    "telegraph-message": EventCandidates.telegraph,
    "travel-day-and-night": EventCandidates.travel,
}
