"""The hours in which a player is left alone and their clocks stand still."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel


class QuietHours(BaseModel, frozen=True):
    zone: str = "UTC"
    start: int = 0
    end: int = 0
    """Local hours. If they are equal, no hour is quiet."""

    def covers(self, moment: float) -> bool:
        return self.after(moment, 0) > moment

    def after(self, moment: float, seconds: float) -> float:
        """The first waking moment by which `seconds` of waking time have passed."""
        for start, end in self._nights(moment):
            if moment + seconds < start:
                break
            seconds -= max(0, start - moment)
            moment = end
        return moment + seconds

    def between(self, first: float, last: float) -> float:
        """The waking seconds from one moment to a later one."""
        seconds = max(0, last - first)
        for start, end in self._nights(first):
            if start >= last:
                break
            seconds -= max(0, min(end, last) - max(start, first))
        return seconds

    def _nights(self, moment: float) -> Iterator[tuple[float, float]]:
        """Every quiet stretch that ends after a moment, by the wall clock, summer time and all."""
        zone = ZoneInfo(self.zone)
        day = datetime.fromtimestamp(moment, zone).date() - timedelta(days=1)
        while self.start != self.end:
            morning = day + timedelta(days=self.end < self.start)
            end = datetime.combine(morning, time(self.end), zone).timestamp()
            if end > moment:
                yield datetime.combine(day, time(self.start), zone).timestamp(), end
            day += timedelta(days=1)


class Rest(BaseModel, frozen=True):
    """When a player's clock stands still: their nights, and while they are away."""

    quiet: QuietHours = QuietHours()
    away_until: float = 0

    def covers(self, moment: float) -> bool:
        return self.after(moment, 0) > moment

    def after(self, moment: float, seconds: float) -> float:
        return self.quiet.after(max(moment, self.away_until), seconds)

    def between(self, first: float, last: float) -> float:
        return self.quiet.between(max(first, self.away_until), last)
