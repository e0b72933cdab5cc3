"""The people in one channel, who play one game after another by what their screens show."""

import asyncio
import time
from collections import deque

from tests.support.loopback import until

LOOKS = ("hand", "board", "log", "show", "watch", "rules")
PLAYS = ("move", "move", "trip", "always", "browse", "pass")
PATIENCE = 6


class Party:
    def __init__(self, bot, ledger, game, kind, random):
        """`kind` varies the table's size, language, pace and place."""
        self._bot, self._ledger, self._random, self._kind = bot, ledger, random, kind
        discord = bot.discord
        self.game = game
        outer = discord.channel(random.choice([*discord.guilds.values()]))
        self.channel = discord.channel(parent=outer) if kind % 3 == 1 else outer
        locales = ("en-US", "ja", "en-US")[: 2 + kind % 2]
        self.players = [discord.user(f"Player {'ABC'[n]}", each) for n, each in enumerate(locales)]
        self.spectator = discord.user("Spectator")
        ledger.people[self.channel.id] = [*self.players, self.spectator]
        self._panels = {}
        self._seen = deque(maxlen=60)
        """(message, control) of what was clicked or could have been, for clicking later."""
        self._player = self.players[0]

    async def run(self):
        while True:
            await asyncio.sleep(self._random.uniform(0, 0.3))
            if not self._bot.discord.gateway.connected and self._random.random() < 0.9:
                continue
            latest = next(reversed(self._ledger.sent[self.channel.id].values()), None)
            if latest is None or latest.controls("rematch"):
                await self._open()
            elif latest.controls("join"):
                await self._gather(latest)
            elif latest.controls("play"):
                await self._play(latest)

    async def reopen_dms(self):
        for user in (each for each in self.players if each.id in self._ledger.shut_out):
            user.dms_open = True
            settings = (await user.slash(self.channel, "settings").answer()).message
            earlier = self._versions()
            await user.click(settings, "set:all:dms:true").answer()
            await self._wait(lambda earlier=earlier: self._versions() != earlier or not earlier)

    def _versions(self):
        sql = "SELECT version FROM tables WHERE channel_id = ? AND open = 1"
        return self._bot.sql(sql, self.channel.id)

    def _awaited(self):
        sql = "SELECT 1 FROM members WHERE user_id = ? AND playing = 1 AND awaited = 1"
        return [user for user in self.players if self._bot.sql(sql, user.id)]

    async def _open(self):
        options = {
            "language": "ja" if self._kind % 3 == 2 else "en",
            "pace": "live" if self._kind % 4 == 3 else "daily",
        }
        if self.game in ("pandemic", "iberia"):
            options["epidemics"] = 5  # At 4, hands are open.
        self._panels.clear()
        await self._answers(self.players[0].slash(self.channel, f"new {self.game}", **options))
        await asyncio.sleep(0.5)

    async def _gather(self, lobby):
        first, *others = self.players
        joins = [user.tap(lobby, "join") for user in others]
        await self._answers(*joins)
        if not (all(join.message for join in joins) and lobby.controls("start")):
            return
        if self._kind % 4 == 2 and not lobby.controls("remove"):
            await self._wait(first.tap(lobby, "add").acknowledged.is_set)
        if lobby.controls("start"):
            await self._wait(first.tap(lobby, "start").acknowledged.is_set)

    async def _play(self, board):
        random, user = self._random, self._player
        panel = self._panels.get(user)
        offered = [each for action in PLAYS for each in panel.controls(action)] if panel else []
        offered += panel.picks(random) * 3 if panel else []
        if not offered:
            user = self._player = random.choice(self._awaited() * 8 + self.players)
            hand, panel = user.dm.showing("play"), None
            main = user.tap(hand if hand and random.random() < 0.3 else board, "play")
        elif panel.controls("undo") and random.random() < 0.08:
            main = self._click(user, panel, panel.controls("undo")[0])
        else:
            control = random.choice(offered)
            main = self._click(user, panel, control)
            self._seen += [(panel, control), (panel, random.choice(offered))]
            if random.random() < 0.25:  # A double click, or a change of mind.
                self._click(user, panel, random.choice([control, random.choice(offered)]))
        self._seen += [(board, control) for control in board.controls("move")]
        if random.random() < 0.3:
            self._fidget(board)
        await self._answers(main)
        self._panels[user] = main.message or panel
        # Most holders of an event let the others get on with it.
        if main.message and main.message.controls("refresh") and random.random() < 0.8:
            self._panels[user] = None

    def _fidget(self, board):
        """Meanwhile, anyone clicks anything that they could still have on a screen."""
        random = self._random
        user = random.choice([*self.players, self.spectator])
        if self._seen and random.random() < 0.7:
            message, control = random.choice(self._seen)
            # Now and then the wrong person, as a modified client could.
            if message.reader and random.random() < 0.9:
                self._click(message.reader, message, control)
            elif not message.channel.recipient:
                self._click(user, board, control)
        else:
            user.click(board, board.controls("play")[0].replace("play", random.choice(LOOKS)))

    def _click(self, user, message, control):
        assert message.reader in (None, user), "nobody can tap what only another can see"
        interaction = user.click(message, control)
        self._ledger.expect(interaction, control)
        return interaction

    async def _answers(self, *interactions):
        await self._wait(lambda: all(each.answered.is_set() for each in interactions))

    async def _wait(self, condition):
        """Give up after a while, or once the session that was asked has gone."""
        logins = self._bot.discord.gateway.identifies
        count, deadline = len(logins), time.monotonic() + PATIENCE
        await until(lambda: condition() or len(logins) > count or time.monotonic() > deadline)
