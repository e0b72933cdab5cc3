"""How much one person may ask for, and how often a server's role is pinged."""

from typing import Literal, TypeAlias

from bot.tables.match import deny
from bot.tables.pace import DAY, HOUR
from bot.tables.preferences import Preferences, ServerPreferences

Deed: TypeAlias = Literal["lobby", "invitation", "advert", "review"]

LIMITS: dict[Deed, tuple[int, int]] = {
    "lobby": (20, HOUR),
    "invitation": (30, DAY),
    "advert": (3, DAY),
    "review": (10, HOUR),
}
"""So many within so many seconds."""
ROLE_REST = HOUR


def check(preferences: Preferences, deed: Deed, now: float, count: int = 1) -> list[float]:
    """Returns when the deeds that still count were done."""
    most, seconds = LIMITS[deed]
    recent = [at for at in preferences.deeds.get(deed, ()) if 0 <= now - at < seconds]
    if (over := len(recent) + count - most) > 0:
        free_at = max(recent[:over], default=now) + seconds
        deny(f"limit-{deed}", count=most, at=str(int(free_at)))
    return recent


def spend(preferences: Preferences, deed: Deed, now: float, count: int = 1) -> None:
    preferences.deeds[deed] = check(preferences, deed, now, count) + [now] * count


def ping_role(server: ServerPreferences, now: float) -> None:
    if 0 <= now - server.role_pinged_at < ROLE_REST:
        deny("role-resting", at=str(int(server.role_pinged_at + ROLE_REST)))
    server.role_pinged_at = now
