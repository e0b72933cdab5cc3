"""What the bot needs in a channel."""

_EVERYWHERE = ("view_channel", "embed_links", "attach_files", "read_message_history")


def needed(*, in_thread: bool, new_thread: bool = False) -> list[str]:
    sending = "send_messages_in_threads" if in_thread or new_thread else "send_messages"
    return [*_EVERYWHERE, sending, *["create_public_threads"] * new_thread]


INVITED_WITH = {*needed(in_thread=False), *needed(in_thread=True, new_thread=True)}
