"""The one path by which a table changes: load it, change it, save it in one transaction."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from bot.store.database import Duplicate
from bot.store.jobs import Kind
from bot.store.store import Store
from bot.store.tables import Change, Conflict, Corrupt, members
from bot.tables import clocks, play, seating
from bot.tables.history import Entry
from bot.tables.match import Match, deny
from bot.tables.scores import scores
from bot.tables.table import Table
from engines import Game, Phrase, Refusal, TurnBegan

Clock: TypeAlias = Callable[[], float]

MAX_OPEN_TABLES = 200
COMPUTER_BURST = 3.0
"""Seconds for which the board may lag while a computer is in mid-turn."""
_ATTEMPTS = 20


def fresh_seed() -> int:
    return secrets.randbits(128)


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
        self.on_due: Callable[[int, Kind], None] = lambda table, kind: None
        """Told of each job that a save has made due, so that it need not wait for a tick."""
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._seating: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def read(self, table_id: int) -> Match:
        """Raises `Refusal` if there is no such table, and `Corrupt`."""
        table, entry = await self.store.tables.load(table_id) or deny("no-such-table")
        if table.game not in self.games:
            raise Corrupt(table_id)
        preferences = await self.store.users.at_table(table_id)
        match = Match(table, self.games[table.game], self.clock(), preferences)
        if entry:
            try:
                match.restore(entry)
            except Refusal:
                raise Corrupt(table_id) from None
        if any(player.wait for player in table.players):
            outages = await self.store.uptime.outages(table.place.guild, table.clocks_checked)
            clocks.excuse(match, outages)
        return match

    async def open(self, table: Table) -> Match:
        table.computer_seed = self.seeds()
        match = Match(table, self.games[table.game], self.clock())
        async with self.room_for(*(person.id for person in table.people.values())):
            await self._save(match, None)
        return match

    @asynccontextmanager
    async def room_for(self, *users: int) -> AsyncIterator[None]:
        """Seat these users within it, so that clicks at the same instant can't pass the limit."""
        async with AsyncExitStack() as held:
            for user in sorted(users):
                await held.enter_async_context(self._seating.setdefault(user, asyncio.Lock()))
                await self.check_room(user)
            yield

    async def check_room(self, user: int) -> None:
        if await self.store.tables.count_played_by(user) >= MAX_OPEN_TABLES:
            deny("too-many-tables", count=MAX_OPEN_TABLES)

    async def change(
        self, table_id: int, change: Callable[[Match], object], user: int | None = None
    ) -> Match:
        """Run `change` on the latest version, again if need be. A `Refusal` saves nothing.

        `user` is the person whose click this is.
        """
        # The version check is what keeps this right; the queue only saves wasted attempts.
        async with self._queues.setdefault(table_id, asyncio.Lock()):
            for _ in range(_ATTEMPTS):
                match = await self.read(table_id)
                before = match.table.model_copy()
                membership = members(before)
                change(match)
                if user and (seat := match.table.seat_of(user)):
                    clocks.touch(match, seat)
                try:
                    await self._save(match, membership, was_open=before.open)
                except Conflict:
                    continue
                return match
        raise Refusal(Phrase("deny-busy"))

    async def undo(self, table_id: int, user: int, decision: int | None = None) -> Match:
        seen = await self.read(table_id)
        previous = await self.store.tables.previous(seen.table)

        def take_back(match: Match) -> None:
            seat = match.seat_of(user)
            if decision is not None:
                play.check_fresh(match, seat, decision)
            if match.table.step != seen.table.step:
                deny("stale")
            play.undo(match, seat, previous)

        return await self.change(table_id, take_back, user)

    async def reconsider(self, user: int) -> None:
        """A user's preferences have changed, and with them perhaps clocks, halts and DMs."""
        for table in await self.store.tables.played_by(user):
            with suppress(Corrupt):
                await self.change(table.id, lambda match: None)

    async def forget(self, user: int) -> None:
        for table_id in await self.store.tables.naming(user):
            try:
                await self.change(table_id, lambda match: seating.forget(match, user))
            except Corrupt:  # Nobody can play it, and it can't be edited.
                await self.store.tables.delete(table_id)
        await self.store.users.forget(user)

    async def _save(
        self, match: Match, membership: Mapping[int, object] | None, *, was_open: bool = True
    ) -> None:
        table = match.table
        if match.current:
            play.run_on(match)
            clocks.update_waits(match)
            play.renumber(match)
        table.version += 1
        entry = None
        if match.current and (match.moves or not table.step):
            table.step = table.version
            entry = Entry(
                table.version,
                table.turn,
                [str(move) for move in match.moves],
                [event.to_json() for event in match.events],
                match.state.position(),
                match.undoer,
            )
        jobs = _jobs(match)
        results = scores(match) if was_open else ()
        changed = members(table) != membership
        try:
            await self.store.tables.save(Change(table, entry, match.undone, results, jobs, changed))
        except Duplicate:
            deny("channel-busy")
        for kind, due_at in jobs.items():
            if due_at is not None and due_at <= match.now:
                self.on_due(table.id, kind)


def _jobs(match: Match) -> dict[Kind, float | None]:
    computers = [bool(match.player(seat).computer) for seat in match.asked()]
    new_turn = any(isinstance(event, TurnBegan) for event in match.events)
    mid_burst = computers and all(computers) and not new_turn
    return {
        Kind.DELIVER: match.now + (COMPUTER_BURST if mid_burst else 0),
        Kind.WAKE: clocks.next_wake(match),
        Kind.THINK: match.now if any(computers) else None,
    }
