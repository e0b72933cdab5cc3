"""Whether a table can stand here, and opening a thread for one."""

from contextlib import suppress

import discord

from bot.discord_io import errors, threads
from bot.discord_io.permissions import invite_link, lacking, needed
from bot.tables.match import deny
from bot.tables.preferences import ServerPreferences
from bot.tables.table import Place
from engines import BadSetup, Phrase, Refusal

Interaction = discord.Interaction[discord.Client]


async def check_here(interaction: Interaction) -> None:
    """Raises `Refusal`, with the cure, unless the bot could post a board in this channel."""
    await _check_access(interaction)
    channel, granted = interaction.channel, interaction.app_permissions
    _require(granted, needed(in_thread=isinstance(channel, discord.Thread)))
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        deny("locked")


async def obstacle_here(interaction: Interaction) -> Refusal | None:
    try:
        await check_here(interaction)
    except Refusal as refusal:
        return refusal
    return None


def check_allowed(server: ServerPreferences, place: Place) -> None:
    if not server.allows(place):
        deny("other-channels", channels=tuple(f"<#{channel}>" for channel in server.channels))


def thread_parent(interaction: Interaction, server: ServerPreferences) -> threads.Parent | None:
    """Where a new thread would go: here, or else in a forum that the server keeps games to."""
    channel, guild, member = interaction.channel, interaction.guild, interaction.user
    here = channel.parent if isinstance(channel, discord.Thread) else channel
    if not server.channels or (here and here.id in server.channels):
        return here if isinstance(here, threads.Parent) else None
    for forum in map(guild.get_channel, server.channels) if guild else ():
        if isinstance(forum, discord.ForumChannel) and isinstance(member, discord.Member):
            theirs = forum.permissions_for(member)
            if theirs.view_channel and theirs.send_messages_in_threads:
                return forum
    return None


def lacking_for_threads(interaction: Interaction, parent: threads.Parent) -> list[str]:
    forum = isinstance(parent, discord.ForumChannel)
    # No command can be given in a forum itself, so no interaction tells what the bot may do there.
    granted = parent.permissions_for(parent.guild.me) if forum else interaction.app_permissions
    return lacking(granted, needed(in_thread=True, new_thread=True, forum=forum))


async def check_threads(interaction: Interaction, parent: threads.Parent) -> None:
    await _check_access(interaction)
    if missing := lacking_for_threads(interaction, parent):
        deny("permissions-in", names=permission_words(missing), channel=parent.mention)


async def open_thread(parent: threads.Parent, names: list[str], opening: str, *tags: str) -> Place:
    """It takes the first of `names` that the server's AutoMod lets through."""
    for name in names:
        try:
            thread = await threads.open_thread(parent, name, opening, *tags)
        except discord.HTTPException as error:
            if error.code != errors.TITLE_BLOCKED:
                break
        else:
            return Place(guild=parent.guild.id, channel=thread.id, parent=parent.id)
    return deny("no-threads")


async def add_to_thread(interaction: Interaction, place: Place) -> None:
    """That puts it in the user's list of channels. Failing this, their first ping does."""
    if place.parent:
        with suppress(discord.HTTPException):
            await interaction.client.http.add_user_to_thread(place.channel, interaction.user.id)


def permission_words(names: list[str]) -> tuple[str, ...]:
    return tuple(f"permission-{name}" for name in names)


def _require(granted: discord.Permissions, names: list[str]) -> None:
    if missing := lacking(granted, names):
        deny("permissions", names=permission_words(missing))


async def _check_access(interaction: Interaction) -> None:
    """Commands reach the bot, with permissions to show, even from where it has no access."""
    client, channel = interaction.client, interaction.channel
    known = client.get_guild(interaction.guild_id or 0)
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if known and not private:
        return
    try:
        await client.http.get_channel(interaction.channel_id or 0)
    except (discord.Forbidden, discord.NotFound):
        if known:
            deny("private-thread", bot=known.me.mention)
        link = invite_link(interaction.application_id)
        raise BadSetup(Phrase("deny-not-added", link=link)) from None
