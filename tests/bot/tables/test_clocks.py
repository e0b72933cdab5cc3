from bot.tables import clocks, seating
from bot.tables.quiet_hours import QuietHours
from bot.tables.table import DAY, HOUR, PACES
from tests.bot.tables.situations import asking_consent, immune, pandemic, refused
from tests.support.tabletop import ALICE, BOB, NOON


def test_the_next_player_is_called_at_once_in_a_slow_game():
    table = pandemic()
    table.play(ALICE, "end")
    assert table.player(BOB).wait.call == table.table.calls
    assert table.player(ALICE).wait is None


def test_at_a_live_table_a_player_is_called_only_after_half_a_minute_without_a_click():
    table = pandemic(pace="live")
    table.wait(20)
    table.do(lambda match: None, by=ALICE)
    table.wait(29)
    assert not table.player(ALICE).wait.call
    table.wait(1)
    assert table.player(ALICE).wait.call


def test_a_turn_that_runs_out_is_never_played_by_the_clock():
    table = pandemic()
    table.wait(DAY - 1)
    assert clocks.absent(table.read()) == []
    table.wait(1)
    assert (clocks.absent(table.read()), table.moves) == ([1], [])


def test_reminders_stop_after_three():
    table = pandemic()
    table.wait(2.5 * DAY)
    assert table.player(ALICE).wait.reminders == clocks.MAX_REMINDERS


def test_a_request_that_runs_out_is_declined_and_told_as_a_time_out():
    table = asking_consent()
    table.wait(table.table.pace.reaction)
    assert (table.moves[-1], table.notes) == ("2 decline", [("timeout", 2)])


def test_secret_choices_that_run_out_are_made_for_both():
    table = immune()
    table.play(ALICE, "aim 2 party")
    table.wait(table.table.pace.reaction)
    assert sorted(table.notes) == [("timeout", 1), ("timeout", 2)]


def test_a_clock_stands_still_in_quiet_hours():
    table = pandemic()
    table.prefer(BOB, quiet=QuietHours(zone="UTC", start=23, end=8))
    table.play(ALICE, "end")
    assert clocks.deadline(table.read(), 2) == NOON + DAY + 9 * HOUR


def test_an_outage_is_taken_off_the_clock():
    table = pandemic()
    table.do(clocks.excuse, [(NOON - HOUR, NOON + HOUR)])
    assert clocks.deadline(table.read(), 1) == NOON + DAY + HOUR


def test_no_time_runs_out_while_nobody_could_click():
    table = asking_consent()
    table.now += 2 * DAY
    table.do(lambda match: clocks.wake(match, attended=False))
    assert table.notes == []


def test_no_clock_runs_while_paused_or_without_a_channel():
    for stop in ((seating.pause, 1), (seating.lose_channel, "locked")):
        table = asking_consent()
        table.do(*stop)
        assert table.outcome.wake_at is None


def test_a_shorter_pace_catches_nobody_out():
    table = pandemic()
    table.wait(HOUR)
    table.do(clocks.set_pace, PACES["live"])
    assert clocks.deadline(table.read(), 1) == table.now + 120


class TestAnOverduePlayer:
    def overdue(self):
        table = pandemic()
        table.wait(DAY)
        return table

    def test_is_for_the_others_to_decide_about_and_only_then(self):
        with refused("not-overdue"):
            clocks.check_absent(pandemic().read(), BOB, 1)
        with refused("your-own-turn"):
            clocks.check_absent(self.overdue().read(), ALICE, 1)

    def test_can_be_given_a_whole_turn_more(self):
        table = self.overdue()
        table.do(clocks.wait_longer, 1, by=BOB)
        assert clocks.deadline(table.read(), 1) == table.now + DAY

    def test_can_be_covered_for_one_turn(self):
        table = self.overdue()
        table.do(clocks.cover, 1, by=BOB)
        assert (table.moves, table.notes, table.awaited) == (["1 end"], [("covered", 1)], [BOB])

    def test_can_still_move(self):
        table = self.overdue()
        table.play(ALICE, "drive miami")
        assert clocks.absent(table.read()) == []
