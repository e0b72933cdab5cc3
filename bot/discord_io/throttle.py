"""Limits on the work that users can start."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.tables.match import deny

CLICKS_A_SECOND = 20
MAX_IN_HAND = 1000
"""Interactions, from everyone. A bot with more than this is too far behind to answer them."""
MAX_HINTS = 16
MAX_ANIMATIONS = 4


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


class Waitlist:
    """For slow work: one piece for each user at a time, and `most` in all.

    Its refusals are `deny-<name>-coming` and `deny-<name>-busy`.
    """

    def __init__(self, name: str, most: int) -> None:
        self._name, self._most = name, most
        self._users: set[int] = set()

    @contextmanager
    def place(self, user: int) -> Iterator[None]:
        if user in self._users:
            deny(f"{self._name}-coming")
        if len(self._users) >= self._most:
            deny(f"{self._name}-busy")
        self._users.add(user)
        try:
            yield
        finally:
            self._users.remove(user)
