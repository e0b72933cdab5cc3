import pytest

from bot.tables import calls, clocks, seating, timeouts, votes
from bot.tables.pace import DAY, HOUR, MINUTE, PACES
from bot.tables.preferences import MAX_AWAY, Preferences
from bot.tables.quiet_hours import QuietHours
from tests.bot.tables.situations import (
    asking_consent,
    before_an_epidemic,
    immune,
    pandemic,
    refused,
)
from tests.support.tabletop import ALICE, BOB, EVE, HERE, NOON, Tabletop, person


def deadline(table, seat=1):
    return clocks.deadline(table.read(), seat)


class TestReactions:
    def test_at_daily_pace_a_request_gets_a_turns_time_and_then_lapses(self):
        table = asking_consent()
        table.wait(DAY - 1)
        assert table.awaited == [BOB]
        table.wait(1)
        assert (table.moves[-1], table.notes) == ("2 decline", [("timeout", 2)])

    def test_so_do_secret_choices(self):
        table = immune()
        table.play(ALICE, "aim 2 party")
        table.wait(DAY - 1)
        assert table.notes == []
        table.wait(HOUR)
        assert table.notes[:2] == [("timeout", 2), ("timeout", 1)]

    def test_a_table_can_set_a_time_of_its_own(self):
        table = asking_consent()
        table.do(clocks.set_pace, PACES["daily"].retimed(None, HOUR))
        assert deadline(table, 2) == NOON + HOUR

    def test_an_optional_stop_gets_hours_and_is_not_repeated_for_someone_who_is_not_there(self):
        table = before_an_epidemic()
        table.prefer(BOB, stops="always")
        table.play(ALICE, "end")
        table.wait(4 * HOUR)
        assert (table.read().halt, table.notes) == (None, [])

    def test_at_a_live_table_each_is_called_with_their_whole_time_to_answer(self):
        table = immune(pace="live")
        table.play(ALICE, "aim 2 party")
        assert (table.called_since(0), deadline(table, 2)) == ([BOB], NOON + 20)
        table.wait(30)
        assert (table.called_since(1), deadline(table, 1)) == ([ALICE], table.now + 20)

    def test_with_no_clock_none_is_ever_answered_for(self):
        table = asking_consent(pace="none")
        table.wait(10 * DAY)
        assert (table.notes, deadline(table, 2), calls.absent(table.read())) == ([], None, [2])


class TestTimeUsedStaysUsed:
    def test_over_a_pause(self):
        table = pandemic()
        table.wait(20 * HOUR)
        table.do(seating.pause, 1, by=ALICE)
        table.wait(2 * DAY)
        table.do(seating.resume, 1, HERE, by=ALICE)
        assert deadline(table) == table.now + 4 * HOUR

    def test_for_someone_who_is_overdue_too(self):
        table = pandemic()
        table.wait(DAY)
        table.do(seating.pause, 1, by=ALICE)
        table.do(seating.resume, 1, HERE, by=ALICE)
        assert calls.absent(table.read()) == [1]

    def test_over_a_lost_channel(self):
        table = pandemic()
        table.wait(20 * HOUR)
        table.do(seating.lose_channel, HERE.channel, "locked")
        table.wait(2 * DAY)
        table.do(seating.regain_channel)
        assert deadline(table) == table.now + 4 * HOUR

    def test_over_a_request_that_is_taken_back(self):
        table = pandemic()
        table.wait(20 * HOUR)
        table.play(ALICE, "give atlanta 2")
        table.undo(ALICE)
        assert deadline(table) == NOON + DAY

    def test_over_getting_up_and_sitting_down(self):
        table = pandemic()
        table.wait(20 * HOUR)
        table.do(seating.vacate, 1, by=ALICE)
        table.do(seating.substitute, 1, person(ALICE), by=ALICE)
        assert deadline(table) == NOON + DAY

    def test_but_a_substitute_and_someone_who_had_to_wait_get_a_whole_turn(self):
        table = pandemic()
        table.wait(20 * HOUR)
        table.play(ALICE, "give atlanta 2")
        table.play(BOB, "accept")
        assert deadline(table) == table.now + DAY
        table.wait(20 * HOUR)
        table.do(seating.vacate, 1, by=ALICE)
        table.do(seating.substitute, 1, person(EVE), by=EVE)
        assert deadline(table) == table.now + DAY

    def test_an_overdue_player_who_moves_has_a_little_while_to_finish_but_not_for_ever(self):
        table = pandemic()
        table.wait(DAY)
        for _ in range(clocks.MAX_REPRIEVES):
            table.play(ALICE, "drive miami")
            table.undo(ALICE)
            assert calls.absent(table.read()) == []
            table.wait(clocks.SLOW_GRACE)
        table.play(ALICE, "drive miami")
        assert calls.absent(table.read()) == [1]


