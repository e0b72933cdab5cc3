"""Actions and event cards: moves with a price, which may need another player's consent."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from engines.contagion import events
from engines.contagion.base_state import ContagionState
from engines.contagion.task import Task
from engines.core.errors import Refusal
from engines.core.moves import Decision, DecisionKind, Move, Phrase, Seat, Word, Words
from engines.core.verb import Verb

S = TypeVar("S", bound=ContagionState, contravariant=True)


class ContagionVerb(Verb[S]):
    """Groups cities and their cards by colour, and marks cities on the picture."""

    def upshot(self, state: S, seat: Seat, args: Words) -> Phrase | None:
        """What the move comes to if it stops after `args`."""
        return None

    def shortfall(self, state: S, seat: Seat, args: Words) -> Phrase | None:
        """How little the move does if it stops after `args`, when it could do more for free."""
        return None

    def describe(self, state: S, seat: Seat, args: Words) -> Word:
        word = super().describe(state, seat, args)
        colour, shortfall = state.board.colour.get(word.text), self.shortfall(state, seat, args)
        return replace(
            word,
            group=colour,
            mark=word.text if colour and word.kind not in ("card", "payment") else None,
            upshot=shortfall or self.upshot(state, seat, args),
            falls_short=bool(shortfall),
        )

    def reveals(self, state: S, seat: Seat, args: Words) -> bool:
        # Once the turn's actions are over, any move may be followed at once by a card being turned.
        return not state.acting


class Deed(ContagionVerb[S]):
    """An action or event card: a move with a price, which may need other players' consent.

    Nothing is paid or changed until they have all agreed, so declining costs nothing.
    """

    names_cards = False
    """Whether its arguments would give away a secret hand."""

    def consenting(self, state: S, seat: Seat, args: Words) -> Sequence[Seat]:
        """The seats whose pawns or cards it touches. The mover is never asked."""
        return ()

    def pledged(self, state: S, seat: Seat, args: Words) -> Mapping[str, Seat]:
        """The cards that this request shows to be held, each with its holder.

        `args` is empty for a viewer from whom the request's cards are secret.
        """
        return {}

    def guesses(self, state: S) -> bool:
        """Whether it names a card of a hand that its player cannot see."""
        return False

    def reveals(self, state: S, seat: Seat, args: Words) -> bool:
        return self.guesses(state) or super().reveals(state, seat, args)

    def possible(self, state: S, seat: Seat, args: Words) -> bool:
        """False if the move guessed wrongly at a secret hand. Asked once everyone has agreed."""
        return True

    @abstractmethod
    def pay(self, state: S, seat: Seat) -> None: ...

    @abstractmethod
    def perform(self, state: S, seat: Seat, args: Words) -> None: ...

    def play(self, state: S, seat: Seat, args: Words) -> None:
        if touched := self.consenting(state, seat, args):
            self.ask(state, seat, args, tuple(sorted({*touched} - {seat})))
        else:
            self.pay(state, seat)
            self.perform(state, seat, args)

    def ask(self, state: S, seat: Seat, args: Words, others: tuple[Seat, ...]) -> None:
        if others:
            state.tell(events.Asked(seat, others[0], self.word))
            state.schedule(Consent(seat, (self.word, *args), others))
        elif self.possible(state, seat, args):
            self.pay(state, seat)
            self.perform(state, seat, args)
        else:
            state.tell(events.FellThrough())


class Action(Deed[S]):
    """It costs one of the turn's actions, unless a task offers it: then it answers that task."""

    def pay(self, state: S, seat: Seat) -> None:
        if state.agenda:
            state.answered()
        else:
            state.actions_left -= 1


class EventCard(Deed[S]):
    """An event card's verb.

    A card that could have no effect offers nothing, so it causes no halt.
    """

    before_shuffle = False
    """Whether it may be played between an epidemic's cubes and its shuffle."""

    def pledged(self, state: S, seat: Seat, args: Words) -> Mapping[str, Seat]:
        return {self.word: seat}

    def pay(self, state: S, seat: Seat) -> None:
        state.spend_event(seat, self.word)
        state.tell(events.Played(seat, self.word))


@dataclass(frozen=True)
class Consent(Task[ContagionState]):
    seat: Seat
    words: Words
    seats: tuple[Seat, ...]
    """Those who have yet to agree, in the order in which they are asked."""

    def deed(self, state: ContagionState) -> Deed[Any]:
        verb = state.verb(self.seat, self.words[0])
        assert isinstance(verb, Deed)
        return verb

    def private(self, state: ContagionState) -> bool:
        return self.deed(state).names_cards and not state.open_hands

    def waits(self, state: ContagionState) -> bool:
        return True

    def decisions(self, state: ContagionState) -> Sequence[Decision]:
        asked = Decision(self.seats[0], DecisionKind.CONSENT, "consent", ("decline",))
        telling = self.deed(state).guesses(state)
        return (replace(asked, private=self.private(state), telling=telling),)

    def verbs(self, state: ContagionState, seat: Seat) -> Mapping[str, Verb[Any]]:
        return _ANSWERS if seat == self.seats[0] else {}

    def fits(self, state: ContagionState) -> bool:
        if not self.seats or state.agenda[0] is not self:
            return False
        before = state._draft()
        before.answered()
        try:
            verb, args = before._check(Move(self.seat, self.words))
        except Refusal:
            return False
        return isinstance(verb, Deed) and args == self.words[1:]


class Accept(ContagionVerb[ContagionState]):
    word = "accept"

    def reveals(self, state: ContagionState, seat: Seat, args: Words) -> bool:
        return state.decisions()[0].telling or super().reveals(state, seat, args)

    def play(self, state: ContagionState, seat: Seat, args: Words) -> None:
        consent = state.agenda[0]
        assert isinstance(consent, Consent)
        state.answered()
        state.tell(events.Accepted(seat))
        consent.deed(state).ask(state, consent.seat, consent.words[1:], consent.seats[1:])


class Decline(ContagionVerb[ContagionState]):
    word = "decline"

    def play(self, state: ContagionState, seat: Seat, args: Words) -> None:
        state.answered()
        state.tell(events.Declined(seat))


_ANSWERS = {verb.word: verb for verb in (Accept(), Decline())}
