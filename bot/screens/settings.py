"""`/settings`, and what is offered to someone who sits down."""

from collections.abc import Sequence
from datetime import date
from typing import get_args

from babel.dates import format_skeleton

from bot import controls
from bot.screens.advance import consent_covers, switch
from bot.screens.scene import Scene, timestamp
from bot.screens.screen import Button, Menu, Row, Screen, fit
from bot.tables import advance, away, zones
from bot.tables.pace import DAY
from bot.tables.player import Stops
from bot.tables.preferences import MAX_AWAY, Preferences
from renderers import LANGUAGES, Voice

NIGHTS = ((0, 0), (21, 6), (22, 7), (23, 7), (23, 8), (0, 8), (1, 9), (2, 10))


def _zone_option(voice: Voice, control: controls.SetZone, now: float, *, selected: bool) -> Button:
    note = voice("settings-local-time", time=zones.local_time(control.zone, now))
    return Button(zones.name(control.zone, voice.language), control, note=note, selected=selected)


def _quiet_menus(
    voice: Voice,
    preferences: Preferences,
    now: float,
    page: controls.SettingsPage,
    table: int | None,
) -> list[Row]:
    mine, quiet = preferences.zone, preferences.quiet
    places = [
        _zone_option(voice, controls.SetZone(page, zone, table), now, selected=zone == mine)
        for zone in dict.fromkeys((*zones.COMMON, *filter(None, [mine])))
    ]
    night = preferences.night or (quiet.start, quiet.end)
    nights = [
        Button(
            voice("settings-no-night" if start == end else "settings-night", start=start, end=end),
            controls.SetNight(page, start, end, table),
            selected=(start, end) == night,
        )
        for start, end in dict.fromkeys((*NIGHTS, night))
    ]
    return [Menu(voice("settings-zone"), places), Menu(voice("settings-no-night"), nights)]


def _zone_lines(voice: Voice, preferences: Preferences, now: float) -> list[str]:
    if zone := preferences.zone:
        details = {"zone": zones.name(zone, voice.language), "time": zones.local_time(zone, now)}
        return [voice("settings-zone-is", **details)]
    if preferences.quiet.start != preferences.quiet.end:  # 0.1.0 took hours with no zone as UTC.
        return [voice("settings-zone-assumed")]
    start, end = preferences.night or (0, 0)
    return [voice("settings-zone-needed")] * (start != end)


def which_zone_screen(voice: Voice, candidates: Sequence[str], now: float) -> Screen:
    options = [
        _zone_option(voice, controls.SetZone("all", zone), now, selected=False)
        for zone in candidates
    ]
    return Screen(voice("settings-which-zone"), [Menu(voice("settings-zone"), options)])


def quiet_screen(
    voice: Voice, preferences: Preferences, now: float, heading: str, table: int | None = None
) -> Screen:
    offer = voice("settings-quiet-on" if preferences.zone else "settings-quiet-offer")
    lines = [heading, *_zone_lines(voice, preferences, now), offer]
    menus = _quiet_menus(voice, preferences, now, "quiet", table)
    # Picking a zone sets the usual hours, so their menu waits. That keeps the lobby in sight.
    quiet = preferences.quiet
    begun = preferences.zone or preferences.night or quiet.start != quiet.end
    return Screen(fit(lines), menus if begun else menus[:1])


def welcome_screen(scene: Scene, preferences: Preferences, greeting: str, *, quiet: bool) -> Screen:
    """For someone who has just sat down: what they could set now to keep the game moving."""
    match, screen = scene.match, Screen(greeting)
    if quiet:
        screen = quiet_screen(scene.voice, preferences, match.now, greeting, scene.table.id)
    if not (match.game.interrupts and scene.viewer) or preferences.always_consents:
        return screen
    if advance.consents(match, scene.viewer):
        return Screen(fit([screen.text, scene.voice("consent-given")]), screen.rows)
    agree = scene.button(controls.AgreeAhead(scene.table.id), "🤝", "primary")
    text = fit([screen.text, scene.voice("consent-offer"), f"-# {consent_covers(scene)}"])
    return Screen(text, [*screen.rows, [agree]])


def day_name(voice: Voice, day: date) -> str:
    return format_skeleton("MMMEd", day, locale=voice.language)


def _away_lines(voice: Voice, preferences: Preferences, now: float) -> list[str]:
    until = preferences.away_until
    return [voice("settings-away-until", until=timestamp(until, "f"))] * (until > now)


def away_screen(voice: Voice, preferences: Preferences, now: float) -> Screen:
    days = [
        Button(day_name(voice, day), controls.SetAway(int(away.end_of(day, preferences))))
        for day in away.days(preferences, now)
    ]
    lines = [voice("away-heading", days=MAX_AWAY // DAY), *_away_lines(voice, preferences, now)]
    lines += [voice("deny-away-used-up")] * (not days)
    home = [Button(voice("button-home"), controls.SetAway(0), style="success")]
    back = Button(voice("button-back"), controls.ShowSettings(), "◀️")
    menus = [Menu(voice("away-last-day"), days)] * bool(days)
    return Screen(fit(lines), [*menus, [*home * (preferences.away_until > now), back]])


def settings_screen(voice: Voice, preferences: Preferences, now: float) -> Screen:
    languages = [
        Button(
            voice(f"settings-language-{each or 'auto'}"),
            controls.SetLanguage("all", each or "auto"),
            style="primary" if each == preferences.language else "secondary",
        )
        for each in (None, *LANGUAGES)
    ]
    stops = [
        Button(
            voice(f"settings-stops-{each}"),
            controls.SetStops("all", each),
            selected=each == preferences.stops,
        )
        for each in get_args(Stops)
    ]
    switches = [
        switch(voice(f"settings-{key}"), controls.SetSwitch("all", key, not on), on)
        for key in get_args(controls.Switch)
        for on in [getattr(preferences, key)]
    ]
    rows = [
        [*languages, Button(voice("button-away"), controls.ShowAway(), "🏖️")],
        *_quiet_menus(voice, preferences, now, "all", None),
        Menu(stops[0].label, stops),
        switches,
    ]
    standing = [*_zone_lines(voice, preferences, now), *_away_lines(voice, preferences, now)]
    return Screen(fit([voice("settings-heading"), *standing]), rows)
