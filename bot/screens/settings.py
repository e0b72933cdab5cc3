"""`/settings`, and the offer of quiet hours."""

from collections.abc import Mapping
from datetime import datetime
from typing import get_args
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from bot import controls
from bot.screens.screen import Button, Menu, Row, Screen, fit
from bot.screens.seat_options import switch
from bot.tables.preferences import Preferences, Stops
from bot.tables.quiet_hours import QuietHours
from renderers import LANGUAGES, Voice

ZONES = (
    *("Pacific/Honolulu", "America/Anchorage", "America/Los_Angeles", "America/Denver"),
    *("America/Chicago", "America/New_York", "America/Sao_Paulo", "UTC", "Europe/London"),
    *("Europe/Paris", "Europe/Athens", "Africa/Johannesburg", "Europe/Moscow", "Asia/Dubai"),
    *("Asia/Karachi", "Asia/Kolkata", "Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo"),
    *("Australia/Adelaide", "Australia/Sydney", "Pacific/Auckland"),
)
"""A menu holds 25. `/settings` takes any other by name."""
NIGHTS = ((0, 0), (21, 6), (22, 7), (23, 7), (23, 8), (0, 8), (1, 9), (2, 10))


def quiet_menus(
    voice: Voice, quiet: QuietHours, now: float, page: controls.SettingsPage
) -> list[Row]:
    """`page` is the screen to come back to."""
    zones = [
        Button(
            get_timezone_location(ZoneInfo(zone), locale=voice.language, return_city=True),
            controls.SetZone(page, zone),
            note=voice(
                "settings-local-time", time=f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"
            ),
            selected=zone == quiet.zone and quiet != QuietHours(),
        )
        for zone in dict.fromkeys((*ZONES, quiet.zone))
    ]
    nights = [
        Button(
            voice("settings-night", start=start, end=end)
            if start != end
            else voice("settings-no-night"),
            controls.SetNight(page, start, end),
            selected=(start, end) == (quiet.start, quiet.end),
        )
        for start, end in dict.fromkeys((*NIGHTS, (quiet.start, quiet.end)))
    ]
    return [Menu(voice("settings-zone"), zones), Menu(voice("settings-no-night"), nights)]


def quiet_screen(voice: Voice, preferences: Preferences, now: float, heading: str) -> Screen:
    text = fit([*filter(None, [heading]), voice("settings-quiet-offer")])
    return Screen(text, quiet_menus(voice, preferences.quiet, now, "quiet"))


def settings_screen(voice: Voice, preferences: Preferences, now: float) -> Screen:
    def menu(key: str, choices: Mapping[str, controls.Control], current: str) -> Menu:
        options = [
            Button(voice(f"settings-{key}-{value}"), control, selected=value == current)
            for value, control in choices.items()
        ]
        return Menu(options[0].label, options)

    languages = {"auto": controls.SetLanguage("all", "auto")}
    languages |= {each: controls.SetLanguage("all", each) for each in LANGUAGES}
    stops = {each: controls.SetStops("all", each) for each in get_args(Stops)}
    switches = [
        switch(voice(f"settings-{key}"), controls.SetSwitch("all", key, not on), on)
        for key in get_args(controls.Switch)
        for on in [getattr(preferences, key)]
    ]
    rows = [
        menu("language", languages, preferences.language or "auto"),
        *quiet_menus(voice, preferences.quiet, now, "all"),
        menu("stops", stops, preferences.stops),
        switches,
    ]
    return Screen(voice("settings-heading"), rows)
