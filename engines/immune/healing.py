"""The healing step, and the toxicity that ends a turn."""

from collections.abc import Sequence

from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Words
from engines.core.verb import Verb
from engines.immune import events
from engines.immune.base_state import BaseState
from engines.immune.deck import DISINFECTANT, STEROID, Deck
from engines.immune.seat import Player
from engines.immune.verb import ImmuneVerb


def why_not_uncured(player: Player, pathogen: str) -> Phrase | None:
    if pathogen not in player.row:
        return Phrase("refusal-not-in-row", card=pathogen)
    return Phrase("refusal-cured", card=pathogen) if pathogen in player.cured else None


class Pair(ImmuneVerb):
    word = "pair"
    kinds = ("pathogen", "card")

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        player = state.at[seat]
        if not args:
            return [kind for kind in player.uncured if player.remedies(state.deck, kind)], False
        return WHOLE if args[1:] else (player.remedies(state.deck, args[0]), False)

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        pathogen, card = args
        state.put(seat, state.at[seat].pairing(state.deck, pathogen, card))
        paired = events.Cured if pathogen in state.at[seat].cured else events.Covered
        state.tell(paired(seat, pathogen, card))

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if word is None or args[1:]:
            return None
        player, deck = state.at[seat], state.deck
        pathogen = args[0] if args else word
        if reason := why_not_uncured(player, pathogen):
            return reason
        cures, innate = deck.cures[pathogen], deck.pathogen[pathogen].innate
        if args and word not in cures + innate:
            return Phrase("refusal-no-match", card=word, pathogen=pathogen, cards=cures + innate)
        if args and word not in player.hand:
            return Phrase("refusal-not-held", card=word)
        if pathogen in player.covered:
            return Phrase("refusal-covered", card=pathogen, cards=cures)
        if player.row[pathogen] > 1:
            return Phrase("refusal-too-many-to-cover", card=pathogen, cards=cures)
        return Phrase("refusal-no-remedy", card=pathogen, cards=cures + innate)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) < 2:
            return None
        return Phrase("cost-covers" if state.deck.section[args[1]] == "innate" else "cost-cures")

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) != 1:
            return None
        return Phrase("cost-matches", cards=(*state.at[seat].remedies(state.deck, args[0]),))

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        """Cures before covers, and the worst illness first."""
        player, deck = state.at[seat], state.deck
        worst_first = sorted(player.uncured, key=lambda kind: -deck.pathogen[kind].toxicity)
        pairs = [(kind, card) for kind in worst_first for card in player.remedies(deck, kind)]
        return sorted(pairs, key=lambda pair: deck.section[pair[1]] == "innate")


class Disinfect(ImmuneVerb):
    word = "disinfect"
    kinds = ("pathogen",)

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if args else (state.at[seat].disinfectable(state.deck), False)

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.put(seat, state.at[seat].disinfecting(args[0]))
        state.tell(events.Disinfected(seat, args[0]))

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        player = state.at[seat]
        if DISINFECTANT not in player.hand:
            return Phrase("refusal-not-held", card=DISINFECTANT)
        if args or word is None:
            return None
        return why_not_uncured(player, word) or Phrase("refusal-resistant", card=word)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-disinfect", left=state.at[seat].row[args[0]] - 1) if args else None


class Steroid(ImmuneVerb):
    word = STEROID
    kinds = ("seat",)

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if STEROID not in state.at[seat].hand:
            return NOTHING
        if args:
            return WHOLE
        return [str(s) for s in state.seats if s != seat and state.adaptive_held(s)], False

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        other = int(args[0])
        card = state.shuffled(state.adaptive_held(other))[0]
        state.put(other, state.at[other].spending(card))
        state.put(seat, state.at[seat].spending(STEROID).receiving(state.deck, (card,)))
        state.tell(events.Stole(seat, other))
        state.tell(events.ChangedHands(seat, other, card, seen_by=(seat, other)))

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if STEROID not in state.at[seat].hand:
            return Phrase("refusal-not-held", card=STEROID)
        if args or word is None or word not in map(str, state.seats):
            return None
        if word == str(seat):
            return Phrase("refusal-yourself")
        return Phrase("refusal-nothing-to-take", seat=int(word))

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return True

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-one-of", count=len(state.adaptive_held(int(args[0])))) if args else None


class End(Verb[BaseState]):
    word = "end"

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        player = state.at[seat]
        toxicity = player.toxicity(state.deck)
        if toxicity > player.qol:
            state.tell(events.Admitted(seat, toxicity, player.qol))
            player = player.but(qol=0, hospital=True)
        elif toxicity:
            state.tell(events.Paid(seat, toxicity))
            player = player.earning(-toxicity)
        ready = player.goal is not None
        player = player.receiving(state.deck, player.covered.values())
        state.put(seat, player.but(covered={}, ready=ready))
        if ready:
            state.tell(events.Readied(seat))
        state.pass_turn()

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return True

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return _due(state.at[seat], state.deck)


class PairAndEnd(Verb[BaseState]):
    """`pair` for each stack that has a remedy, then `end`, where that leaves nothing to choose."""

    word = "pair-and-end"

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if state.at[seat].obvious_pairs(state.deck) else NOTHING

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        for pair in state.at[seat].obvious_pairs(state.deck):
            Pair().play(state, seat, pair)
        End().play(state, seat, ())

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if state.at[seat].obvious_pairs(state.deck):
            return None
        choice = Pair().offer(state, seat, ())[0]
        return Phrase("refusal-choice-of-pairs" if choice else "refusal-no-pairs")

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return True

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        player = state.at[seat]
        for pathogen, card in player.obvious_pairs(state.deck):
            player = player.pairing(state.deck, pathogen, card)
        return _due(player, state.deck)

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        return [()]


def _due(player: Player, deck: Deck) -> Phrase | None:
    toxicity = player.toxicity(deck)
    if toxicity > player.qol:
        return Phrase("cost-hospital", qol=player.qol)
    return Phrase("cost-toxicity", qol=toxicity) if toxicity else None
