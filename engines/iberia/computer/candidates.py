"""Iberia's actions, as far as they are worth trying."""

from collections.abc import Iterator

from engines.contagion.board import COLOURS
from engines.contagion.computer.candidates import Candidates
from engines.contagion.computer.situation import Candidate, Situation, seat_word
from engines.iberia.board import BOARD, PORTS, REGIONS, TOUCHING
from engines.iberia.computer.event_candidates import EventCandidates
from engines.iberia.computer.judge import IberiaJudge, Works
from engines.iberia.computer.works import (
    tokens_left,
    unrailed,
    with_hospital,
    with_rail,
    with_tokens,
)

_REGION_COLOURS = {region: {BOARD.colour[c] for c in cities} for region, cities in REGIONS.items()}


class IberiaCandidates(Candidates[Works]):
    cure_verb = "research"
    judge: IberiaJudge

    def actions(self, situation: Situation[Works]) -> Iterator[Candidate[Works]]:
        here = situation.pawns[self.me]
        yield from self.cures(situation)
        yield from self._treatments(situation, here)
        yield from self.shares(situation)
        for candidate in self.journeys(situation):
            yield candidate
            yield from self._with_passengers(candidate, here)
        yield from self._rails(situation, here)
        yield from self._purifications(situation, here)
        wanted = BOARD.colour[here] not in situation.cured and here not in situation.works.hospitals
        if wanted and here in situation.hands[self.me]:
            yield Candidate(("build",), with_hospital(situation.without(self.me, here), here), here)
        if self.role == "politician":
            yield from self._politics(situation, here)

    def events(self, situation: Situation[Works]) -> Iterator[Candidate[Works]]:
        return EventCandidates(self, self.judge).candidates(situation)

    def journeys(self, situation: Situation[Works]) -> Iterator[Candidate[Works]]:
        me, here = self.me, situation.pawns[self.me]
        routes = self.judge.outlook(situation).routes[me]
        for city in routes.next_to[here]:
            sails = self.role == "sailor" and here in PORTS and city in PORTS
            verb = "ship" if sails else "drive" if city in BOARD.neighbours[here] else "train"
            yield Candidate((verb, city), situation.moved(me, city))
        if self.role == "sailor" or here not in PORTS:
            return
        ports = [port for port in PORTS if self.held(situation, me, BOARD.colour[port])]
        for goal in self.goals(situation, me) if ports else ():
            moves = routes[goal]
            port = min(ports, key=moves.__getitem__)
            if moves[port] + 2 < moves[here]:
                card = self.cheapest(situation, me, self.held(situation, me, BOARD.colour[port]))
                yield Candidate(("ship", port, card), situation.without(me, card).moved(me, port))

    def _with_passengers(
        self, candidate: Candidate[Works], origin: str
    ) -> Iterator[Candidate[Works]]:
        if (self.role, candidate.words[0]) in (("sailor", "ship"), ("railwayman", "train")):
            for other in self.partners:
                if candidate.situation.pawns[other] == origin:
                    after = candidate.situation.moved(other, candidate.words[1])
                    yield Candidate((*candidate.words, seat_word(other)), after, None, other)

    def _treatments(self, situation: Situation[Works], here: str) -> Iterator[Candidate[Works]]:
        for spot in self.spots_in(situation, here):
            words, after = ("treat", spot[1]), situation.treated([spot])
            around = (city for region in TOUCHING[here] for city in REGIONS[region])
            if self.role == "rural-doctor" and (second := self.worst_cube(after, around)):
                yield Candidate((*words, *second), after.treated([second]), spot[1])
            else:
                yield Candidate(words, after, spot[1])

    def _rails(self, situation: Situation[Works], here: str) -> Iterator[Candidate[Works]]:
        for city, rail in unrailed(situation, here):
            after = with_rail(situation, rail)
            yield Candidate(("rail", city), after, city)
            if self.role == "railwayman" and not situation.power_used:
                for beyond, second in unrailed(after, city):
                    both = with_rail(after, second)._replace(power_used=True)
                    yield Candidate(("rail", city, beyond), both, beyond)

    def _purifications(self, situation: Situation[Works], here: str) -> Iterator[Candidate[Works]]:
        if not tokens_left(situation):
            return
        cards = self.by_need(situation, self.me)
        for region in TOUCHING[here]:
            if self.role == "agronomist":
                yield Candidate(("irrigate", region), with_tokens(situation, region, 1), region)
            any_colour = self.role == "royal-academy-scientist"
            colours = {*COLOURS} if any_colour else _REGION_COLOURS[region].union(situation.cured)
            if card := next((card for card in cards if BOARD.colour.get(card) in colours), None):
                count = 3 if self.role == "agronomist" else 2
                after = with_tokens(situation.without(self.me, card), region, count)
                yield Candidate(("purify", region, card), after, region)

    def _politics(self, situation: Situation[Works], here: str) -> Iterator[Candidate[Works]]:
        me, discards = self.me, self.discards(situation)
        if here in situation.hands[me]:
            for other in self.partners:
                yield from self.share(situation, "give", here, other)
            swaps = [(here, card) for card in {BOARD.colour[c]: c for c in discards}.values()]
        else:
            spare = BOARD.city_cards(self.by_need(situation, me))[:2]
            swaps = [(card, here) for card in spare if here in discards]
        for card, discard in swaps:
            after = situation.without(me, card).holding(me, discard)
            yield Candidate(("swap", card, discard), after, discard)
