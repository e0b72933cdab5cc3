"""Whether someone may see a table's channel."""

import discord

from bot.tables.table import Place


async def may_see(client: discord.Client, place: Place, user: int) -> bool:
    """Asks Discord for the member each time: without a privileged intent, none is kept current."""
    try:
        guild = client.get_guild(place.guild)
        if guild is None or guild.unavailable:  # Until it has loaded, it has no roles.
            guild = await client.fetch_guild(place.guild)
        member = await guild.fetch_member(user)
        outer = place.parent or place.channel
        channel = guild.get_channel(outer) or await guild.fetch_channel(outer)
        permissions = channel.permissions_for(member)
        if place.private and permissions.view_channel and not permissions.manage_threads:
            thread = guild.get_thread(place.channel) or await guild.fetch_channel(place.channel)
            return isinstance(thread, discord.Thread) and bool(await thread.fetch_member(user))
    except (discord.NotFound, discord.Forbidden):
        return False
    return permissions.view_channel
