"""`/server`: a server's defaults, the channels that it keeps games to, and a check of this one."""

import discord
from discord import app_commands

from bot import controls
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


@feature.click(controls.DoctorTest)
async def left_by_the_doctor(ctx: Context, _: controls.DoctorTest) -> None:
    await ctx.say("reply-test-over")


def _channels(ctx: Context) -> list[Channel]:
    """Those that the user can see, and that could hold a game."""
    guild, member = ctx.interaction.guild, ctx.interaction.user
    place = places.place_of(ctx.interaction)
    if not (guild and isinstance(member, discord.Member)):
        return []
    here = place.parent or place.channel
    return [
        Channel(each.id, each.name, each.id == here, isinstance(each, discord.ForumChannel))
        for each in sorted(guild.channels, key=lambda each: each.position)
        if each.id == here or isinstance(each, discord.TextChannel | discord.ForumChannel)
        if each.permissions_for(member).view_channel
    ]


async def _show(ctx: Context, preferences: ServerPreferences) -> None:
    interaction, voice = ctx.interaction, ctx.voice
    obstacle = await hosting.obstacle_here(interaction)
    checks = [refusal_line(voice, obstacle) if obstacle else voice("server-permitted")]
    parent = hosting.thread_parent(interaction, preferences)
    if parent and not obstacle and (missing := hosting.lacking_for_threads(interaction, parent)):
        names = voice.listing(map(voice.name, hosting.permission_words(missing)))
        checks.append(voice("server-no-threads", names=names, channel=parent.mention))
    await ctx.show(server_screen(voice, preferences, _channels(ctx), checks))
