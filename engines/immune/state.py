"""A game of Immune at one moment: the base state, with its decisions, verbs, view and position."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.core.moves import Decision, DecisionKind, Phrase, Seat, Standing
from engines.core.reading import Json
from engines.core.verb import Verb
from engines.immune import audit, position
from engines.immune.base_state import BaseState
from engines.immune.deck import without
from engines.immune.draft import Draft
from engines.immune.healing import Disinfect, End, Pair, PairAndEnd, Steroid
from engines.immune.infection import Aim, Exchange, Go, Guess, Keep, targets
from engines.immune.outguessing import Outguess, Strike
from engines.immune.view import ImmuneView, Phase


def _by_word(*verbs: Verb[BaseState]) -> Mapping[str, Verb[BaseState]]:
    return {verb.word: verb for verb in verbs}


_ACTIVE_VERBS = {
    Phase.DRAFT: _by_word(Draft()),
    Phase.INFECTION: _by_word(Outguess(), Keep(), Exchange(), Strike(), Aim()),
    Phase.OUTING: _by_word(Guess()),
    Phase.HEALING: _by_word(PairAndEnd(), Pair(), Disinfect(), Steroid(), End()),
}
_TARGET_VERBS = _by_word(Go())
_PHASE_OF = {word: phase for phase, verbs in _ACTIVE_VERBS.items() for word in verbs}
_PHASE_OF[Go.word] = Phase.OUTING


class ImmuneState(BaseState):
    def decisions(self) -> Sequence[Decision]:
        if self.result:
            return ()
        if self.target:
            outing = self.deck.open_outings(self.struck)[0]
            sides = ((self.target, Go.word, self.pick), (self.turn, Guess.word, self.guess))
            return [
                Decision(seat, DecisionKind.SECRET, verb, (verb, outing))
                for seat, verb, choice in sides
                if not choice
            ]
        if self.phase is Phase.DRAFT:
            default = [Draft.word, self.pool[0]]
        elif self.phase is Phase.HEALING:
            default = [End.word]
        else:
            default = [Aim.word, seats[0]] if (seats := targets(self)) else [Keep.word]
        return [Decision(self.turn, DecisionKind.TURN, self.phase.value, (*default,))]

    def standing(self, seat: Seat) -> Sequence[Standing]:
        if self.result:
            return ()
        outings = Standing(Go.word, self.deck.open_outings(None), ranked=False)
        if self.phase is not Phase.DRAFT:
            return [outings, Standing(End.word, (), ranked=False)]
        if not self.picks_left(seat):
            return [outings]
        return [Standing(Draft.word, (*dict.fromkeys(self.pool),), ranked=True), outings]

    def _moves_are_public(self, seat: Seat) -> bool:
        """Only a cure can come from a secret card."""
        may_cure = self.at[seat].uncured and self.adaptive_held(seat)
        return not (self.phase is Phase.HEALING and may_cure)

    def _verbs(self, seat: Seat) -> Mapping[str, Verb[Any]]:
        if seat == self.target and not self.pick:
            return _TARGET_VERBS
        return _ACTIVE_VERBS[self.phase] if seat == self.turn and not self.guess else {}

    def _explain(self, seat: Seat, verb: str) -> Phrase | None:
        if verb not in _PHASE_OF:
            return None
        if seat not in (self.turn, self.target):
            return Phrase("refusal-not-your-turn", seat=self.turn)
        if _PHASE_OF[verb] is not self.phase:
            return Phrase(f"refusal-during-{self.phase}", verb=verb)
        if seat not in self.waiting_for:
            return Phrase("refusal-chosen")
        return Phrase("refusal-you-guess" if seat == self.turn else "refusal-you-go")

    def view(self, viewer: Seat | None) -> ImmuneView:
        secret = {seat: self.adaptive_held(seat) for seat in self.seats}
        return ImmuneView(
            viewer=viewer,
            turn=self.turn,
            phase=self.phase,
            seats={
                seat: player.but(hand=without(player.hand, () if seat == viewer else secret[seat]))
                for seat, player in self.at.items()
            },
            adaptive_held={seat: len(cards) for seat, cards in secret.items()},
            pool=self.pool,
            pathogens_left=len(self.pathogen_deck),
            adaptive_left=len(self.adaptive_deck),
            face_up=self.face_up,
            exchanged=self.exchanged,
            target=self.target,
            struck=self.struck,
            picked=self.pick is not None,
            guessed=self.guess is not None,
            choice={self.target: self.pick, self.turn: self.guess}.get(viewer) if viewer else None,
            result=self.result,
            deck=self.deck,
        )

    def position(self) -> Json:
        return position.write(self)

    def audit(self) -> list[Phrase]:
        return audit.faults(self)
