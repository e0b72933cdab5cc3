"""Opening a thread or a forum's post, each in the way that its kind of channel demands."""

from typing import Final, TypeAlias

import discord

Parent: TypeAlias = discord.TextChannel | discord.ForumChannel
"""A channel that can hold threads. An announcement channel is a text channel."""

_LONGEST_ARCHIVE_TIME: Final = 10080


async def open_thread(parent: Parent, name: str, opening: str, *topics: str) -> discord.Thread:
    """A forum's post begins with `opening`, and takes a tag that is named as one of `topics`."""
    if isinstance(parent, discord.ForumChannel):
        post = await parent.create_thread(
            name=name,
            content=opening,
            applied_tags=_tags(parent, topics),
            auto_archive_duration=_LONGEST_ARCHIVE_TIME,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        return post.thread
    kinds = discord.ChannelType
    return await parent.create_thread(
        name=name,
        type=kinds.news_thread if parent.is_news() else kinds.public_thread,
        auto_archive_duration=_LONGEST_ARCHIVE_TIME,
    )


def _tags(forum: discord.ForumChannel, topics: tuple[str, ...]) -> list[discord.ForumTag]:
    usable = [tag for tag in forum.available_tags if not tag.moderated]
    named = [tag for tag in usable if tag.name.casefold() in map(str.casefold, topics)]
    return (named or usable * forum.flags.require_tag)[:1]
