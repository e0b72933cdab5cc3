"""Computer players at a table: what one is told, and what is done with its answer."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

from bot.tables import plans, play
from bot.tables.history import Entry, TableNote, read_events, without_notes
from bot.tables.match import Match
from bot.tables.written import PLAN
from engines import Advice, DecisionKind, Event, Game, Move, Phrase, Refusal, Words, seen
from engines.core.game import Level
from engines.core.moves import Seat
from engines.core.selfplay import in_one_go

Plans: TypeAlias = Mapping[Seat, Sequence[Words]]

_AS_PLANNED = "advice-as-planned"


class Question(NamedTuple):
    """The arguments of `Game.advise`. They hold only what the seat has seen."""

    level: Level
    view: Any
    events: Sequence[Event]
    random: Random


def awaited(match: Match) -> tuple[Seat, Level] | None:
    """The first computer that the table is waiting for."""
    levels = ((seat, match.player(seat).computer) for seat in match.asked())
    return next(((seat, level) for seat, level in levels if level), None)


def answers(match: Match, move: Move) -> bool:
    """Whether a computer would move straight after a legal move, so that it could not be undone."""
    seats = {seat for seat, player in match.table.seats.items() if player.computer}
    return bool(seats) and not seats.isdisjoint(match.state.apply(move).state.waiting_for)


def question(match: Match, seat: Seat, level: Level, history: Sequence[Entry]) -> Question:
    events = without_notes(event for entry in history for event in read_events(match.game, entry))
    # Only its own moves are counted, so that at a weekly deal the same moves meet the same answers,
    # however they fell into entries and whoever made a secret choice first.
    moves = sum(move.startswith(f"{seat} ") for entry in history for move in entry.moves)
    random = Random(f"{match.table.computer_seed}/{seat}/{moves}")
    return Question(level, match.state.view(seat), seen(events, seat), random)


def suggested(match: Match, seat: Seat) -> Plans:
    """By author, the latest first: what is left of the plans for a computer's present turn.

    Even if they would no longer do just the same, since it judges them on the board as it is.
    """
    live = reversed(plans.live(match).items()) if plans.is_acting(match, seat) else ()
    return {
        author: [move.words for move in plan.left] for author, plan in live if plan.seat == seat
    }


def answer(game: Game[Any], question: Question, plans: Plans) -> Advice | None:
    """The next move of the first plan that is sound, or else the computer's own."""
    level, view, events, _ = question
    for author, plan in plans.items():
        if game.is_sound(level, view, events, plan):
            return Advice(plan[0], Phrase(_AS_PLANNED, other=author))
    return game.advise(*question)


def _answer_plans(match: Match, seat: Seat, reason: Phrase) -> None:
    """Tell each author whether the computer takes up their plan."""
    for author in suggested(match, seat):
        ahead = match.player(author).ahead
        if reason != Phrase(_AS_PLANNED, other=author):
            match.events.append(TableNote("plan-declined", seat, other=author))
            del ahead[PLAN]
        elif not ahead[PLAN].played:
            match.events.append(TableNote("plan-followed", seat, other=author))


def follow(match: Match, seat: Seat, advice: Advice | None, step: int) -> Refusal | None:
    """Play the advice that was worked out at `step`, unless the game has moved on since.

    Without advice, or if it is refused, the default is played. Returns any such refusal.
    """
    if match.table.step != step or seat not in match.asked():
        return None
    refused = None
    if advice:
        try:
            _answer_plans(match, seat, advice.reason)
            for each in in_one_go(advice, match.state, seat):
                play.play(match, Move(seat, each.words))
        except Refusal as refusal:
            refused = refusal
        else:
            return None
    decision = match.asked()[seat]
    if decision.kind is DecisionKind.HALT:
        play.pass_halt(match, seat)
    else:
        play.play(match, play.default_move(match, decision))
    return refused
