"""The messages that show a table, and what each one shows."""

from contextlib import suppress
from enum import StrEnum

from pydantic import BaseModel, ValidationError

from bot.store.database import Database
from renderers import Language

CHANNEL = 0
"""The recipient of what is not a DM."""


class Purpose(StrEnum):
    LOBBY = "lobby"
    BOARD = "board"
    INVITATION = "invitation"
    STANDINGS = "standings"
    HAND = "hand"
    CALL = "call"
    TROUBLE = "trouble"
    WATCH = "watch"


class Post(BaseModel):
    purpose: Purpose
    recipient: int = CHANNEL
    channel: int = 0
    message: int = 0
    """0 until it is first sent."""
    retired: bool = False
    """`message` must not be edited. A new one is due, and may have been sent unrecorded."""
    doubtful: bool = False
    """`message` may not show what is recorded: a job gave up on it, or a picture failed."""
    language: Language = "en"
    version: int = 0
    sends: int = 0
    sent_at: float = 0
    digest: str = ""
    pictures: list[str] = []
    mentioned: list[int] = []
    """The users whom it pinged."""
    turn: int = 0
    first_turn: int = 0
    """Where its story starts."""
    call: int = 0
    bulletin: int = 0
    """With `turn` and `call`: the table's counters when it was sent, to tell what is news."""
    no_pictures_until: float = 0
    no_names_until: float = 0

    def shows(self, channel: int, digest: str) -> bool:
        certain = not (self.retired or self.doubtful)
        return certain and bool(self.message) and (self.channel, self.digest) == (channel, digest)


class Posts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, table: int, recipient: int | None = None) -> dict[tuple[Purpose, int], Post]:
        posts, sql = {}, "SELECT document FROM posts WHERE table_id = ?"
        if recipient is None:
            rows = await self._database.read(sql, table)
        else:  # Without the sum, SQLite goes by the recipient, and reads every table's board.
            rows = await self._database.read(f"{sql} AND recipient + 0 = ?", table, recipient)
        for (document,) in rows:
            with suppress(ValidationError):  # What can't be read is simply posted again.
                post = Post.model_validate_json(document)
                posts[post.purpose, post.recipient] = post
        return posts

    async def save(self, table: int, post: Post) -> None:
        """Keep the record of the newest message, and for one message that of the newest version.

        A message that was sent late stands last in the channel even if it shows an old version.
        Recording it lets the next delivery see that it needs an edit.
        """
        await self._database.write(
            "INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (table_id, purpose, recipient)"
            " DO UPDATE SET message_id = excluded.message_id, version = excluded.version,"
            " document = excluded.document"
            " WHERE (posts.message_id, posts.version) <= (excluded.message_id, excluded.version)",
            *(table, post.purpose.value, post.recipient),
            *(post.message, post.version, post.model_dump_json()),
        )

    async def delete(self, table: int, post: Post) -> None:
        await self._database.write(
            "DELETE FROM posts WHERE table_id = ? AND purpose = ? AND recipient = ?",
            *(table, post.purpose.value, post.recipient),
        )
