from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tables.pace import DAY, HOUR
from bot.tables.quiet_hours import QuietHours

NIGHT = QuietHours(zone="Europe/London", start=23, end=8)


def at(month, day, hour):
    return datetime(2027, month, day, hour, tzinfo=ZoneInfo(NIGHT.zone)).timestamp()


def test_quiet_hours_begin_on_the_hour_and_end_on_the_hour():
    assert [NIGHT.covers(at(1, 5, hour)) for hour in (7, 8, 22, 23)] == [True, False, False, True]


def test_a_clock_skips_the_night():
    assert NIGHT.after(at(1, 5, 22), 2 * HOUR) == at(1, 6, 9)


def test_a_clock_that_starts_at_night_starts_in_the_morning():
    assert NIGHT.after(at(1, 5, 3), HOUR) == at(1, 5, 9)


def test_nights_follow_the_wall_clock_into_summer_time():
    assert NIGHT.after(at(3, 27, 22), 2 * HOUR) == at(3, 28, 9)


def test_equal_hours_mean_no_quiet_hours():
    assert QuietHours(start=5, end=5).after(1000, DAY) == 1000 + DAY


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.sampled_from(["UTC", "Europe/London", "Australia/Lord_Howe", "Asia/Kolkata"]),
    st.integers(0, 23),
    st.integers(0, 23),
    st.integers(0, 365 * DAY),
    st.integers(0, 5 * DAY),
)
def test_the_waking_time_until_a_deadline_is_the_time_allowed(zone, start, end, offset, allowed):
    quiet, moment = QuietHours(zone=zone, start=start, end=end), at(1, 1, 0) + offset
    assert quiet.between(moment, quiet.after(moment, allowed)) == pytest.approx(allowed)
