"""Three tables that ask all they can of the bot, beside the crowd."""

import asyncio
from collections import Counter
from functools import partial
from itertools import cycle, product
from random import Random

from benchmarks.population import PRESENTERS, move_at_random, new_table
from bot.catalogue import games_of
from bot.controls import Animate
from bot.referee import Referee
from bot.store.store import Store
from bot.tables import lobby, watching
from bot.tables.player import Person
from bot.tables.table import Place, Table
from bot.tables.watching import MAX_WATCHERS
from tests.support.loopback import Discord, until

FINISHED_GAMES = 8
"""So many that the bot cannot keep all their animations, and must go on drawing."""
LONG_MOVES = ("移動" * 200, "drive " * 66, "あ" * 400, "a" * 6000)
LONG_MOVES_A_SECOND = 4
WATCHED_MOVE = 2.0
"""Seconds between moves at the watched table."""


class Neighbours:
    def __init__(self, discord: Discord, store: Store) -> None:
        self._discord, self._random = discord, Random(0)
        self._referee = Referee(store, games_of(PRESENTERS))
        self.done = Counter[str]()

    async def set_up(self) -> None:
        finished = []
        for game, _ in zip(cycle(PRESENTERS), range(FINISHED_GAMES), strict=False):
            table = await self._deal(game)
            while table.open:
                table = await self._move(table)
            finished.append(table)
        self._wishes = cycle(product(["en-US", "ja"], finished))
        self._typed_at, self._watched = await self._deal("iberia"), await self._deal("pompeii")
        for _ in range(MAX_WATCHERS):
            user = self._discord.user("Watcher").id
            await self._referee.store.users.change(user, lambda preferences: None)
            watch = partial(watching.watch, user=user, language="en")
            self._watched = (await self._referee.change(self._watched.id, watch)).table
        dms = {self._discord.users[user].dm for user in self._watched.watchers}

        async def count(request) -> None:
            self.done["boards sent to watchers"] += request.channel in dms

        self._discord.after.append(count)

    async def run(self) -> None:
        await asyncio.gather(self._be_watched(), self._animate(), self._type())

    async def _be_watched(self) -> None:
        while (await self._move(self._watched)).open:
            self.done["moves watched"] += 1
            await asyncio.sleep(WATCHED_MOVE)

    async def _animate(self) -> None:
        for locale, table in self._wishes:
            user, channel = self._player_and_channel(table)
            user.locale = locale
            click = await user.click(channel.last, str(Animate(table.id))).answer(600)
            if "⚠️" not in click.message.content:
                await until(partial(getattr, click.message, "attachments"), 600)
                self.done["animations"] += 1
            await asyncio.sleep(1)

    async def _type(self) -> None:
        user, channel = self._player_and_channel(self._typed_at)
        for text in cycle(LONG_MOVES):
            user.complete(channel, "play", move=text)
            await user.slash(channel, "play", move=text).answer(600)
            self.done["long moves"] += 1
            await asyncio.sleep(1 / LONG_MOVES_A_SECOND)

    def _player_and_channel(self, table: Table):
        person = next((p.person for p in table.players if p.wait), table.people[1])
        return self._discord.users[person.id], self._discord.channels[table.place.channel]

    async def _deal(self, game: str) -> Table:
        channel, users = self._discord.channel(), [self._discord.user(name) for name in "ABC"]
        place = Place(guild=channel.guild.id, channel=channel.id)
        people = [Person(id=user.id, name=user.name) for user in users]
        table = new_table(self._referee.games[game], place, people)
        await self._referee.open(table)
        start = partial(lobby.start, user=users[0].id, seed=self._random.getrandbits(64))
        return (await self._referee.change(table.id, start)).table

    async def _move(self, table: Table) -> Table:
        return (await self._referee.change(table.id, partial(move_at_random, self._random))).table
