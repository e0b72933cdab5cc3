"""Friends at one table of a bot that is a real process."""

import json
import time
from contextlib import asynccontextmanager

from bot.catalogue import all_presenters, games_of
from bot.controls import encode, parse
from bot.referee import Referee
from bot.store.store import open_store
from bot.tables import holders, order
from tests.support.loopback import until

OPENING = {
    "seats": {
        "1": {"role": "scientist", "hand": ["lima", "osaka"]},
        "2": {"role": "medic", "hand": ["khartoum"]},
    },
    "cubes": {"paris": {"blue": 1}},
    "player_deck": ["essen", "milan", "cairo", "delhi", "..."],
    "infection_deck": ["tehran", "riyadh", "karachi", "baghdad", "..."],
}
"""Alice is to move. No epidemic comes for two turns, and no card of theirs is ever infected."""
SECRETS = ("Lima", "Osaka", "Khartoum")


class Party:
    def __init__(self, bot, names=("Alice", "Bob")):
        self.bot, self.discord = bot, bot.discord
        self.channel = self.discord.channel()
        self.alice, self.bob = map(self.discord.user, names)
        self.table = None

    @property
    def board(self):
        return self.channel.showing("hand")

    def hand(self, user):
        """The one message that holds a user's hand."""
        [message] = [each for each in user.dm.messages.values() if each.content.startswith("🃏")]
        return message

    def requests(self, *channels):
        return [each for each in self.discord.requests if each.channel in channels]

    def public(self):
        """All that was ever written where a spectator could read it."""
        writes = [r for r in self.discord.requests if r.message and r.message.reader is None]
        return json.dumps([r.body for r in writes if r.message.channel is self.channel])

    def moves(self):
        sql = "SELECT moves FROM entries WHERE table_id = ? ORDER BY version"
        moves = [move for (row,) in self.bot.sql(sql, self.table) for move in json.loads(row)]
        return [move for move in moves if not move.endswith("continue")]

    async def gather(self, game="pandemic", **options):
        await self.alice.slash(self.channel, f"new {game}", **options).answer()
        lobby = await until(lambda: self.channel.showing("join"))
        self.table = parse(lobby.controls("join")[0]).table
        await self.bob.tap(lobby, "join").answer()
        async with self.referee() as referee:  # Alice sits first, whatever the lots said.
            mark = holders.mark((await referee.read(self.table)).table, self.alice.id)
            await referee.change(self.table, lambda m: order.move_up(m, self.alice.id, mark))
        return lobby

    async def begin(self, pace="daily", **position):
        """Pandemic with secret hands, at a known position."""
        lobby = await self.gather(epidemics=5, pace=pace)
        await self.alice.tap(lobby, "start").acknowledgement()
        await until(self._dealt)
        await self.settle()

        def load(match):
            table = match.table
            match.current = match.game.begin(2, table.options, 0, OPENING | position).state
            table.step = 0  # Makes the save write an entry, as it does for the deal.

        async with self.referee() as referee:
            await referee.change(self.table, load)
        await self.settle()
        return self

    async def match(self):
        async with self.referee() as referee:
            return await referee.read(self.table)

    async def settle(self):
        """Wait until the bot has nothing more to deliver."""
        await until(lambda: not self.bot.undelivered(self.table))

    async def panel(self, user):
        return (await user.tap(self.board, "play").answer()).message

    async def type(self, user, move):
        """Play a typed move, and wait for all that follows from it."""
        answer = await user.slash(self.channel, "play", move=move).answer()
        await self.settle()
        return answer.message

    def upset(self, name, seconds):
        """See `rigged.py`."""
        draft = self.bot.directory / "draft"
        draft.write_text(str(seconds))
        draft.replace(self.bot.directory / name)

    def skip_time(self, seconds):
        self.upset("ahead", self._ahead() + seconds)

    def now(self):
        return time.time() + self._ahead()

    def _ahead(self):
        file = self.bot.directory / "ahead"
        return float(file.read_text()) if file.exists() else 0

    def _dealt(self):
        return self.bot.sql("SELECT 1 FROM entries WHERE table_id = ?", self.table)

    @asynccontextmanager
    async def referee(self):
        async with open_store(self.bot.settings["DATABASE_URL"]) as store:
            games = games_of(all_presenters())
            yield Referee(store, games, self.now)


def button(message, move):
    """The control that makes a move."""
    [control] = [c for c in message.controls("move") if c.endswith(f":{encode(move.split())}")]
    return control
