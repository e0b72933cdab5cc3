"""What a user, or a server, has chosen for all their tables."""

from collections.abc import Collection, Iterable

from pydantic import BaseModel

from bot.tables.pace import DAY
from bot.tables.player import Stops
from bot.tables.quiet_hours import QuietHours, Rest
from bot.tables.table import Place
from engines import Phrase, Refusal, Words
from renderers import Language

MAX_AWAY = 21 * DAY
BACK_FOR = 7 * DAY
"""Going away again sooner than this continues the last absence, and counts towards its limit."""
USUAL_NIGHT = (23, 8)
MAX_CHANNELS = 20


class Practice(BaseModel, frozen=True):
    """The exercise that someone has open, and their moves in it."""

    game: str
    exercise: str
    moves: tuple[Words, ...] = ()


class _Choices(BaseModel, validate_assignment=True):
    def update(self, **values: object) -> None:
        for name, value in values.items():
            setattr(self, name, value)


class Preferences(_Choices):
    language: Language | None = None
    """None: that of the user's Discord client."""
    quiet: QuietHours = QuietHours()
    quiet_offered: bool = False
    zone_chosen: bool = False
    night: tuple[int, int] | None = None
    """Quiet hours that are waiting for a time zone."""
    away_since: float = 0
    away_until: float = 0
    remind_by_dm: bool = False
    dms: bool = True
    stops: Stops = "matters"
    always_consents: bool = False
    auto_moves: bool = True
    """Whether a move with no alternative is played for them."""
    notes: bool = True
    """Whether the panel explains a thing the first time that they meet it."""
    met: dict[str, list[str]] = {}
    """By game, the things that it has explained."""
    learnt: dict[str, list[str]] = {}
    """By game, the lessons that they have finished."""
    practice: Practice | None = None
    own_table: int | None = None
    """Of the games that they play alone, the one that commands are about: the last opened."""
    deeds: dict[str, list[float]] = {}
    """When they lately did each thing that `allowances` limits."""
    dm_channel: int | None = None
    dms_closed: bool = False
    """Discord refused a DM. Asking again and again would get the bot banned."""
    told_dms_closed: bool = False

    @property
    def reachable(self) -> bool:
        return self.dms and not self.dms_closed

    @property
    def zone(self) -> str | None:
        """None unless they have named one. In 0.1.0, UTC also stood for that."""
        return self.quiet.zone if self.zone_chosen or self.quiet.zone != "UTC" else None

    @property
    def rest(self) -> Rest:
        return Rest(quiet=self.quiet, away_until=self.away_until)

    def latest_return(self, now: float) -> float:
        return self._away_start(now) + MAX_AWAY

    def go_away(self, until: float, now: float) -> None:
        """Until a moment, or as long as is allowed. A moment in the past means they are back."""
        if until > now:
            self.away_since, self.away_until = (
                self._away_start(now),
                min(until, self.latest_return(now)),
            )
        else:
            self.away_until = min(self.away_until, now)

    def _away_start(self, now: float) -> float:
        return self.away_since if now < self.away_until + BACK_FOR else now

    def meet(self, game: str, things: Iterable[str]) -> None:
        self.met[game] = sorted({*self.met.get(game, ()), *things})

    def set_quiet(self, zone: str | None, start: int | None, end: int | None) -> None:
        """None leaves a part as it is. Naming a zone for the first time asks for quiet hours.

        Hours mean nothing without a zone, so they are kept aside until there is one.
        """
        quiet = self.quiet
        untouched = quiet == QuietHours() and not self.zone
        usual = self.night or (USUAL_NIGHT if untouched else (quiet.start, quiet.end))
        start, end = (
            usual[i] if hour is None else hour % 24 for i, hour in enumerate((start, end))
        )
        self.night = None if zone or self.zone else (start, end)
        in_force = QuietHours(zone=zone or quiet.zone, start=start, end=end)
        self.quiet = QuietHours() if self.night else in_force
        self.quiet_offered = True
        self.zone_chosen |= zone is not None

    def try_dms_again(self) -> None:
        self.dms_closed = self.told_dms_closed = False


class ServerPreferences(_Choices):
    language: Language | None = None
    """None: that of a Community server, and in any other that of whoever opens the table."""
    pace: str = "daily"
    threads: bool = False
    channels: list[int] = []
    """Those that new games are kept to, with their threads. With none, any will do."""
    role: int | None = None
    """The one that a lobby's owner may ping."""
    role_pinged_at: float = 0
    standings_channel: int | None = None

    def allows(self, place: Place) -> bool:
        return not self.channels or (place.parent or place.channel) in self.channels

    @property
    def chosen(self) -> set[int]:
        """Every channel that these settings name."""
        return {*self.channels, *filter(None, [self.standings_channel])}

    def keep_only(self, channels: Collection[int]) -> None:
        self.channels = [each for each in self.channels if each in channels]
        if self.standings_channel not in channels:
            self.standings_channel = None

    def allow(self, channel: int, *, on: bool) -> None:
        others = [each for each in self.channels if each != channel]
        if on and len(others) >= MAX_CHANNELS:
            raise Refusal(Phrase("deny-too-many-channels", count=MAX_CHANNELS))
        self.channels = others + [channel] * on
