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
    """There is no message that can be edited, and a new one may have been sent."""
    language: Language = "en"
    version: int = 0
    sends: int = 0
    sent_at: float = 0
    digest: str = ""
    pictures: list[str] = []
    turn: int = 0
    first_turn: int = 0
    """Where its story starts."""
    call: int = 0
    bulletin: int = 0
    no_pictures_until: float = 0
    no_names_until: float = 0


class Posts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, table: int) -> dict[tuple[Purpose, int], Post]:
        posts = {}
        rows = await self._database.read("SELECT document FROM posts WHERE table_id = ?", table)
        for (document,) in rows:
            with suppress(ValidationError):  # What can't be read is simply posted again.
                post = Post.model_validate_json(document)
                posts[post.purpose, post.recipient] = post
        return posts

    async def save(self, table: int, post: Post) -> None:
        """The record follows the newest message, and then the newest version.

        So a late edit is never recorded over a newer one, while a message that was sent late, and
        now stands last, is known to be behind.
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
