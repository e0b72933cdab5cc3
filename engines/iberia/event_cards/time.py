"""Events that buy time, or turn it back."""

from collections.abc import Sequence
from typing import Any

from engines.contagion.events import Played
from engines.contagion.verb import EventCard
from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Several, Word, Words
from engines.iberia.base_state import BaseState


class GoodSeason(EventCard[BaseState]):
    word = "good-season"

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return NOTHING if state.good_season else WHOLE

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.good_season = True


class OneMoreDay(EventCard[BaseState]):
    word = "one-more-day"

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if state.acting else NOTHING

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        return None if state.acting else Phrase("refusal-turn-ended")

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.actions_left += 2


class WhenThePlansWereGood(EventCard[BaseState]):
    """`<card> EVENT …`: the rest of the move is that event's own. It stays in the discards."""

    word = "when-the-plans-were-good"
    kinds = ("card",)
    names_cards = True

    def _event(self, state: BaseState, args: Words) -> EventCard[Any]:
        return state.event_cards[args[0]]

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if args:
            return self._event(state, args).offer(state, seat, args[1:])
        discarded = (card for card in state.event_cards if card in state.player_discards)
        return [card for card in discarded if any(self.offer(state, seat, (card,)))], False

    def several(self, state: BaseState, seat: Seat, args: Words) -> Several | None:
        return self._event(state, args).several(state, seat, args[1:]) if args else None

    def arrange(self, state: BaseState, args: Words) -> Words:
        if not args or args[0] not in state.event_cards or args[0] == self.word:
            return args
        return (args[0], *self._event(state, args).arrange(state, args[1:]))

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if args:
            return self._event(state, args).explain(state, seat, args[1:], word)
        return Phrase("refusal-replay")

    def describe(self, state: BaseState, seat: Seat, args: Words) -> Word:
        if len(args) > 1:
            return self._event(state, args).describe(state, seat, args[1:])
        return super().describe(state, seat, args)

    def consenting(self, state: BaseState, seat: Seat, args: Words) -> Sequence[Seat]:
        return self._event(state, args).consenting(state, seat, args[1:])

    def possible(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return self._event(state, args).possible(state, seat, args[1:])

    def perform(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.tell(Played(seat, args[0]))
        self._event(state, args).perform(state, seat, args[1:])
