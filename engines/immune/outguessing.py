"""Aiming and guessing in one move, since the attacker learns nothing between the two."""

from collections.abc import Sequence

from engines.core.moves import NOTHING, WHOLE, Offer, Phrase, Seat, Words
from engines.immune.base_state import BaseState
from engines.immune.infection import Aim, Guess, targets
from engines.immune.seat import STRIKE_PRICE
from engines.immune.verb import ImmuneVerb

_AIM, _GUESS = Aim(), Guess()


class Outguess(ImmuneVerb):
    """`aim SEAT`, then `guess OUTING`."""

    word = "outguess"
    kinds = ("seat", "outing")
    leads = True

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if not args:
            return _best_targets(state), False
        return WHOLE if args[1:] else (state.deck.open_outings(None), False)

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        target, guess = args
        _AIM.play(state, seat, (target,))
        _GUESS.play(state, seat, (guess,))

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        return None if args else _AIM.explain(state, seat, (), word)

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return True

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        return _stakes(state, *args) if args[1:] else None

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        return [(target, outing) for target in _best_targets(state) for outing in state.deck.reward]


class Strike(ImmuneVerb):
    """`aim SEAT OUTING`, then `guess OUTING`. The outing that is struck comes first."""

    word = "strike"
    kinds = ("struck", "seat", "outing")
    common = False

    def offer(self, state: BaseState, seat: Seat, args: Words) -> Offer:
        if state.at[seat].qol < STRIKE_PRICE or not targets(state):
            return NOTHING
        match args:
            case ():
                return state.deck.open_outings(None), False
            case (_,):
                return _best_targets(state), False
            case (struck, _):
                return state.deck.open_outings(struck), False
        return WHOLE

    def play(self, state: BaseState, seat: Seat, args: Words) -> None:
        struck, target, guess = args
        _AIM.play(state, seat, (target, struck))
        _GUESS.play(state, seat, (guess,))

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if state.at[seat].qol < STRIKE_PRICE:
            return Phrase("refusal-cannot-strike")
        if len(args) == 1 or not targets(state):
            return _AIM.explain(state, seat, (), word)
        struck = len(args) == 2 and word == args[0]
        return Phrase("refusal-struck", outing=word) if struck else None

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        return True

    def cost(self, state: BaseState, seat: Seat, args: Words) -> Phrase | None:
        if len(args) < 2:
            return Phrase("cost-strike", qol=STRIKE_PRICE)
        return _stakes(state, *args[1:]) if args[2:] else None


def _best_targets(state: BaseState) -> list[str]:
    """Whoever must be stopped comes first, and whoever is immune last."""

    def rank(target: str) -> tuple[bool, bool]:
        player = state.at[int(target)]
        return state.face_up in player.cured, not player.about_to_win

    return sorted(targets(state), key=rank)


def _stakes(state: BaseState, target: str, guess: str) -> Phrase:
    """What a right guess would bring about."""
    immune = state.face_up in state.at[int(target)].cured
    return Phrase("cost-reward-immune" if immune else "cost-reward", qol=state.deck.reward[guess])
