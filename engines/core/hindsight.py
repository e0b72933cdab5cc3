"""Looking back on a game: what each side's chance was, and what a seat's choices were worth."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from engines.core.chances import Chances, Side, fitted_weights, weigh
from engines.core.errors import Refusal
from engines.core.events import Event, TurnBegan, seen
from engines.core.game import Advice, Game, Level
from engines.core.moves import DecisionKind, Move, Phrase, Seat, Words
from engines.core.selfplay import in_one_go, random_move
from engines.core.state import State

NOTABLE = 0.03
"""A smaller change in a chance is within the model's error."""
BIG_RISE = 0.06
_SURE = 2.5
"""Standard errors. A game has dozens of choices, so two would often be passed by chance."""
_LONGEST_LINE = 20
_FEW_DEALS, _MANY_DEALS = 16, 80
"""Lines are compared on a few imagined deals, and on more only if they seem to differ."""


def chances(game: Game[Any], state: State[Any], events: Sequence[Event]) -> Chances:
    """As a turn begins or the game ends, if strong computers played on. A shared win is split."""
    if not (result := state.result):
        return weigh(game.signs(state, events), fitted_weights(game.id))
    if game.cooperative:
        return {None: float(bool(result.winners))}
    rivals = game.ranks(state.view(None), result, state.seats)
    return {seat: (seat in result.winners) / max(1, len(result.winners)) for seat in rivals}


@dataclass(frozen=True, slots=True)
class Verdict:
    """On some moves that a seat made with nothing being turned up between them."""

    gain: float
    """In its side's chance. If it is negative, it is against `better`."""
    start: int = 0
    """How many of the moves came before the one that it is about."""
    better: tuple[Words, ...] = ()
    reasons: tuple[Phrase | None, ...] = ()
    """The strong computer's, move by move. A forced move has none."""


class _Position(NamedTuple):
    state: State[Any]
    events: list[Event]

    def after(self, move: Move) -> "_Position":
        state, events = self.state.apply_agreed(move)
        return _Position(state, self.events + events)


