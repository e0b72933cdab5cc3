"""What a user, or a server, has chosen for all their tables."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from bot.tables.quiet_hours import QuietHours
from renderers import Language

Stops: TypeAlias = Literal["never", "matters", "always"]
USUAL_NIGHT = (23, 8)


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

    def update(self, **values: object) -> None:
        for name, value in values.items():
            setattr(self, name, value)

    def set_quiet(self, zone: str | None, start: int | None, end: int | None) -> None:
        """None leaves a part as it is. Naming a zone for the first time asks for quiet hours."""
        quiet = self.quiet
        usual = USUAL_NIGHT if quiet == QuietHours() else (quiet.start, quiet.end)
        start, end = (usual[i] if hour is None else hour for i, hour in enumerate((start, end)))
        self.quiet = QuietHours(zone=zone or quiet.zone, start=start % 24, end=end % 24)
        self.quiet_offered = True

    def try_dms_again(self) -> None:
        self.dms_closed = self.told_dms_closed = False


class ServerPreferences(BaseModel):
    language: Language | None = None
    """None: Japanese if the server is, and otherwise English."""
    pace: str = "daily"
    threads: bool = False
