"""Events that move cards."""

from collections.abc import Sequence

from engines.contagion.actions import pass_cards
from engines.contagion.verb import EventCard
from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Several, Words
from engines.iberia.base_state import BaseState
from engines.iberia.board import BOARD
from engines.iberia.event_cards.time import WhenThePlansWereGood
from engines.iberia.verb import offer_some, pairs, some_of


class MailCorrespondence(EventCard[BaseState]):
    """`<card> SEAT CARD SEAT CARD`: each seat, and the card that it sends."""

    word = "mail-correspondence"
    kinds = ("seat", "card", "seat", "card")
    names_cards = True

    def _cards(self, state: BaseState, seat: Seat, owner: Seat) -> list[str]:
        replayed = self.word in state.player_discards
        being_played = WhenThePlansWereGood.word if replayed else self.word
        return [card for card in state.nameable(seat, owner) if card != being_played]

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if len(args) % 2:
            return self._cards(state, seat, int(args[-1])), False
        traders = [str(owner) for owner in state.seats if self._cards(state, seat, owner)]
        if not args:
            return traders if len(traders) > 1 else (), False
        return WHOLE if args[2:] else ([other for other in traders if other != args[0]], False)

    def arrange(self, state: BaseState, args: Words) -> Words:
        return min(args, args[2:] + args[:2]) if len(args) == 4 else args

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if len(args) % 2 and word:
            return Phrase("refusal-cannot-send", seat=int(args[-1]), card=word)
        return None

    def consenting(self, state: BaseState, seat: Seat, args: Words) -> Sequence[Seat]:
        return int(args[0]), int(args[2])

    def possible(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return all(card in state.hands[int(owner)] for owner, card in pairs(args))

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        one, other = self.consenting(state, seat, args)
        pass_cards(state, one, other, (args[1],))
        pass_cards(state, other, one, (args[3],))


class TelegraphMessage(EventCard[BaseState]):
    """`<card> SEAT SEAT CARD…`: the sender, the receiver, and one or two city cards."""

    word = "telegraph-message"
    kinds = ("seat", "seat", "card")
    names_cards = True

    def _cards(self, state: BaseState, seat: Seat, owner: Seat) -> Words:
        return tuple(BOARD.city_cards(state.nameable(seat, owner)))

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if not args:
            return [str(owner) for owner in state.seats if self._cards(state, seat, owner)], False
        if len(args) == 1:
            return [str(other) for other in state.seats if other != int(args[0])], False
        return offer_some(self._cards(state, seat, int(args[0])), args[2:], 2)

    def several(self, state: BaseState, seat: Seat, args: Words) -> Several | None:
        return some_of(self._cards(state, seat, int(args[0])), 2) if len(args) == 2 else None

    def arrange(self, state: BaseState, args: Words) -> Words:
        return args[:2] + BOARD.sorted(args[2:])

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if len(args) in (2, 3) and word:
            return Phrase("refusal-cannot-send", seat=int(args[0]), card=word)
        return None

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) not in (1, 2):
            return None
        return Phrase("cost-receives" if args[1:] else "cost-sends")

    def consenting(self, state: BaseState, seat: Seat, args: Words) -> Sequence[Seat]:
        return int(args[0]), int(args[1])

    def possible(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return all(card in state.hands[int(args[0])] for card in args[2:])

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        pass_cards(state, int(args[0]), int(args[1]), args[2:])


class SecondChance(EventCard[BaseState]):
    word = "second-chance"

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if state.pawns[seat] in state.player_discards else NOTHING

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        city = state.pawns[seat]
        return None if city in state.player_discards else Phrase("refusal-not-discarded", city=city)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-gets", card=state.pawns[seat])

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.retrieve(seat, state.pawns[seat])
