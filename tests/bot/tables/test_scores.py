"""Who is given which result. Each is (won, place, counts)."""

import pytest

from bot.tables import lobby, seating, votes
from bot.tables.ratings import Placing, leaderboard, rate_games
from tests.bot.tables.situations import pandemic
from tests.support.tabletop import ALICE, BOB, CAROL, EVE, Tabletop, person


def results(table):
    return {score.user_id: (score.won, score.place, score.counts) for score in table.scores}


def alice_far_ahead(*users, **options):
    seats = {"1": {"saved": 12}, "2": {"saved": 1}}
    position = {"phase": "escape", "seats": seats, "pieces": {"e3": [1, 2]}, "bag": ["helmet"] * 5}
    return Tabletop("pompeii", *users, **options).start(**position)


def test_a_leaver_comes_last_and_the_winner_is_rated():
    table = alice_far_ahead()
    table.do(seating.vacate, 2)
    table.play_out()
    assert results(table) == {ALICE: (1, 1, 1), BOB: (0, 2, 1)}
    placings = [Placing(s.table_id, s.user_id, s.name, s.place) for s in table.scores]
    assert [rating.name for rating in leaderboard(rate_games(placings))] == ["Alice", "Bob"]


def test_even_if_their_seat_goes_on_to_win():
    table = alice_far_ahead()
    table.do(seating.seat_computer, ALICE, 1, "easy")
    table.play_out()
    assert results(table) == {ALICE: (0, 3, 1), BOB: (0, 2, 1)}


@pytest.mark.parametrize("ending", [votes.vote_to_end, seating.vacate])
def test_someone_left_without_a_rival_has_won_however_they_close_the_table(ending):
    table = alice_far_ahead()
    table.do(seating.vacate, 2)
    table.do(ending, 1)
    assert results(table) == {ALICE: (1, 1, 1), BOB: (0, 2, 1)}


def test_those_who_stayed_and_ended_it_rank_above_the_leaver_and_have_no_win_or_loss():
    table = alice_far_ahead(ALICE, BOB, CAROL)
    table.do(seating.vacate, 2)
    table.do(seating.abandon)
    assert results(table) == {ALICE: (0, 1, 0), BOB: (0, 3, 1), CAROL: (0, 1, 0)}


def test_walking_out_on_a_computer_is_a_loss():
    table = Tabletop("immune", ALICE)
    table.do(lobby.add_computer, ALICE, "easy")
    table.start().do(seating.vacate, 1)
    assert results(table) == {ALICE: (0, 2, 1)}


def test_someone_who_came_back_has_their_seats_result():
    table = alice_far_ahead()
    table.do(seating.vacate, 1)
    table.do(seating.substitute, 1, person(ALICE))
    table.play_out()
    assert results(table)[ALICE] == (1, 1, 1)


@pytest.mark.parametrize(("moves_before", "result"), [(0, (1, 1, 1)), (7, (0, None, 0))])
def test_a_stand_in_is_rated_only_after_half_of_the_game(moves_before, result):
    table = alice_far_ahead()
    table.play_out(moves_before)
    table.do(seating.vacate, 1)
    table.do(seating.substitute, 1, person(EVE))
    table.play_out()
    assert results(table)[EVE] == result


def test_the_volcano_god_neither_wins_nor_loses():
    table = alice_far_ahead(ALICE, BOB, CAROL, volcano_god=True)
    table.play_out()
    assert results(table)[CAROL] == (0, None, 0)


def test_a_game_that_all_agree_to_end_and_a_teammate_who_leaves_have_no_result():
    rivals, team = alice_far_ahead(), pandemic()
    rivals.do(seating.abandon)
    team.do(seating.vacate, 2)
    team.play_out()
    assert (results(rivals), [*results(team)]) == ({}, [ALICE])


def test_being_forgotten_does_not_take_a_rivals_win_away():
    table = alice_far_ahead()
    table.do(seating.forget, BOB)
    table.do(votes.vote_to_end, 1)
    assert results(table) == {ALICE: (1, 1, 1)}


def test_walking_out_on_a_stand_in_is_no_win():
    table = alice_far_ahead()
    table.do(seating.seat_computer, BOB, 2, "easy")
    table.do(seating.vacate, 1)
    assert results(table) == {ALICE: (0, 2, 1), BOB: (0, 2, 1)}
