"""Making one part of a review. It takes seconds, so it runs in another process."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from statistics import median
from typing import Any

from bot.tables.history import Entry
from bot.tables.holders import at_version
from bot.tables.match import Match
from bot.tables.player import Player
from bot.tables.rehearsal import write
from bot.tables.retracing import Ply, plies
from bot.tables.review import MOMENTS, PARTS, Kind, Moment, Point, Reason, Review
from bot.tables.table import Table
from bot.tables.written import CONSENT, Written
from engines import Decision, DecisionKind, Game, Move, Refusal, Words, seen
from engines.core.chances import Chances
from engines.core.hindsight import BIG_RISE, Hindsight, Verdict, chances, is_to_choose


def with_next_part(
    review: Review, game: Game[Any], table: Table, entries: Sequence[Entry]
) -> Review:
    match = Match(table, game, table.touched_at)
    played = (ply for ply in plies(match, entries) if ply.turn)
    turns = [[*group] for _, group in groupby(played, lambda ply: ply.turn)]
    first, last = (len(turns) * part // PARTS for part in (review.parts, review.parts + 1))
    ending = chances(game, match.state_at(entries[-1]), ())
    starts = [chances(game, turn[0].state, turn[0].events) for turn in turns[first : last + 1]]
    points, moments = [*review.points], [*review.moments]
    for turn, before, after in zip(turns[first:last], starts, [*starts[1:], ending], strict=False):
        points.append(_point(turn[0].turn, before))
        moments += _moments(match, turn, before, after)
    if review.parts + 1 == PARTS:
        points.append(_point(table.turn + 1, ending))
    luck = sorted((m for m in moments if m.kind == "luck"), key=lambda m: -abs(m.change))
    moments = [moment for moment in moments if moment not in luck[2 * MOMENTS[-1] :]]
    return Review(format=game.format, parts=review.parts + 1, points=points, moments=moments)


def _point(turn: int, sides: Chances) -> Point:
    return Point(turn=turn, chances=[(side, round(p, 2)) for side, p in sides.items()])


def _moments(match: Match, turn: Sequence[Ply], before: Chances, after: Chances) -> list[Moment]:
    game, moments = match.game, []
    drift = dict.fromkeys(before, 0.0)
    for run in _runs(match.table, turn):
        first, words = run[0], [ply.move.words for ply in run]
        seat, seed = first.move.seat, f"{match.table.id}/{first.version}/{first.number}"
        hindsight = Hindsight(game, seat, first.state.view(seat), seen(first.events, seat), seed)
        agreed = [(CONSENT,)] * (_decision(first).kind is DecisionKind.CONSENT)
        change = hindsight.drift(words) if first is turn[0] else hindsight.shift(words, agreed)
        drift = {side: drift[side] + change[side] for side in drift}
        side = None if game.cooperative else seat
        if side not in before or not all(map(_is_judged, run)):
            continue
        rise = change[side] if first is turn[0] else 0
        player = _mover(match.table, first)
        may_err = player.person or player.computer == "easy"  # The strong one is the yardstick.
        verdict = hindsight.verdict(words, rise) if may_err or rise >= BIG_RISE else None
        if verdict and verdict.gain > 0:
            moments.append(_choice(game, run, verdict, "good"))
        elif verdict and may_err:
            moments.append(_choice(game, run, verdict, "mistake" if player.person else "lapse"))
    return without_hollow_praise(moments) + _luck(turn[0], before, after, drift)


def without_hollow_praise(choices: Sequence[Moment]) -> list[Moment]:
    """Of one turn's. Someone who threw their actions away is not praised for a discard."""
    erred = {each.seat for each in choices if each.kind != "good"}
    return [each for each in choices if each.kind != "good" or each.seat not in erred]


def _runs(table: Table, turn: Sequence[Ply]) -> Iterator[list[Ply]]:
    """Each stretch of one player's choices in which nothing was turned up."""
    run: list[Ply] = []
    for ply in turn:
        if ply.move.words == (CONSENT,):
            continue
        if run and not _goes_on(table, run[-1], ply):
            yield run
            run = []
        run += [ply] * _is_choice(ply)
    if run:
        yield run


def _goes_on(table: Table, last: Ply, ply: Ply) -> bool:
    was, now = ((each.move.seat, _mover(table, each).person) for each in (last, ply))
    both_open = all(is_to_choose(each.state, each.move.seat) for each in (last, ply))
    return was == now and both_open and last.state.can_undo(last.move)


def _mover(table: Table, ply: Ply) -> Player:
    return at_version(table, ply.version)[ply.move.seat]


def _decision(ply: Ply) -> Decision:
    """The one that a move answers, or else the one that it interrupts."""
    awaited = ply.state.decisions()
    return next((each for each in awaited if each.seat == ply.move.seat), awaited[0])


def _is_choice(ply: Ply) -> bool:
    """A bluff is as good as luck, and letting a halt go by changes nothing."""
    decision = _decision(ply)
    passes = decision.kind is DecisionKind.HALT and ply.move.words == decision.default
    return decision.kind is not DecisionKind.SECRET and not passes


def _is_judged(ply: Ply) -> bool:
    return ply.chosen and is_to_choose(ply.state, ply.move.seat)


def _luck(first: Ply, before: Chances, after: Chances, drift: Chances) -> list[Moment]:
    """The part of a turn's change that its moves don't account for, for the side most affected."""

    def luck(side: int | None) -> float:
        change = round(after[side], 2) - round(before[side], 2)  # As the reader sees them.
        return median((0, change, change - drift[side]))  # From none of it to all of it.

    side = max(before, key=lambda side: (round(abs(luck(side)), 3), side == first.move.seat))
    change = round(luck(side), 3)
    return [Moment(kind="luck", side=side, change=change, **_where(first))] * bool(change)


def _choice(game: Game[Any], run: Sequence[Ply], verdict: Verdict, kind: Kind) -> Moment:
    first = run[verdict.start]
    return Moment(
        kind=kind,
        side=None if game.cooperative else first.move.seat,
        change=round(verdict.gain, 3),
        played=[write(ply.state, ply.move) for ply in run[verdict.start :]],
        better=_written(first, verdict.better),
        reasons=[
            Reason(key=why.key, details={**why.details}) if why else None for why in verdict.reasons
        ],
        **_where(first),
    )


def _where(ply: Ply) -> dict[str, Any]:
    return {"turn": ply.turn, "version": ply.version, "index": ply.number, "seat": ply.move.seat}


def _written(first: Ply, line: Sequence[Words]) -> list[Written]:
    state, written = first.state, []
    with suppress(Refusal):  # It goes on from an answer that a teammate could not have given.
        for move in (Move(first.move.seat, words) for words in line):
            written.append(write(state, move))
            state = state.apply_agreed(move).state
    return written
