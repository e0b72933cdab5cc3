"""A table never stalls in silence."""

import pytest

from bot.store.tables import members
from bot.tables import calls, clocks, seating, timeouts, votes
from bot.tables.pace import DAY, HOUR
from bot.tables.quiet_hours import QuietHours
from bot.tables.table import Status
from tests.bot.tables.situations import before_an_epidemic, pandemic, three
from tests.support.tabletop import ALICE, BOB, CAROL, HERE


def called_during(table, seconds):
    before = table.table.calls
    table.wait(seconds)
    return table.called_since(before)


def test_the_next_player_is_called_at_once_in_a_slow_game():
    table = pandemic()
    table.play(ALICE, "end")
    assert table.called_since(0) == [BOB]


@pytest.mark.parametrize(("pace", "grace"), [("live", 30), ("daily", clocks.SLOW_GRACE)])
def test_someone_who_stops_in_mid_turn_is_called_once_they_have_stopped_clicking(pace, grace):
    table = pandemic(pace=pace)
    table.play(ALICE, "drive miami")
    table.wait(grace - 1)
    table.do(lambda match: None, by=ALICE)
    assert called_during(table, grace - 1) == []
    assert called_during(table, 1) == [ALICE]


def test_reminders_stop_after_three():
    table = pandemic()
    table.wait(2.5 * DAY)
    assert table.player(ALICE).wait.reminders == calls.MAX_REMINDERS


def test_when_the_turn_reaches_an_open_seat_the_others_are_called_and_it_heads_their_lists():
    table = three()
    table.do(seating.vacate, 2, by=BOB)
    table.play(ALICE, "end")
    assert table.called_since(0) == [CAROL]
    assert members(table.table) == {ALICE: (1, 1), BOB: (0, 0), CAROL: (1, 1)}
    assert called_during(table, clocks.SLOW_GRACE) == [ALICE]
    assert called_during(table, DAY) == [ALICE, CAROL]


def test_those_who_must_choose_are_called_each_time_that_a_player_runs_out():
    table = three()
    table.wait(DAY - 1)
    assert called_during(table, 1) == [ALICE, BOB, CAROL]
    before = table.table.calls
    table.do(timeouts.wait_longer, 1, by=BOB)
    assert table.called_since(before) == [ALICE]
    table.wait(DAY - 1)
    assert called_during(table, 1) == [ALICE, BOB, CAROL]


def test_someone_who_is_asleep_is_called_in_the_morning():
    table = pandemic()
    table.prefer(BOB, quiet=QuietHours(zone="UTC", start=11, end=15))
    table.wait(DAY - 1)
    assert called_during(table, 1) == [ALICE]
    assert called_during(table, 3 * HOUR) == [BOB]


def test_someone_who_comes_back_early_is_called_then_and_reminded_as_usual():
    table = three()
    table.prefer(CAROL, away_until=table.now + 5 * DAY)
    table.prefer(ALICE, away_until=table.now + 5 * DAY)
    table.do(votes.vote_to_end, 2, by=BOB)
    table.wait(DAY)
    before = table.table.calls
    table.prefer(CAROL, away_until=0)
    assert table.called_since(before) == [CAROL]
    table.prefer(ALICE, away_until=0)
    table.wait(12 * HOUR)
    assert table.player(ALICE).wait.reminders == 1


def test_a_reminder_that_falls_due_with_the_first_ping_is_one_call():
    table = pandemic()
    table.do(clocks.set_pace, table.table.pace.retimed(2 * clocks.SLOW_GRACE, 60))
    table.play(ALICE, "drive miami")
    wait = table.player(ALICE).wait
    assert wait.ping_at == wait.remind_at
    before = table.table.calls
    table.wait(clocks.SLOW_GRACE)
    assert table.table.calls == before + 1


def test_a_vote_calls_those_who_have_not_answered():
    table = three()
    before = table.table.calls
    table.do(votes.vote_to_end, 1, by=ALICE)
    assert table.called_since(before) == [BOB, CAROL]


@pytest.mark.parametrize(("dms", "called"), [(True, []), (False, [ALICE, BOB])])
def test_a_secret_holder_who_cannot_be_reached_is_called_with_everyone(dms, called):
    table = before_an_epidemic(epidemics=5)
    table.prefer(BOB, dms=dms)
    table.play(ALICE, "end")
    table.wait(clocks.SLOW_GRACE)
    assert table.called_since(0) == called


@pytest.mark.parametrize(("pace", "idle"), [("live", HOUR), ("daily", 7 * DAY), ("none", 14 * DAY)])
def test_a_table_that_is_left_alone_pauses_says_so_and_frees_its_channel(pace, idle):
    table = pandemic(pace=pace)
    table.wait(idle - 1)
    assert table.table.holds_channel
    table.wait(1)
    left = table.table
    assert (left.status, left.notice.key, left.holds_channel) == (Status.PAUSED, "idle", False)
    assert table.outcome.wake_at is None
    table.do(seating.resume, 2, HERE, by=BOB)
    assert (table.table.holds_channel, table.called_since(left.calls)) == (True, [ALICE])


def test_so_does_one_that_was_paused_by_hand():
    table = pandemic()
    table.do(seating.pause, 1, by=ALICE)
    assert called_during(table, 7 * DAY) == []
    assert not table.table.holds_channel
