"""`/settings`."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from discord import app_commands

from bot import controls
from bot.screens.settings import ZONES, quiet_screen, settings_screen
from bot.tables.match import deny
from bot.tables.preferences import Preferences
from cogs.core.commands import language_named, suggests
from cogs.core.context import Context, Interaction
from cogs.core.routing import Feature
from renderers.core.typed_moves import fold

feature = Feature()


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def _zones_like(typed: str) -> list[str]:
    wanted = fold(typed)
    exact = [zone for zone in _zones() if wanted in (fold(zone), fold(zone.rpartition("/")[2]))]
    return exact or [zone for zone in _zones() if wanted in fold(zone)]


async def _save(
    ctx: Context, page: controls.SettingsPage, change: Callable[[Preferences], None]
) -> None:
    await ctx.change_preferences(change)
    voice, now = ctx.voice, ctx.referee.clock()
    if page == "quiet":
        await ctx.show(quiet_screen(voice, ctx.preferences, now, voice("settings-saved")))
    else:
        await ctx.show(settings_screen(voice, ctx.preferences, now))
    await ctx.referee.reconsider(ctx.user)


async def _set(ctx: Context, page: controls.SettingsPage, **values: object) -> None:
    def change(preferences: Preferences) -> None:
        preferences.update(**values)
        preferences.try_dms_again()

    await _save(ctx, page, change)


@feature.command("settings", in_dms=True)
async def settings(
    ctx: Context,
    time_zone: str | None = None,
    quiet_from: app_commands.Range[int, 0, 24] | None = None,
    quiet_until: app_commands.Range[int, 0, 24] | None = None,
) -> None:
    zones = _zones_like(time_zone) if time_zone else []
    if time_zone and len({zone.rpartition("/")[2] for zone in zones}) != 1:
        deny("no-zone")
    given = (next(iter(zones), None), quiet_from, quiet_until)
    if any(value is not None for value in given):
        await _save(ctx, "all", lambda preferences: preferences.set_quiet(*given))
    else:
        await ctx.show(settings_screen(ctx.voice, ctx.preferences, ctx.referee.clock()))


@suggests(settings, "time_zone")
async def _suggest(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    return [(zone, zone) for zone in (_zones_like(typed) if typed.strip() else ZONES)]


@feature.click(controls.SetZone)
async def set_zone(ctx: Context, click: controls.SetZone) -> None:
    if click.zone not in _zones():
        deny("stale")
    await _save(ctx, click.page, lambda preferences: preferences.set_quiet(click.zone, None, None))


@feature.click(controls.SetNight)
async def set_night(ctx: Context, click: controls.SetNight) -> None:
    await _save(ctx, click.page, lambda p: p.set_quiet(None, click.start, click.end))


@feature.click(controls.SetLanguage)
async def set_language(ctx: Context, click: controls.SetLanguage) -> None:
    await _set(ctx, click.page, language=language_named(click.language))


@feature.click(controls.SetStops)
async def set_stops(ctx: Context, click: controls.SetStops) -> None:
    await _set(ctx, click.page, stops=click.stops)


@feature.click(controls.SetSwitch)
async def set_switch(ctx: Context, click: controls.SetSwitch) -> None:
    await _set(ctx, click.page, **{click.switch: click.on})
