"""A limit on how fast one user may click."""

from collections import Counter

CLICKS_A_SECOND = 20


class Throttle:
    """Counts within the current second only, so it holds nothing for long."""

    def __init__(self) -> None:
        self._second = 0
        self._clicks = Counter[int]()

    def allows(self, user: int, now: float) -> bool:
        if int(now) != self._second:
            self._second, self._clicks = int(now), Counter()
        self._clicks[user] += 1
        return self._clicks[user] <= CLICKS_A_SECOND
