from datetime import date

import pytest

from bot.tables import away
from bot.tables.pace import HOUR
from bot.tables.preferences import Preferences
from bot.tables.quiet_hours import QuietHours
from tests.bot.tables.situations import refused
from tests.support.tabletop import NOON

IN_TOKYO = Preferences(quiet=QuietHours(zone="Asia/Tokyo"))
ALLOWED = away.days(IN_TOKYO, NOON)


def test_a_day_away_ends_at_my_own_midnight_and_three_weeks_are_offered():
    assert (ALLOWED[0], len(ALLOWED)) == (date(2027, 1, 4), 21)
    assert away.end_of(ALLOWED[0], IN_TOKYO) == NOON + 3 * HOUR


@pytest.mark.parametrize(
    "typed", ["2027-01-10", " 2027/1/10 ", "1/10", "10.1.", "10/01/2027", "１月１０日", '"1-10"']
)
def test_a_date_is_read_as_people_write_it(typed):
    assert away.read_day(typed, ALLOWED) == date(2027, 1, 10)


@pytest.mark.parametrize("typed", ["soon", "2027-03-01", "1/3", "10", "9" * 5000])
def test_any_other_is_refused_with_the_dates_that_would_do(typed):
    with refused("away-date"):
        away.read_day(typed, ALLOWED)


def test_quiet_hours_wait_for_a_time_zone():
    preferences = Preferences()
    preferences.set_quiet(None, 22, 7)
    assert preferences.quiet == QuietHours()
    preferences.set_quiet("UTC", None, None)
    assert (preferences.zone, preferences.quiet) == ("UTC", QuietHours(start=22, end=7))
