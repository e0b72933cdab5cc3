"""The one path by which a table changes: load it, change it, save it in one transaction."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from bot.store.database import Duplicate
from bot.store.jobs import JobKey, JobKind
from bot.store.store import Store
from bot.store.tables import Change, Conflict, Corrupt, members
from bot.tables import branching, challenges, clocks, holders, lobby, play, seating
from bot.tables.listing import listing
from bot.tables.loading import load
from bot.tables.match import Match, deny
from bot.tables.outcome import Outcome, enact
from bot.tables.player import Person
from bot.tables.recap import TURNS, Recap, recap_start
from bot.tables.retracing import Ply
from bot.tables.table import Table
from engines import Game, Json, Phrase, Refusal
from renderers import Language

Clock: TypeAlias = Callable[[], float]

MAX_OPEN_TABLES = 200
MAX_IN_DMS = 10
_ATTEMPTS = 20


def fresh_seed() -> int:
    return secrets.randbits(128)


def _from_its_seed(match: Match) -> None:
    lobby.deal(match, match.table.seed)


class Referee:
    def __init__(
        self,
        store: Store,
        games: Mapping[str, Game[Any]],
        clock: Clock = time.time,
        seeds: Callable[[], int] = fresh_seed,
    ) -> None:
        self.store = store
        self.games = games
        self.clock = clock
        self.seeds = seeds
        self.on_due: Callable[[JobKey], None] = lambda key: None
        """Told of each job that a save has made due, so that it need not wait for a tick."""
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._seating: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def read(self, table_id: int, visitor: int | None = None) -> Match:
        """Raises `Refusal` if there is no such table, and `Corrupt`."""
        table, entry = await self.store.tables.load(table_id) or deny("no-such-table")
        if table.game not in self.games:
            raise Corrupt(table_id)
        preferences = await self.store.users.at_table(table_id, visitor)
        try:
            match = load(table, entry, self.games[table.game], self.clock(), preferences)
        except Refusal:
            raise Corrupt(table_id) from None
        if table.step and table.holds_channel:
            outages = await self.store.uptime.outages(table.place.guild, table.clocks_checked)
            clocks.excuse(match, outages)
        return match

    async def recap(self, match: Match, first_turn: int, most: int = TURNS) -> Recap:
        first_turn = recap_start(match.table, first_turn, most)
        entries = await self.store.tables.entries(match.table, first_turn, positions=False)
        return Recap.of(match, entries, first_turn)

    async def open(self, table: Table) -> Match:
        table.computer_seed = self.seeds()
        table.pinged = [holders.mark_of(table, each) for each in table.invited]
        match = Match(table, self.games[table.game], self.clock())
        async with self.room_for(*table.persons):
            await self._check_room_in_dms(table)
            try:
                await self._save(match, enact(match, lambda match: None))
            except Duplicate:
                deny("channel-busy")
        return match

    async def _check_room_in_dms(self, table: Table) -> None:
        for user in () if table.place.guild else table.persons:
            if await self.store.tables.count_in_dms(user) >= MAX_IN_DMS:
                deny("too-many-in-dms", count=MAX_IN_DMS)

    async def branch(self, table: Table, ply: Ply) -> Match:
        """Open a table that goes on from just before a move of another."""
        table.computer_seed = self.seeds()
        async with self.room_for(*table.persons):
            await self._check_room_in_dms(table)
            match = await self._deal(table, lambda m: branching.deal(m, ply, self.seeds()))
        return await self.change(match.table.id, lambda match: None)

    async def try_challenge(
        self, game: Game[Any], guild: int, language: Language, options: Json, person: Person
    ) -> Match:
        """Begin a person's one try at this week's deal, which is made for the first to ask."""
        now = self.clock()
        deal = (guild, challenges.week_of(now), game.id)
        async with self.room_for(person.id):
            if not await self.store.tries.par(*deal):
                seeds = (self.seeds(), self.seeds())
                with suppress(Duplicate):  # Someone else has just made it.
                    await self._deal(
                        challenges.par_table(game, guild, language, options, now, seeds)
                    )
            par = await self.read(await self.store.tries.par(*deal) or deny("no-such-table"))
            try:
                return await self._deal(challenges.try_table(par, person))
            except Duplicate:
                deny("challenge-once")

    async def _deal(self, table: Table, deal: Callable[[Match], None] = _from_its_seed) -> Match:
        """A table that has no lobby."""
        preferences = {user: await self.store.users.get(user) for user in table.persons}
        match = Match(table, self.games[table.game], self.clock(), preferences)
        await self._save(match, enact(match, deal))
        return match

    @asynccontextmanager
    async def room_for(self, *users: int) -> AsyncIterator[None]:
        """Check the limit on each user's open tables, and hold off their other seatings.

        Seat them inside the block, so that two clicks at once cannot both pass the check.
        """
        async with AsyncExitStack() as held:
            for user in sorted(users):
                await held.enter_async_context(self._seating.setdefault(user, asyncio.Lock()))
                await self.check_room(user)
            yield

    async def check_room(self, user: int) -> None:
        if await self.store.tables.count_played_by(user) >= MAX_OPEN_TABLES:
            deny("too-many-tables", count=MAX_OPEN_TABLES)

    async def change(
        self, table_id: int, act: Callable[[Match], object], user: int | None = None
    ) -> Match:
        """Run `act` on the latest version, again if need be. A `Refusal` saves nothing.

        `user` is the person whose click this is.
        """
        # The version check is what keeps this right; the queue only saves wasted attempts.
        async with self._queues.setdefault(table_id, asyncio.Lock()):
            for _ in range(_ATTEMPTS):
                match = await self.read(table_id, user)
                before = members(match.table), listing(match.table)
                outcome = enact(match, act, user)
                try:
                    await self._save(match, outcome, before)
                except Conflict:
                    continue
                except Duplicate:
                    deny("channel-busy")
                return match
        raise Refusal(Phrase("deny-busy"))

    async def undo(self, table_id: int, user: int, decision: int | None = None) -> Match:
        """`decision` is the number on the button that was pressed, if one was."""
        seen = await self.read(table_id)
        previous = await self.store.tables.previous(seen.table)

        def take_back(match: Match) -> None:
            seat = match.seat_of(user)
            play.note_tap(match, seat, f"undo {decision or match.table.version}")
            if decision is not None:
                play.check_fresh(match, seat, decision)
            if match.table.step != seen.table.step:
                deny("stale")
            play.undo(match, seat, previous)

        return await self.change(table_id, take_back, user)

    async def reconsider(self, user: int) -> None:
        """Save a user's tables afresh, since their settings bear on clocks, halts and DMs."""
        for table in await self.store.tables.played_by(user):
            with suppress(Corrupt):
                await self.change(table.id, lambda match: None)

    async def forget(self, user: int) -> None:
        for table_id in await self.store.tables.naming(user):
            try:
                if (await self.read(table_id)).table.alone:  # It is nobody else's.
                    await self.store.tables.delete(table_id)
                else:
                    await self.change(table_id, lambda match: seating.forget(match, user))
            except Corrupt:  # The user cannot be edited out of it, and nobody can play it.
                await self.store.tables.delete(table_id)
        await self.store.users.forget(user)

    async def lose_channel(self, table_id: int, channel: int) -> None:
        """A table's channel, or the one that its thread hangs from, has been deleted."""
        with suppress(Corrupt):
            await self.change(
                table_id, lambda match: seating.lose_channel(match, channel, "channel")
            )

    async def rename(self, match: Match, person: Person) -> Match:
        await self.store.users.rename(person.id, match.table.place.guild, person.name)
        return await self.change(match.table.id, lambda latest: holders.rename(latest, person))

    async def ask(self, *keys: JobKey) -> None:
        """For jobs that follow from another job, and not from a change to the table."""
        if keys:
            await self.store.jobs.ask(keys, self.clock())
        for key in keys:
            self.on_due(key)

    async def set_aside_if_corrupt(self, channel: int) -> bool:
        """Free a channel whose table cannot be read. Returns whether that was so."""
        try:
            if table_id := await self.store.tables.in_channel(channel):
                await self.read(table_id)
        except Corrupt as corrupt:
            await self.store.tables.set_aside(corrupt.table)
            return True
        return False

    async def _save(
        self, match: Match, outcome: Outcome, before: tuple[object, object] = ((), ())
    ) -> None:
        """`before` are its members and its listing as they were loaded. Raises `Duplicate`."""
        jobs = {
            JobKind.DELIVER: outcome.deliver_at,
            JobKind.DMS: outcome.deliver_at,
            JobKind.WAKE: outcome.wake_at,
            JobKind.THINK: outcome.think_at,
        }
        table = match.table
        changed = members(table) != before[0], listing(table) != before[1]
        await self.store.tables.save(
            Change(
                table, outcome.entry, match.undone, outcome.scores, jobs, *changed, outcome.result
            )
        )
        for kind, due_at in jobs.items():
            if due_at is not None and due_at <= match.now:
                self.on_due(JobKey(table.id, kind))
