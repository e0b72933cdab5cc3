"""`/settings`."""

from collections.abc import Callable

from discord import app_commands

from bot import controls
from bot.screens import settings as screens
from bot.screens.scene import speak
from bot.tables import away, zones
from bot.tables.match import deny
from bot.tables.preferences import Preferences
from cogs.core import lookup
from cogs.core.commands import language_named, suggests
from cogs.core.context import Context, Interaction
from cogs.core.routing import Feature
from cogs.core.welcome import welcome_again

feature = Feature()


async def _save(
    ctx: Context,
    page: controls.SettingsPage,
    change: Callable[[Preferences], None],
    table: int | None = None,
) -> None:
    await ctx.change_preferences(change)
    voice, now = ctx.voice, ctx.referee.clock()
    try:
        if table:
            await welcome_again(ctx, await ctx.table(table))
        elif page == "quiet":
            saved = voice("settings-saved")
            await ctx.show(screens.quiet_screen(voice, ctx.preferences, now, saved))
        else:
            await ctx.show(screens.settings_screen(voice, ctx.preferences, now))
    finally:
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
    away_until: str | None = None,
) -> None:
    now = ctx.referee.clock()
    meant = zones.meanings(time_zone, now) or deny("no-zone") if time_zone else []
    hours = (quiet_from, quiet_until)

    def change(preferences: Preferences) -> None:
        if len(meant) == 1 or hours != (None, None):
            preferences.set_quiet(meant[0] if len(meant) == 1 else None, *hours)
        if away_until:
            day = away.read_day(away_until, away.days(preferences, now))
            preferences.go_away(away.end_of(day, preferences), now)

    if meant or away_until or hours != (None, None):
        await _save(ctx, "all", change)
    else:
        await show_settings(ctx, controls.ShowSettings())
    if len(meant) > 1:
        await ctx.show(screens.which_zone_screen(ctx.voice, meant, now))


@feature.click(controls.ShowSettings)
async def show_settings(ctx: Context, click: controls.ShowSettings) -> None:
    await ctx.show(screens.settings_screen(ctx.voice, ctx.preferences, ctx.referee.clock()))


@suggests(settings, "time_zone")
async def _suggest_zones(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    now, language = interaction.client.referee.clock(), await lookup.language(interaction)
    return [
        (f"{zones.name(zone, language)} · {zones.local_time(zone, now)}", zones.spelling(zone))
        for zone in zones.suggestions(typed, now)
    ]


@suggests(settings, "away_until")
async def _suggest_days(interaction: Interaction, typed: str) -> list[tuple[str, str]]:
    voice, preferences = (
        speak(await lookup.language(interaction)),
        await lookup.preferences(interaction),
    )
    days = away.days(preferences, interaction.client.referee.clock())
    return [(screens.day_name(voice, day), str(day)) for day in days]


@feature.click(controls.ShowAway)
async def show_away(ctx: Context, click: controls.ShowAway) -> None:
    await ctx.show(screens.away_screen(ctx.voice, ctx.preferences, ctx.referee.clock()))


@feature.click(controls.SetAway)
async def set_away(ctx: Context, click: controls.SetAway) -> None:
    await _save(ctx, "all", lambda p: p.go_away(click.until, ctx.referee.clock()))


@feature.click(controls.SetZone)
async def set_zone(ctx: Context, click: controls.SetZone) -> None:
    if not zones.is_zone(click.zone):
        deny("stale")
    await _save(ctx, click.page, lambda p: p.set_quiet(click.zone, None, None), click.table)


@feature.click(controls.SetNight)
async def set_night(ctx: Context, click: controls.SetNight) -> None:
    await _save(ctx, click.page, lambda p: p.set_quiet(None, click.start, click.end), click.table)


@feature.click(controls.SetLanguage)
async def set_language(ctx: Context, click: controls.SetLanguage) -> None:
    await _set(ctx, click.page, language=language_named(click.language))


@feature.click(controls.SetStops)
async def set_stops(ctx: Context, click: controls.SetStops) -> None:
    await _set(ctx, click.page, stops=click.stops)


@feature.click(controls.SetSwitch)
async def set_switch(ctx: Context, click: controls.SetSwitch) -> None:
    await _set(ctx, click.page, **{click.switch: click.on})