class TestNobodyIsCaughtOutOrStallsForEver:
    def test_a_live_game_that_is_resumed_days_later_waits_for_each_to_look(self):
        table = pandemic(pace="live")
        table.do(seating.pause, 2, by=BOB)
        table.wait(5 * HOUR)
        table.do(seating.resume, 2, HERE, by=BOB)
        table.wait(30 * MINUTE)
        assert calls.absent(table.read()) == []
        table.do(lambda match: None, by=ALICE)
        assert deadline(table) == table.now + 2 * MINUTE

    def test_so_does_one_whose_lobby_was_hurried(self):
        table = Tabletop("pompeii")
        table.do(votes.change_settings, 2, PACES["live"], None, None, by=BOB)
        assert deadline(table.start()) == NOON + DAY

    def test_someone_who_returns_has_their_own_clock_and_not_a_stand_ins(self):
        table = pandemic()
        table.wait(HOUR)
        table.do(seating.vacate, 1, by=ALICE)
        table.do(seating.substitute, 1, person(EVE), by=EVE)
        table.wait(DAY)
        table.do(seating.evict, 1, by=BOB)
        table.do(seating.substitute, 1, person(ALICE), by=ALICE)
        assert deadline(table) == table.now + 23 * HOUR

    def test_asking_for_consent_buys_an_overdue_player_no_new_turn(self):
        table = pandemic()
        table.wait(DAY)
        table.play(ALICE, "give atlanta 2")
        table.play(BOB, "decline")
        assert deadline(table) == table.now + clocks.SLOW_GRACE

    def test_quiet_hours_that_follow_the_clock_round_do_not_stop_it_for_good(self):
        table = pandemic()
        for start in [12, 0] * 4:
            table.prefer(ALICE, quiet=QuietHours(zone="UTC", start=start, end=(start + 13) % 24))
            assert calls.absent(table.read()) == []
            table.wait(12 * HOUR)
        assert calls.absent(table.read()) == [1]


class TestSettingsApplyFromNowOn:
    NIGHT = QuietHours(zone="UTC", start=0, end=12)

    def test_quiet_hours_stop_a_clock(self):
        table = pandemic()
        table.prefer(ALICE, quiet=QuietHours(zone="UTC", start=23, end=8))
        assert deadline(table) == NOON + DAY + 9 * HOUR

    def test_turning_them_off_does_not_charge_the_night_that_has_passed(self):
        table = pandemic()
        table.prefer(ALICE, quiet=self.NIGHT)
        table.wait(DAY)
        table.prefer(ALICE, quiet=QuietHours())
        assert deadline(table) == table.now + 12 * HOUR

    def test_turning_them_on_does_not_refund_it(self):
        table = pandemic()
        table.wait(23 * HOUR)
        table.prefer(ALICE, quiet=self.NIGHT)
        assert deadline(table) == NOON + DAY + HOUR

    def test_an_agreed_faster_pace_catches_nobody_out(self):
        table = pandemic()
        table.wait(HOUR)
        table.do(votes.change_settings, None, PACES["live"], None, None)
        assert deadline(table) == table.now + 2 * MINUTE


class TestAway:
    def test_it_stops_my_clock_and_tells_the_table(self):
        table = pandemic()
        bulletins = table.table.bulletins
        table.prefer(ALICE, away_until=NOON + 10 * DAY)
        assert (deadline(table), table.table.bulletins) == (NOON + 11 * DAY, bulletins + 1)
        calls_made = table.table.calls
        table.wait(10 * DAY - 1)
        assert (table.table.calls, table.table.shelved) == (calls_made, False)

    def test_a_live_table_ignores_it(self):
        table = pandemic(pace="live")
        table.prefer(ALICE, away_until=NOON + DAY)
        assert deadline(table) == NOON + 2 * MINUTE

    def test_nobody_is_stopped_for_while_away(self):
        table = before_an_epidemic()
        table.prefer(BOB, away_until=NOON + DAY)
        table.play(ALICE, "end")
        assert table.read().halt is None

    @pytest.mark.parametrize(("again_after", "start"), [(20, 0), (27, 0), (28, 28)])
    def test_it_is_capped_however_often_it_is_renewed(self, again_after, start):
        preferences = Preferences()
        for day in (0, again_after):
            preferences.go_away(NOON + 365 * DAY, NOON + day * DAY)
        assert preferences.away_until == NOON + start * DAY + MAX_AWAY


class TestTheHostsTime:
    def test_an_outage_is_taken_off_the_clock(self):
        table = pandemic()
        table.now += HOUR
        table.do(clocks.excuse, [(NOON - HOUR, NOON + HOUR)])
        assert deadline(table) == NOON + DAY + HOUR

    def test_no_time_runs_out_while_nobody_could_click(self):
        table = asking_consent()
        table.now += 30 * DAY
        table.do(lambda match: timeouts.wake(match, attended=False))
        assert (table.notes, table.table.shelved) == ([], False)

    def test_an_outage_that_has_not_ended_yet_was_a_wrong_clock(self):
        table = pandemic(pace="live")
        table.do(clocks.excuse, [(NOON, NOON + DAY)])
        assert deadline(table) == NOON + 2 * MINUTE

    @pytest.mark.parametrize("moves", [[], ["end"]])
    def test_a_table_that_was_saved_while_the_clock_was_ahead_is_put_right(self, moves):
        table = pandemic(pace="live")
        table.now += DAY
        table.do(clocks.excuse, [(NOON, NOON + DAY)])
        table.play(ALICE, *moves)
        table.now = NOON
        table.do(timeouts.wake)
        assert deadline(table, 1 + len(moves)) == NOON + 2 * MINUTE


class TestAnOverduePlayer:
    def overdue(self):
        table = pandemic()
        table.wait(DAY)
        return table

    def test_is_never_played_for_by_the_clock(self):
        table = self.overdue()
        assert (calls.absent(table.read()), table.moves) == ([1], [])

    def test_is_for_the_others_or_a_moderator_to_decide_about_and_only_then(self):
        with refused("not-overdue"):
            timeouts.check_absent(pandemic().read(), BOB, 1)
        match = self.overdue().read()
        with refused("your-own-turn"):
            timeouts.check_absent(match, ALICE, 1, moderator=True)
        with refused("not-in-charge"):
            timeouts.check_absent(match, EVE, 1)
        timeouts.check_absent(match, EVE, 1, moderator=True)

    def test_can_be_covered_for_one_turn(self):
        table = self.overdue()
        table.do(timeouts.cover, 1, by=BOB)
        assert (table.moves, table.notes, table.awaited) == (["1 end"], [("covered", 1)], [BOB])
