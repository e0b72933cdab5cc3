"""Whether a table can stand here, and opening a thread for one."""

from contextlib import suppress

import discord

from bot.discord_io import errors, threads
from bot.discord_io.permissions import invite_link, is_vocal, lacking, needed, words
from bot.tables.match import deny
from bot.tables.preferences import ServerPreferences
from bot.tables.table import Place
from engines import BadSetup, Phrase, Refusal

Interaction = discord.Interaction[discord.Client]


async def check_here(interaction: Interaction) -> None:
    """Raises `Refusal`, with the cure, unless the bot could post a board in this channel."""
    if not interaction.guild_id:  # A game in a DM needs only its private replies.
        return
    channel, granted = interaction.channel, interaction.app_permissions
    await _check_access(interaction)
    wanted = needed(in_thread=isinstance(channel, discord.Thread), vocal=is_vocal(channel))
    if missing := lacking(granted, wanted):
        deny("permissions", names=words(missing))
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
        return here if isinstance(here, discord.TextChannel) else _if_may_post(here, member)
    forums = map(guild.get_channel, server.channels) if guild else ()
    return next(filter(None, (_if_may_post(forum, member) for forum in forums)), None)


def _if_may_post(forum: object, member: object) -> discord.ForumChannel | None:
    """The bot opens no post for someone who could not open one themselves."""
    if not (isinstance(forum, discord.ForumChannel) and isinstance(member, discord.Member)):
        return None
    theirs = forum.permissions_for(member)
    return forum if theirs.send_messages and theirs.send_messages_in_threads else None


def lacking_for_threads(interaction: Interaction, parent: threads.Parent) -> tuple[str, ...]:
    """The permissions' words."""
    forum, granted = isinstance(parent, discord.ForumChannel), interaction.app_permissions
    if forum:  # No command can be given in one, so no interaction tells what the bot may do there.
        granted = discord.abc.GuildChannel.permissions_for(parent, parent.guild.me)
    return words(
        lacking(granted, needed(in_thread=True, new_thread=True, forum=forum)), forum=forum
    )


async def check_threads(interaction: Interaction, parent: threads.Parent) -> None:
    await _check_access(interaction)
    if missing := lacking_for_threads(interaction, parent):
        deny("permissions-in", names=missing, channel=parent.mention)


async def open_thread(parent: threads.Parent, names: list[str], opening: str, *tags: str) -> Place:
    """It takes the first of `names` that the server's AutoMod lets through."""
    for name in names:
        try:
            thread = await threads.open_thread(parent, name, opening, *tags)
        except discord.HTTPException as error:
            if error.code == errors.TAG_NEEDED:
                deny("no-tag", channel=parent.mention)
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
        if known and not interaction.app_permissions.view_channel:  # No mention would help.
            deny("permissions", names=words(["view_channel"]))
        if known:
            deny("private-thread", bot=known.me.mention)
        link = invite_link(interaction.application_id)
        raise BadSetup(Phrase("deny-not-added", link=link)) from None
