"""What a user, or a server, has chosen for all their tables."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from bot.tables.quiet_hours import QuietHours
from renderers import Language

Stops: TypeAlias = Literal["never", "matters", "always"]


class Preferences(BaseModel, validate_assignment=True):
    language: Language | None = None
    """None: that of the user's Discord client."""
    quiet: QuietHours = QuietHours()
    quiet_offered: bool = False
    remind_by_dm: bool = False
    dms: bool = True
    stops: Stops = "matters"
    always_consents: bool = False
    dm_channel: int | None = None
    dms_closed: bool = False
    """Discord refused a DM. Asking again and again would get the bot banned."""
    told_dms_closed: bool = False

    @property
    def reachable(self) -> bool:
        return self.dms and not self.dms_closed

    def try_dms_again(self) -> None:
        self.dms_closed = self.told_dms_closed = False


class ServerPreferences(BaseModel):
    language: Language | None = None
    """None: Japanese if the server is, and otherwise English."""
    pace: str = "daily"
    threads: bool = False