class Hindsight:
    """One seat's decision. It is given only what the seat knew, and imagines the rest."""

    def __init__(
        self, game: Game[Any], seat: Seat, view: Any, events: Sequence[Event], seed: str
    ) -> None:
        self._game, self._seat, self._view = game, seat, view
        self._events, self._seed = [*events], seed
        self._side: Side = None if game.cooperative else seat
        self._deals: list[_Position] = []
        self._ends: dict[tuple[Words, ...], list[Chances]] = {}

    def drift(self, played: Sequence[Words]) -> Chances:
        """For moves that begin a turn: how each chance could be expected to change by the next."""
        starts = [chances(self._game, *self._deal(n)) for n in range(_FEW_DEALS)]
        return _mean_change(starts, self._outcomes((*played,), _FEW_DEALS))

    def shift(self, played: Sequence[Words], expected: Sequence[Words] = ()) -> Chances:
        """For later moves: what they add to the `drift`, which took a beginner to play on.

        `expected` are moves that it took for granted, such as a teammate's consent.
        """
        return _mean_change(*(self._outcomes((*line,), _FEW_DEALS) for line in (expected, played)))

    def verdict(self, played: Sequence[Words], rise: float = 0) -> Verdict | None:
        """None if the moves were neither notably good nor notably bad.

        `rise` is their `drift`. A big one makes them good even if a beginner would have found them.
        """
        line, position = self._whole("strong", played), self._deal(0)
        start, reasons = 0, list[Phrase | None]()
        planned: tuple[Advice, ...] = ()
        for words in played:
            # A computer keeps to its plan, while each hint is thought out afresh. Either will do.
            if planned and planned[0].words == words:
                advice: Advice | None = replace(planned[0], then=planned[1:])
            else:
                advice = self._advice("strong", position, self._seat)
            if not advice or advice.words != words:
                break
            reasons.append(None if position.state.forced(self._seat) else advice.reason)
            position, start = position.after(Move(self._seat, words)), start + 1
            planned = advice.then
        if start < len(played) and (advised := self._line("strong", position)):
            better = tuple(each.words for each in advised)
            if loss := self._lead(self._whole("strong", (*played[:start], *better)), line):
                return Verdict(-loss, start, better, tuple(each.reason for each in advised))
        if not any(reasons):  # Praise needs one, and without it the lead may be a lucky guess.
            return None
        gain = max(self._lead(line, self._whole("easy", ())), rise * (rise >= BIG_RISE))
        return Verdict(gain, reasons=(*reasons,)) if gain else None

    def _whole(self, level: Level, moves: Sequence[Words]) -> tuple[Words, ...]:
        """With a computer's moves for the rest of the seat's go, so that lines compare fairly."""
        line = (*moves,)
        while not self._turn_is_over(position := self._after(line, 0)):
            if not (more := self._line(level, position)):
                break
            line += tuple(each.words for each in more)
            if len(line) > _LONGEST_LINE:
                break
        return line

    def _after(self, line: Sequence[Words], deal: int) -> _Position:
        position = self._deal(deal)
        with suppress(Refusal):  # From there on, it counts on a card that this deal puts elsewhere.
            for words in line:
                position = position.after(Move(self._seat, words))
        return position

    def _lead(self, one: tuple[Words, ...], other: tuple[Words, ...]) -> float:
        """How much better one line is, or 0 unless that is notable and beyond the deals' noise."""
        if one == other or self._differ_by_a_bluff(one, other):
            return 0
        for deals, least in ((_FEW_DEALS, NOTABLE / 2), (_MANY_DEALS, NOTABLE)):
            pairs = zip(self._outcomes(one, deals), self._outcomes(other, deals), strict=True)
            leads = [ours[self._side] - theirs[self._side] for ours, theirs in pairs]
            if fmean(leads) < least:
                return 0
        return fmean(leads) if fmean(leads) > _SURE * stdev(leads) / len(leads) ** 0.5 else 0

    def _differ_by_a_bluff(self, *lines: Sequence[Words]) -> bool:
        """An imagined rival picks at random, but against a real one no guess is the best."""
        one, other = (self._after(line, 0).state for line in lines)
        guessing = any(each.kind is DecisionKind.SECRET for each in one.decisions())
        return guessing and one.view(None) == other.view(None)

    def _deal(self, number: int) -> _Position:
        while len(self._deals) <= number:
            random = Random(f"{self._seed}/{len(self._deals)}")
            state = self._game.imagine(self._view, self._events, random)
            self._deals.append(_Position(state, self._events))
        return self._deals[number]

    def _advice(self, level: Level, position: _Position, seat: Seat) -> Advice | None:
        state, random = position.state, Random(self._seed)
        advice = self._game.advise(level, state.view(seat), seen(position.events, seat), random)
        return advice and replace(advice, words=state.canonical(Move(seat, advice.words)))

    def _line(self, level: Level, position: _Position) -> list[Advice]:
        """A computer's moves, up to the first that turns something up or ends the seat's go."""
        line: list[Advice] = []
        while is_to_choose(position.state, self._seat):
            if not (advice := self._advice(level, position, self._seat)):
                break
            for each in in_one_go(advice, position.state, self._seat):
                move = Move(self._seat, each.words)
                line.append(Advice(position.state.canonical(move), each.reason))
                if not position.state.can_undo(move):
                    return line
                position = position.after(move)
            if self._turn_is_over(position):
                break
        return line

    def _outcomes(self, line: tuple[Words, ...], deals: int) -> list[Chances]:
        ends = self._ends.setdefault(line, [])
        while len(ends) < deals:
            ends.append(chances(self._game, *self._next_turn(line, len(ends))))
        return ends[:deals]

    def _next_turn(self, line: Sequence[Words], deal: int) -> _Position:
        """Play a line on one deal, and have beginners finish the turn, since they are quick."""
        position, random = self._after(line, deal), Random(f"{self._seed}/{deal}/on")
        while not self._turn_is_over(position):
            decision = position.state.decisions()[0]
            move = Move(decision.seat, decision.default)
            if decision.kind is DecisionKind.SECRET:
                move = random_move(position.state, decision.seat, random)
            elif decision.kind is DecisionKind.TURN:
                advice = self._advice("easy", position, decision.seat)
                move = Move(decision.seat, advice.words) if advice else move
            position = position.after(move)
        return position

    def _turn_is_over(self, position: _Position) -> bool:
        later = position.events[len(self._events) :]
        return bool(position.state.result) or any(isinstance(each, TurnBegan) for each in later)


def _mean_change(before: Sequence[Chances], after: Sequence[Chances]) -> Chances:
    pairs = [*zip(before, after, strict=True)]
    return {side: fmean(new[side] - old[side] for old, new in pairs) for side in after[0]}


def is_to_choose(state: State[Any], seat: Seat) -> bool:
    """Whether a seat has an open decision of its own. A bluff has no best answer to judge by."""
    return any(each.seat == seat and each.kind is DecisionKind.TURN for each in state.decisions())
