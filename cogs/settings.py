"""`/settings`."""

from functools import cache
from zoneinfo import available_timezones

from discord import app_commands
from pydantic import ValidationError

from bot.screens.controls import Control
from bot.screens.settings import SWITCHES, USUAL_NIGHT, ZONES, quiet_screen, settings_screen
from bot.tables.match import deny
from bot.tables.preferences import Preferences
from bot.tables.quiet_hours import QuietHours
from cogs.routing import ControlHandler, command, suggests
from cogs.visit import Interaction, Visit
from renderers.core.typed_moves import fold


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def _zones_like(typed: str) -> list[str]:
    wanted = fold(typed)
    exact = [zone for zone in _zones() if wanted in (fold(zone), fold(zone.rpartition("/")[2]))]
    return exact or [zone for zone in _zones() if wanted in fold(zone)]


def _set_quiet(
    preferences: Preferences, zone: str | None, start: int | None, end: int | None
) -> None:
    quiet = preferences.quiet
    # Naming a time zone for the first time is a request for quiet hours.
    usual = USUAL_NIGHT if quiet == QuietHours() else (quiet.start, quiet.end)
    start, end = (usual[i] if hour is None else hour for i, hour in enumerate((start, end)))
    preferences.quiet = QuietHours(zone=zone or quiet.zone, start=start % 24, end=end % 24)
    preferences.quiet_offered = True


async def _show_settings(visit: Visit, page: str = "all", *, changed: bool) -> None:
    now = visit.referee.clock()
    if page == "quiet":
        saved = visit.voice("settings-saved")
        await visit.show(quiet_screen(visit.voice, visit.preferences, now, saved))
    else:
        await visit.show(settings_screen(visit.voice, visit.preferences, now))
    if changed:
        await visit.referee.reconsider(visit.user)


@command("settings", in_dms=True)
async def settings(
    visit: Visit,
    time_zone: str | None = None,
    quiet_from: app_commands.Range[int, 0, 24] | None = None,
    quiet_until: app_commands.Range[int, 0, 24] | None = None,
) -> None:
    zones = _zones_like(time_zone) if time_zone else []
    if time_zone and len({zone.rpartition("/")[2] for zone in zones}) != 1:
        deny("no-zone")
    given = (next(iter(zones), None), quiet_from, quiet_until)
    if changed := any(value is not None for value in given):
        await visit.change_preferences(lambda preferences: _set_quiet(preferences, *given))
    await _show_settings(visit, changed=changed)


@suggests(settings, "time_zone")
async def _suggest(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    return [(zone, zone) for zone in (_zones_like(typed) if typed.strip() else ZONES)]


async def _set(visit: Visit, click: Control) -> None:
    key, value = click.text(1), click.text(2)

    def change(preferences: Preferences) -> None:
        if key == "zone" and value in _zones():
            _set_quiet(preferences, value, None, None)
        elif key == "night":
            _set_quiet(preferences, None, click.number(2), click.number(3))
        elif key in (*SWITCHES, "language", "stops"):
            try:
                setattr(preferences, key, None if value == "auto" else value)
            except ValidationError:
                deny("stale")
            preferences.try_dms_again()
        else:
            deny("stale")

    await visit.change_preferences(change)
    await _show_settings(visit, click.text(0), changed=True)


COMMANDS = (settings,)
CONTROLS: dict[str, ControlHandler] = {"set": _set}
