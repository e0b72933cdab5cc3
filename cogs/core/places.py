"""Channels and threads: where an interaction comes from, and what its user may do there."""

import discord

from bot.tables.match import deny
from bot.tables.table import Place


def place_of(interaction: discord.Interaction[discord.Client]) -> Place:
    channel = interaction.channel
    if interaction.guild_id is None or channel is None:
        deny("not-in-server")
    if isinstance(channel, discord.Thread):
        details = {"parent": channel.parent_id, "private": channel.is_private()}
        return Place.model_validate(
            {"guild": interaction.guild_id, "channel": channel.id, **details}
        )
    return Place(guild=interaction.guild_id, channel=channel.id)


def place_or_dm(interaction: discord.Interaction[discord.Client]) -> Place:
    if interaction.guild_id is None and interaction.channel_id:
        return Place(guild=0, channel=interaction.channel_id)
    return place_of(interaction)


def may_post(interaction: discord.Interaction[discord.Client]) -> bool:
    """Whether the user could write here themselves. In a DM there is nobody else to show."""
    permissions = interaction.permissions
    if isinstance(interaction.channel, discord.Thread):
        return permissions.send_messages_in_threads
    return bool(interaction.guild_id) and permissions.send_messages


def granted_in(
    interaction: discord.Interaction[discord.Client], place: Place
) -> discord.Permissions:
    """The bot's, in a place of this server. An interaction tells only of its own channel."""
    if interaction.channel_id == place.channel:
        return interaction.app_permissions
    guild = interaction.guild
    if channel := guild and guild.get_channel(place.parent or place.channel):
        # A text channel's own method would drop some for lack of Send Messages, even in a thread.
        return discord.abc.GuildChannel.permissions_for(channel, channel.guild.me)
    return discord.Permissions.none()


def visible(interaction: discord.Interaction[discord.Client], place: Place) -> bool:
    """Whether the user can see a place in this server. Private threads count as hidden."""
    guild, member = interaction.guild, interaction.user
    channel = guild.get_channel(place.parent or place.channel) if guild else None
    if place.private or channel is None or not isinstance(member, discord.Member):
        return False
    return channel.permissions_for(member).view_channel


def visible_channels(
    interaction: discord.Interaction[discord.Client],
) -> list[discord.abc.GuildChannel]:
    guild, member = interaction.guild, interaction.user
    if not (guild and isinstance(member, discord.Member)):
        return []
    return [each for each in guild.channels if each.permissions_for(member).view_channel]


def manages(interaction: discord.Interaction[discord.Client], place: Place, *, gone: bool) -> bool:
    guild, member = interaction.guild, interaction.user
    if interaction.guild_id != place.guild:
        return False
    channel = guild.get_channel(place.parent or place.channel) if guild else None
    if interaction.channel_id == place.channel or (gone and channel is None):
        permissions = interaction.permissions
    elif channel and isinstance(member, discord.Member):
        permissions = channel.permissions_for(member)
        if place.private and not permissions.manage_threads:
            return False
    else:
        return False
    return permissions.manage_channels or (bool(place.parent) and permissions.manage_threads)
