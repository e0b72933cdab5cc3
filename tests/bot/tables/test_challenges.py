"""The weekly deal's rules: weeks, ranks, and that the same moves meet the same luck."""

from datetime import UTC, date, datetime
from random import Random

import pytest

from bot.tables import challenges, computers, lobby, play
from bot.tables.challenges import Result, Try
from bot.tables.match import Match
from bot.tables.outcome import enact
from bot.tables.preferences import Preferences
from engines import GAME_IDS, Move, load_game, random_move
from tests.support.tabletop import ALICE, BOB, NOON, person


def test_a_week_runs_from_monday_at_midnight_utc():
    monday = datetime(2027, 1, 4, tzinfo=UTC).timestamp()
    week = challenges.week_of(monday)
    assert challenges.week_of(monday - 1) == week - 1
    assert (challenges.closes_at(week - 1), challenges.first_day(week)) == (
        monday,
        date(2027, 1, 4),
    )


def test_ranks_go_by_result_then_margin_then_turns_and_equals_share_a_place():
    best_first = [
        ("won", 38, 20), ("won", 30, 12), ("won", 30, 14), ("won", 30, 14),
        ("lost", 39, 9), ("lost", 12, 20), ("lost", 12, 8), ("gave-up", 40, 30),
    ]  # fmt: skip
    tries = [Try("", n, n, "", Result(*each, late=False)) for n, each in enumerate(best_first, 1)]
    unranked = [
        Try("", 0, 20, "", Result("won", 40, 1, late=True)),
        Try("", 0, 21, "", None),
        Try("", 0, None, "", Result("won", 40, 1, late=False)),
    ]
    places = {each.user: place for place, each in challenges.ranked(unranked + tries[::-1])}
    assert places == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5, 6: 6, 7: 7, 8: 8}


def played(game, user, *, auto_moves, computers_first):
    """Each seat's first dozen moves in a try. The person's depend only on the position."""
    par = challenges.par_table(game, 1, "en", {}, NOON, (11, 12))
    table = challenges.try_table(Match(par, game, NOON), person(user))
    match, entries = Match(table, game, NOON, {user: Preferences(auto_moves=auto_moves)}), []

    def do(act, *arguments):
        match.moves, match.events = [], []
        entries.extend(filter(None, [enact(match, lambda m: act(m, *arguments)).entry]))

    def moves():
        return [move for entry in entries for move in entry.moves]

    do(lobby.deal, table.seed)
    while table.open and table.turn < 40:
        mine = next((seat for seat in match.asked() if seat in table.people), None)
        if (computer := computers.awaited(match)) and (computers_first or not mine):
            advice = game.advise(*computers.question(match, *computer, entries))
            do(play.play, Move(computer[0], advice.words))
        elif match.halt:
            do(play.pass_halt, mine)
        else:
            random = Random(sum(move.startswith(f"{mine} ") for move in moves()))
            do(play.play, random_move(match.state, mine, random))
    return [[move for move in moves() if move.startswith(f"{seat} ")][:12] for seat in table.seats]


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_same_moves_meet_the_same_luck_whatever_the_settings_and_the_timing(game):
    rules = load_game(game)
    one = played(rules, ALICE, auto_moves=True, computers_first=True)
    assert one == played(rules, BOB, auto_moves=False, computers_first=False)
    assert all(one)
