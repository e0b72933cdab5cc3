"""What the channel's messages and the DMs share, for one version of one table."""

from collections.abc import Hashable, Mapping, MutableMapping
from dataclasses import dataclass
from typing import Any

import discord

from bot.discord_io.sender import Sender
from bot.endings import final_message
from bot.referee import Referee
from bot.screens.board import board_screen
from bot.screens.scene import Scene
from bot.screens.screen import Screen
from bot.store.posts import CHANNEL, Post, Purpose
from bot.tables.match import Match
from bot.tables.recap import TURNS, recap_start
from engines.core.moves import Seat
from renderers import Language, Presenter


@dataclass(frozen=True)
class Delivery:
    client: discord.Client
    referee: Referee
    presenter: Presenter[Any]
    sender: Sender
    match: Match
    posts: Mapping[tuple[Purpose, int], Post]
    """Those of the job's recipient, or all if it has none."""
    watched: MutableMapping[Hashable, Screen]
    """The screens lately made for watchers, of any table."""

    def post(self, purpose: Purpose, recipient: int = CHANNEL) -> Post:
        return self.posts.get((purpose, recipient)) or Post(purpose=purpose, recipient=recipient)

    def settled(self, post: Post) -> bool:
        """Whether a message has shown its game ended or shelved. It is never sent again."""
        table = self.match.table
        shown = post.message and post.version >= table.left_channel_in
        return bool(shown) and not table.holds_channel

    def scene(self, language: Language, seat: Seat | None = None, *, named: bool = True) -> Scene:
        return Scene(self.match, self.presenter, language, seat, named=named)

    async def public_screen(
        self, language: Language, first_turn: int, pictures: bool, names: bool, most: int = TURNS
    ) -> Screen:
        """The board, or the final message once the game is over."""
        scene, table = self.scene(language, named=names), self.match.table
        if not table.open:
            tables, start = self.referee.store.tables, recap_start(table, first_turn, most)
            return await final_message(tables, scene, first_turn=start, pictures=pictures)
        recap = await self.referee.recap(self.match, first_turn, most)
        return board_screen(scene, recap, pictures=pictures)
