"""`/server`: a server's defaults, the channels that it keeps games to, and a check of this one."""

import discord
from discord import app_commands

from bot import controls
from bot.discord_io.permissions import may_ping
from bot.screens.server import Channel, server_screen
from bot.tables.match import deny
from bot.tables.pace import PACES
from bot.tables.preferences import ServerPreferences
from cogs.core import hosting, places
from cogs.core.commands import choices, language_named
from cogs.core.context import Context, refusal_line
from cogs.core.routing import Feature
from renderers import LANGUAGES

feature = Feature()


def _require_manager(ctx: Context) -> None:
    # Discord only hides the command by default; a server can show it to anyone.
    if not ctx.interaction.permissions.manage_guild:
        deny("not-manager")


@feature.command("server")
@app_commands.default_permissions(manage_guild=True)
@app_commands.choices(
    language=choices("language", ("auto", *LANGUAGES)), pace=choices("pace", PACES)
)
async def server(
    ctx: Context, language: str | None = None, pace: str | None = None, threads: bool | None = None
) -> None:
    _require_manager(ctx)
    changes: dict[str, object] = {}
    if language:
        changes["language"] = language_named(language)
    if pace in PACES:
        changes["pace"] = pace
    if threads is not None:
        changes["threads"] = threads
    await _show(ctx, await ctx.change_server(lambda own: own.update(**changes)))


@feature.click(controls.AllowChannel)
async def allow_channel(ctx: Context, click: controls.AllowChannel) -> None:
    _require_manager(ctx)
    if click.on and click.channel not in {channel.id for channel in _channels(ctx)}:
        deny("stale")
    await _show(ctx, await ctx.change_server(lambda own: own.allow(click.channel, on=click.on)))


@feature.click(controls.AllowEverywhere)
async def allow_everywhere(ctx: Context, _: controls.AllowEverywhere) -> None:
    _require_manager(ctx)
    await _show(ctx, await ctx.change_server(lambda own: own.channels.clear()))


@feature.click(controls.SetRole)
async def set_role(ctx: Context, click: controls.SetRole) -> None:
    _require_manager(ctx)
    guild, number = ctx.interaction.guild, next(iter(click.roles), None)
    if number is not None:
        role = (guild.get_role(number) if guild else None) or deny("stale")
        if role.is_default():
            deny("role-everyone")
        # Or else the bot would ping for a manager what Discord doesn't let them ping.
        if not may_ping(role, ctx.interaction.permissions):
            deny("role-unmentionable")
    await _show(ctx, await ctx.change_server(lambda own: own.update(role=number)))


@feature.click(controls.SetStandingsChannel)
async def set_standings_channel(ctx: Context, click: controls.SetStandingsChannel) -> None:
    _require_manager(ctx)
    if click.channel not in {None, *(each.id for each in _channels(ctx) if each.postable)}:
        deny("stale")
    await _show(
        ctx, await ctx.change_server(lambda own: own.update(standings_channel=click.channel))
    )


@feature.click(controls.DoctorTest)
async def left_by_the_doctor(ctx: Context, _: controls.DoctorTest) -> None:
    await ctx.say("reply-test-over")


def _channels(ctx: Context) -> list[Channel]:
    """Those that the user can see, and that could hold a game."""
    place = places.place_of(ctx.interaction)
    here = place.parent or place.channel
    return [
        Channel(
            each.id,
            each.name,
            each.id == here,
            isinstance(each, discord.ForumChannel),
            _postable(each),
        )
        for each in sorted(places.visible_channels(ctx.interaction), key=lambda each: each.position)
        if each.id == here or isinstance(each, discord.TextChannel | discord.ForumChannel)
        # Discord hides even the name of one that the bot can't see.
        if each.id == here or each.permissions_for(each.guild.me).view_channel
    ]


def _postable(channel: discord.abc.GuildChannel) -> bool:
    granted = channel.permissions_for(channel.guild.me)
    return (
        isinstance(channel, discord.TextChannel) and granted.view_channel and granted.send_messages
    )


async def _show(ctx: Context, preferences: ServerPreferences) -> None:
    interaction, voice = ctx.interaction, ctx.voice
    obstacle = await hosting.obstacle_here(interaction)
    checks = [refusal_line(voice, obstacle) if obstacle else voice("server-permitted")]
    parent = hosting.thread_parent(interaction, preferences)
    if parent and not obstacle and (missing := hosting.lacking_for_threads(interaction, parent)):
        names = voice.listing(map(voice.name, missing))
        checks.append(voice("server-no-threads", names=names, channel=parent.mention))
    role = interaction.guild.get_role(preferences.role or 0) if interaction.guild else None
    if role and not may_ping(role, interaction.app_permissions):
        checks.append(f"⚠️ {voice('deny-role-unmentionable')}")
    await ctx.show(server_screen(voice, preferences, _channels(ctx), checks))
