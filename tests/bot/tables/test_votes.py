import pytest

from bot.tables import calls, seating, timeouts, votes
from bot.tables.pace import DAY, MINUTE, PACES
from bot.tables.table import Status
from tests.bot.tables.situations import pandemic, refused, three
from tests.support.tabletop import ALICE, BOB, CAROL, Tabletop, person

A_MINUTE_A_TURN = PACES["daily"].retimed(MINUTE, None)


def agree(table, user):
    [proposal] = table.table.proposals
    table.do(lambda match: votes.answer(match, user, proposal.number, True, moderator=False))


def test_a_game_ends_early_only_with_every_vote():
    table = three()
    for seat in (1, 2):
        table.do(votes.vote_to_end, seat)
    table.do(votes.play_on, CAROL)
    table.do(votes.vote_to_end, 3)
    assert table.table.open
    for seat in (1, 2):
        table.do(votes.vote_to_end, seat)
    assert table.table.status is Status.ABANDONED


def test_it_ends_when_the_last_who_has_not_voted_leaves():
    table = three()
    for seat in (1, 2):
        table.do(votes.vote_to_end, seat)
    table.do(seating.vacate, 3)
    assert table.table.status is Status.ABANDONED


def test_moving_takes_a_vote_back_and_that_is_told():
    table = pandemic()
    table.do(votes.vote_to_end, 1)
    table.play(ALICE, "drive miami")
    assert (table.player(ALICE).wants_end, table.notes) == (False, [("vote-dropped", 1)])


def test_settings_that_are_not_given_stay():
    table = pandemic()
    table.do(votes.change_settings, 1, PACES["daily"], "ja", None)
    assert (table.table.language, table.table.hints) == ("ja", True)


@pytest.mark.parametrize(
    "pace", [A_MINUTE_A_TURN, PACES["daily"].retimed(None, 10), PACES["live"].retimed(DAY, DAY)]
)
def test_less_time_needs_everyone(pace):
    table = three()
    table.do(votes.change_settings, 1, pace, None, None)
    agree(table, BOB)
    assert table.table.pace == PACES["daily"]
    agree(table, CAROL)
    assert table.table.pace == pace


def test_more_time_needs_nobody_unless_it_would_get_me_off():
    table = pandemic()
    table.wait(DAY)
    table.do(votes.change_settings, 1, PACES["none"], None, None)
    assert calls.absent(table.read()) == [1]
    table.do(votes.change_settings, 2, PACES["none"], None, None)
    assert calls.absent(table.read()) == []


def test_a_loser_cannot_rush_the_leader_out_and_take_their_seat():
    table = Tabletop("pompeii", ALICE, BOB, CAROL).start()
    table.do(votes.change_settings, 2, A_MINUTE_A_TURN, None, None, by=BOB)
    table.wait(5 * MINUTE)
    with refused("not-overdue"):
        timeouts.check_absent(table.read(), BOB, 1)
    table.do(seating.vacate, 1)
    table.do(seating.vacate, 2)
    with refused("had-another-seat"):
        table.do(votes.ask_for_seat, 1, person(BOB))


def test_a_rival_slows_the_game_only_out_of_turn_and_anyone_can_put_it_back():
    table, slow = Tabletop("pompeii").start(), PACES["daily"].retimed(30 * DAY, None)
    table.do(votes.change_settings, 1, slow, None, None)
    assert table.table.pace == PACES["daily"]
    table.do(votes.change_settings, 2, slow, None, None)
    assert table.table.pace == slow
    table.play_out(1)
    table.do(votes.change_settings, 1, PACES["daily"], None, None)
    assert table.table.pace == PACES["daily"]


def test_no_clock_is_less_time_than_a_fortnight():
    assert PACES["none"].hurries(PACES["daily"].retimed(14 * DAY, None))
