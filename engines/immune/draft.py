"""Choosing three cards before the first turn."""

from engines.core.moves import WHOLE, Offer, Phrase, Seat, Words
from engines.core.verb import Verb
from engines.immune import events
from engines.immune.base_state import BaseState


class Draft(Verb[BaseState]):
    word = "draft"
    kinds = ("card",)
    common = leads = True

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if args else ([*dict.fromkeys(state.pool)], False)

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.put(seat, state.at[seat].receiving(state.deck, args))
        state.tell(events.Drafted(seat, args[0]))
        state.pass_draft()

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if not args and word in state.deck.draft_cards:
            return Phrase("refusal-all-taken", card=word)
        return None

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        """The last pick starts the first turn, which draws cards."""
        return sum(map(state.picks_left, state.seats)) == 1

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if not args:
            return None
        section = state.deck.section[args[0]]
        if section == "treatments":
            return Phrase(f"cost-{args[0]}")
        return Phrase(f"cost-{section}", pathogens=state.deck.meets[args[0]])
