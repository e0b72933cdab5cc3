"""Pandemic's moves, as far as they are worth trying."""

from collections.abc import Iterator

from engines.contagion.computer.candidates import Candidates
from engines.contagion.computer.situation import Candidate, Situation, seat_word
from engines.core.moves import Words
from engines.pandemic.board import BOARD, STATIONS
from engines.pandemic.computer.judge import PandemicJudge, Works

_HUBS = ("hong-kong", "istanbul", "sao-paulo", "delhi", "paris", "mexico-city", "khartoum")
"""Well-connected cities to consider for a granted station."""


class PandemicCandidates(Candidates[Works]):
    cure_verb = "cure"
    judge: PandemicJudge

    def actions(self, situation: Situation[Works]) -> Iterator[Candidate[Works]]:
        me, here = self.me, situation.pawns[self.me]
        for candidate in self.cures(situation):
            yield candidate._replace(situation=self._swept(candidate.situation))
        for spot in self.spots_in(situation, here):
            whole = self.role == "medic" or spot[1] in situation.cured
            count = self.cubes(situation, spot) if whole else 1
            yield Candidate(("treat", spot[1]), situation.treated([spot] * count), spot[1])
        yield from self.shares(situation)
        yield from self._journeys(situation, me)
        if self.role == "operations-expert":
            yield from self._station(situation, ("build",), here)
            yield from self._operations_flights(situation)
        elif here in situation.hands[me]:
            yield from self._station(situation.without(me, here), ("build",), here)
        if self.role == "dispatcher":
            yield from self._dispatches(situation)
        elif self.role == "contingency-planner" and not situation.works.stored:
            works = situation.works
            for card in sorted(works.discarded):
                after = works._replace(stored=card, discarded=works.discarded - {card})
                yield Candidate(("plan", card), situation.built(after), card)

    def events(self, situation: Situation[Works]) -> Iterator[Candidate[Works]]:
        if paid := self.played(situation, "airlift"):
            for pawn in (self.me, *self.partners):
                for city in self.goals(situation, pawn):
                    words = ("airlift", seat_word(pawn), city)
                    yield Candidate(words, self._arrived(paid, pawn, city), city, pawn)
        if paid := self.played(situation, "government-grant"):
            for city in dict.fromkeys((*situation.pawns, *_HUBS)):
                yield from self._station(paid, ("government-grant", city), city)

    def played(self, situation: Situation[Works], card: str) -> Situation[Works] | None:
        works = situation.works
        if works.stored == card and self.role == "contingency-planner":
            return situation.built(works._replace(stored=None))
        return super().played(situation, card)

    def discarding(self, situation: Situation[Works], player: int, card: str) -> Situation[Works]:
        after, works = situation.without(player, card), situation.works
        if card in BOARD.cities:
            return after
        return after.built(works._replace(discarded=works.discarded | {card}))

    def shareable(self, situation: Situation[Works], giver: int) -> Words:
        if giver == self.judge.researcher:
            return tuple(BOARD.city_cards(situation.hands[giver]))
        return super().shareable(situation, giver)

    def _journeys(self, situation: Situation[Works], pawn: int) -> Iterator[Candidate[Works]]:
        origin, hand = situation.pawns[pawn], situation.hands[self.me]
        whose, other = ((), None) if pawn == self.me else ((seat_word(pawn),), pawn)

        def journey(verb: str, paid: Situation[Works], city: str) -> Candidate[Works]:
            return Candidate((verb, city, *whose), self._arrived(paid, pawn, city), None, other)

        routes = self.judge.outlook(situation).routes[pawn]
        for city in routes.next_to[origin]:
            yield journey(
                "drive" if city in BOARD.neighbours[origin] else "shuttle", situation, city
            )
        moves = routes[origin]
        for card in hand:
            if moves.get(card, 0) > 1:
                yield journey("direct", situation.without(self.me, card), card)
        if origin in hand:
            paid = situation.without(self.me, origin)
            for city in self.goals(situation, pawn):
                if moves[city] > 1:
                    yield journey("charter", paid, city)

    def _operations_flights(self, situation: Situation[Works]) -> Iterator[Candidate[Works]]:
        cards = BOARD.city_cards(situation.hands[self.me])
        if (
            cards
            and not situation.power_used
            and situation.pawns[self.me] in situation.works.stations
        ):
            card = self.cheapest(situation, self.me, cards)
            paid = situation.without(self.me, card)._replace(power_used=True)
            for city in self.goals(situation, self.me):
                yield Candidate(("ops-flight", city, card), paid.moved(self.me, city))

    def _dispatches(self, situation: Situation[Works]) -> Iterator[Candidate[Works]]:
        for pawn in (self.me, *self.partners):
            other = None if pawn == self.me else pawn
            for city in dict.fromkeys(situation.pawns):
                if city != situation.pawns[pawn]:
                    after = self._arrived(situation, pawn, city)
                    yield Candidate(("dispatch", seat_word(pawn), city), after, None, other)
            if other is not None:
                yield from self._journeys(situation, pawn)

    def _station(
        self, paid: Situation[Works], words: Words, city: str
    ) -> Iterator[Candidate[Works]]:
        stations = paid.works.stations
        if city not in stations and len(stations) < STATIONS:
            works = paid.works._replace(stations=BOARD.sorted((*stations, city)))
            yield Candidate(words, paid.built(works), city)

    def _arrived(self, situation: Situation[Works], pawn: int, city: str) -> Situation[Works]:
        situation = situation.moved(pawn, city)
        return self._swept(situation) if pawn == self.judge.medic else situation

    def _swept(self, situation: Situation[Works]) -> Situation[Works]:
        """After the medic has cleared his city of cured colours."""
        if self.judge.medic is not None and situation.cured:
            for spot in self.spots_in(situation, situation.pawns[self.judge.medic]):
                if spot[1] in situation.cured:
                    situation = situation.treated([spot] * self.cubes(situation, spot))
        return situation
