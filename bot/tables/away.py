"""The dates until which someone can be away."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.tables.match import deny
from bot.tables.preferences import Preferences


def end_of(day: date, preferences: Preferences) -> float:
    zone = ZoneInfo(preferences.quiet.zone)
    return datetime.combine(day + timedelta(days=1), time(), zone).timestamp()


def day_of(moment: float, preferences: Preferences) -> date:
    """The day that ends at or after a moment."""
    return datetime.fromtimestamp(moment - 1, ZoneInfo(preferences.quiet.zone)).date()


def days(preferences: Preferences, now: float) -> list[date]:
    """From today, as far as is allowed."""
    today, latest = day_of(now + 1, preferences), preferences.latest_return(now)
    ahead = (today + timedelta(days=count) for count in range(25))
    return [day for day in ahead if end_of(day, preferences) <= latest]


def read_day(typed: str, allowed: list[date]) -> date:
    """A year, month and day, or the last two in either order. So few are allowed that one fits."""
    numbers = [int(n) for n in re.findall(r"\d{1,4}", unicodedata.normalize("NFKC", typed[:40]))]
    fitting = [
        day
        for day in allowed
        for written in ([day.month, day.day], [day.day, day.month])
        if numbers in (written, [*written, day.year], [day.year, day.month, day.day])
    ]
    if not allowed:
        deny("away-used-up")
    if len(set(fitting)) != 1:
        deny("away-date", first=str(allowed[0]), last=str(allowed[-1]))
    return fitting[0]
