"""What Pompeii's verbs have in common."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core.moves import Move, Phrase, Seat, Word, Words
from engines.core.verb import Verb
from engines.pompeii.areas import BIT
from engines.pompeii.base_state import BaseState

MOST_SHORTCUTS = 25
"""With more moves than this, none is a shortcut, since they would not fit one menu."""


class PompeiiVerb(Verb[BaseState]):
    def describe(self, state: BaseState, seat: Seat, args: Words) -> Word:
        """A word is marked on the last square named so far, and a square is grouped by its row."""
        word = super().describe(state, seat, args)
        mark = next((arg for arg in reversed(args) if arg in BIT), None)
        return replace(word, mark=mark, group=f"row-{word.text[1]}" if word.text == mark else None)

    def explain(self, state: BaseState, seat: Seat, args: Words, word: str | None) -> Phrase | None:
        if word is None or not self.offer(state, seat, args)[0]:
            return None
        kind = self.kinds[min(len(args), len(self.kinds) - 1)]
        if kind in ("square", "runner") and word not in BIT:
            return Phrase("refusal-no-such-square", word=word)
        return self.objection(state, seat, args, word)

    def objection(self, state: BaseState, seat: Seat, args: Words, word: str) -> Phrase | None:
        """Why `word` may not follow `args`. Where a square is due, `word` is known to be one."""
        return None

    def reveals(self, state: BaseState, seat: Seat, args: Words) -> bool:
        """Try the move, and see whether it draws a card or tile or ends the game.

        This leaks nothing, since whether something is drawn never depends on what it is.
        """
        after, events = state.apply(Move(seat, (self.word, *args)))
        return bool(after.result) or any(event.reveals for event in events)

    def shortcuts(self, state: BaseState, seat: Seat) -> Sequence[Words]:
        moves = self.moves(state, seat)
        return moves if len(moves) <= MOST_SHORTCUTS else ()

    def moves(self, state: BaseState, seat: Seat, args: Words = ()) -> list[Words]:
        """The arguments of every whole move that starts with `args`."""
        words, whole = self.offer(state, seat, args)
        longer = [move for word in words for move in self.moves(state, seat, (*args, word))]
        return [args, *longer] if whole else longer
