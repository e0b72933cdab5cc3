"""The infection step: exchanging, aiming, and the secret pick and guess."""

from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Words
from engines.core.verb import Verb
from engines.immune import events
from engines.immune.base_state import BaseState
from engines.immune.healing import why_not_uncured
from engines.immune.seat import STRIKE_PRICE
from engines.immune.verb import ImmuneVerb
from engines.immune.view import Phase


def targets(state: BaseState) -> list[str]:
    others = (seat for seat in state.seats if seat != state.turn)
    return [str(seat) for seat in others if not state.at[seat].hospital]


class Exchange(ImmuneVerb):
    word = "exchange"
    kinds = ("given",)

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if state.exchanged:
            return NOTHING
        singles = state.at[seat].singles
        return WHOLE if args else ([kind for kind in singles if kind != state.face_up], False)

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        assert state.face_up
        state.put(seat, state.at[seat].shedding(args[0]).catching(state.deck, state.face_up))
        state.tell(events.Exchanged(seat, given=args[0], taken=state.face_up))
        state.face_up, state.exchanged = args[0], True

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if state.exchanged:
            return Phrase("refusal-exchanged")
        if args or word is None:
            return None
        if reason := why_not_uncured(state.at[seat], word):
            return reason
        return Phrase("refusal-same-kind" if word == state.face_up else "refusal-stack", card=word)

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if not args or not state.face_up:
            return None
        player, taken = state.at[seat], state.face_up
        curable = any(card in player.hand for card in state.deck.cures[taken])
        if curable and taken not in player.cured:
            return Phrase("cost-take-curable")
        after = player.shedding(args[0]).catching(state.deck, taken).toxicity(state.deck)
        return Phrase("cost-take", before=player.toxicity(state.deck), after=after)


class Aim(ImmuneVerb):
    """Aiming alone, which leaves the guess for another move."""

    word = "aim"
    kinds = ("seat", "struck")
    common = False

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if not args:
            return targets(state), False
        if len(args) == 1 and state.at[seat].qol >= STRIKE_PRICE:
            return state.deck.open_outings(None), True
        return WHOLE

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        assert state.face_up
        state.phase, state.target = Phase.OUTING, int(args[0])
        if len(args) > 1:
            state.struck = args[1]
            state.put(seat, state.at[seat].earning(-STRIKE_PRICE))
        state.tell(events.Aimed(seat, state.target, state.face_up, state.struck))

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        """Whether the target answers at once, with an outing struck or not, hints at their pick."""
        return True

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if args:
            unpaid = len(args) == 1 and word in state.deck.reward
            return Phrase("refusal-cannot-strike") if unpaid else None
        if word == str(seat):
            return Phrase("refusal-yourself")
        if word and word in map(str, state.seats):
            return Phrase("refusal-in-hospital", seat=int(word))
        return None if targets(state) else Phrase("refusal-no-target")

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) != 1:
            return Phrase("cost-strike", qol=STRIKE_PRICE) if args else None
        target = state.at[int(args[0])]
        if state.face_up in target.cured:
            return Phrase("cost-immune")
        return Phrase("cost-about-to-win") if target.about_to_win else None

    def preview(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-guess-later") if len(args) < 2 else None


class Keep(Verb[BaseState]):
    word = "keep"

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return NOTHING if targets(state) else WHOLE

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        state.infect(seat)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        return Phrase("refusal-must-aim") if targets(state) else None

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase:
        return Phrase("cost-keep", pathogen=state.face_up)


class SecretChoice(ImmuneVerb):
    """A pick or a guess. It never reads the other side's choice, so it cannot give that away."""

    kinds = ("outing",)
    leads = True

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        return WHOLE if args else (state.deck.open_outings(state.struck), False)

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        if seat == state.target:
            state.pick = args[0]
        else:
            state.guess = args[0]
        state.tell(events.Chose(seat))
        state.tell(events.Sealed(seat, args[0], seen_by=(seat,)))

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        struck = not args and word and word == state.struck
        return Phrase("refusal-struck", outing=word) if struck else None

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return True

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return Phrase("cost-reward", qol=state.deck.reward[args[0]]) if args else None


class Go(SecretChoice):
    word = "go"


class Guess(SecretChoice):
    word = "guess"
