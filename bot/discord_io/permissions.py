"""What the bot needs in a channel, and the link that asks for it."""

import discord

_EVERYWHERE = ("view_channel", "embed_links", "attach_files", "read_message_history")


def needed(
    *, in_thread: bool, new_thread: bool = False, forum: bool = False, vocal: bool = False
) -> list[str]:
    """A new thread in a `forum` is a post, which takes the permission to send there.

    The chat of a `vocal` channel is closed to those who may not connect to it.
    """
    sending = "send_messages_in_threads" if in_thread or new_thread else "send_messages"
    opening = "send_messages" if forum else "create_public_threads"
    return [*_EVERYWHERE, sending, *[opening] * new_thread, *["connect"] * vocal]


def is_vocal(channel: object) -> bool:
    return isinstance(channel, discord.VoiceChannel | discord.StageChannel)


def words(names: list[str], *, forum: bool = False) -> tuple[str, ...]:
    """The words that name them as a channel's settings do."""
    renamed = {"send_messages": "create_posts"} if forum else {}
    return tuple(f"permission-{renamed.get(name, name)}" for name in names)


def lacking(granted: discord.Permissions, names: list[str]) -> list[str]:
    return [name for name in names if not getattr(granted, name)]


def may_ping(role: discord.Role, granted: discord.Permissions) -> bool:
    """If not, Discord sends the message all the same, and nobody is notified."""
    return role.mentionable or granted.mention_everyone


INVITED_WITH = discord.Permissions(
    **dict.fromkeys([*needed(in_thread=False), *needed(in_thread=True, new_thread=True)], True)
)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=INVITED_WITH)
