"""Tables and their history."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field

from pydantic import ValidationError
from pydantic_core import from_json

from bot.slices import in_slices
from bot.store import tries
from bot.store.archives import ask_to_pack, entry_rows
from bot.store.database import Connection, Database
from bot.store.jobs import JobKey, JobKind, schedule
from bot.store.listings import relist
from bot.store.packing import EntryRow
from bot.tables.challenges import Result
from bot.tables.history import Entry, of_turns, turn_ends
from bot.tables.scores import Score
from bot.tables.table import Status, Table

LISTED_TABLES = 500
"""The most of a server's open tables that are read at once: its newest."""

_ENTRY = "e.version, e.turn, e.moves, e.events, e.undoer, e.format, e.undone, e.position"


class Conflict(Exception):
    """The table has moved on since it was loaded."""


class Corrupt(Exception):
    """A table's rows cannot be read. No other table is affected."""

    def __init__(self, table: int) -> None:
        super().__init__(f"table {table} cannot be read")
        self.table = table


@dataclass(frozen=True, slots=True)
class Change:
    """All that one transaction writes. The table carries its new version."""

    table: Table
    entry: Entry | None = None
    undone: int | None = None
    scores: Sequence[Score] = ()
    jobs: Mapping[JobKind, float | None] = field(default_factory=dict)
    members_changed: bool = True
    listing_changed: bool = True
    result: Result | None = None
    """Of a try at a weekly deal that has just ended."""


def members(table: Table) -> dict[int, tuple[int, int]]:
    """For each user whom a table names: whether they are playing, and whether it needs them."""
    others = [each.person for each in table.former] + [each.person for each in table.invited]
    others += [proposal.person for proposal in table.proposals]
    named = (*table.watchers, *(person.id for person in others if person))
    playing = table.status is Status.PLAYING and not table.alone
    needed = {
        p.person.id for p in table.players if p.person and ((playing and p.wait) or p.summons)
    }
    seated = {user: (int(table.open), int(user in needed)) for user in table.persons}
    return dict.fromkeys(named, (0, 0)) | seated


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table: int) -> tuple[Table, Entry | None] | None:
        rows = await self._database.read(
            f"SELECT t.document, {_ENTRY} FROM tables t LEFT JOIN entries e"
            " ON e.table_id = t.id AND e.version = t.step WHERE t.id = ?",
            table,
        )
        if not rows:
            return None
        document, *entry = rows[0]
        try:
            loaded = Table.model_validate_json(document)
        except ValidationError:
            raise Corrupt(table) from None  # Its message would quote the row, seed and all.
        return loaded, _entry(table, EntryRow(*entry)) if loaded.step else None

    async def save(self, change: Change) -> None:
        """Raises `Conflict`, or `Duplicate` if the channel or the try is already taken."""
        table = change.table
        async with self._database.transaction() as connection:
            await _write_table(connection, table)
            if change.undone:
                await connection.run(
                    "UPDATE entries SET undone = ? WHERE table_id = ? AND version = ?",
                    *(table.version, table.id, change.undone),
                )
            if entry := change.entry:
                texts = (_dump(part) for part in (entry.moves, entry.events, entry.position))
                await connection.run(
                    "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)",
                    *(table.id, entry.version, entry.turn, *texts, entry.undoer, entry.format),
                )
            if table.step and not table.open:
                await ask_to_pack(connection, table.id)
            if change.members_changed:
                await connection.run("DELETE FROM members WHERE table_id = ?", table.id)
                for user, flags in members(table).items():
                    await connection.run(
                        "INSERT INTO members VALUES (?, ?, ?, ?)", table.id, user, *flags
                    )
            if change.listing_changed:
                await relist(connection, table)
            if table.challenge and table.version == 1:
                await tries.enter(connection, table, table.challenge.week)
            if change.result:
                await tries.record(connection, table, change.result)
            for score in map(astuple, change.scores):
                blanks = ", ".join("?" for _ in score)
                await connection.run(f"INSERT INTO scores VALUES ({blanks})", *score)
            jobs = {JobKey(table.id, kind): due_at for kind, due_at in change.jobs.items()}
            await schedule(connection, jobs)

    async def delete(self, table: int) -> None:
        async with self._database.transaction(alone=True) as connection:
            await connection.run("DELETE FROM tables WHERE id = ?", table)

    async def set_aside(self, table: int) -> None:
        """Free the channel of a table that cannot be read, keeping its rows for repair."""
        async with self._database.transaction() as connection:
            await connection.run("UPDATE tables SET open = 0, holds = 0 WHERE id = ?", table)
            await connection.run("UPDATE members SET playing = 0 WHERE table_id = ?", table)
            await connection.run("DELETE FROM listings WHERE table_id = ?", table)

    async def in_channel(self, channel: int, *, only_open: bool = False) -> int | None:
        """The table that holds a channel, or else the one last played there."""
        rows = await self._database.read(
            "SELECT id FROM tables WHERE channel_id = ? AND holds >= ?"
            " ORDER BY holds DESC, played_at DESC LIMIT 1",
            *(channel, int(only_open)),
        )
        return rows[0][0] if rows else None

    async def last_over_in(self, channel: int) -> int | None:
        """The last game that was dealt and has ended there."""
        rows = await self._database.read(
            "SELECT id FROM tables WHERE channel_id = ? AND holds = 0 AND open = 0 AND step > 0"
            " ORDER BY played_at DESC LIMIT 1",
            channel,
        )
        return rows[0][0] if rows else None

    async def over_for(self, user: int, skip: int, most: int) -> list[int]:
        """The ended games that name a user, the latest first."""
        rows = await self._database.read(
            "SELECT t.id FROM members m JOIN tables t ON t.id = m.table_id"
            " WHERE m.user_id = ? AND t.open = 0 AND t.step > 0"
            " ORDER BY t.played_at DESC, t.id LIMIT ? OFFSET ?",
            *(user, most, skip),
        )
        return [table for (table,) in rows]

    async def awaiting(self, user: int) -> list[int]:
        """The tables that need a user, the one that has stood still longest first."""
        rows = await self._database.read(
            "SELECT t.id FROM members m JOIN tables t ON t.id = m.table_id"
            " WHERE m.user_id = ? AND m.playing = 1 AND m.awaited = 1 ORDER BY t.played_at, t.id",
            user,
        )
        return [table for (table,) in rows]

    async def played_by(self, user: int) -> list[Table]:
        """A user's open tables, those that await them first."""
        return await self._list(
            "SELECT t.document FROM members m JOIN tables t ON t.id = m.table_id"
            " WHERE m.user_id = ? AND m.playing = 1 ORDER BY m.awaited DESC, t.created_at",
            user,
        )

    async def count_played_by(self, user: int) -> int:
        sql = "SELECT COUNT(*) FROM members WHERE user_id = ? AND playing = 1"
        return int((await self._database.read(sql, user))[0][0])

    async def count_in_dms(self, user: int) -> int:
        [(count,)] = await self._database.read(
            "SELECT COUNT(*) FROM members m JOIN tables t ON t.id = m.table_id"
            " WHERE m.user_id = ? AND m.playing = 1 AND t.guild_id = 0",
            user,
        )
        return int(count)

    async def count_open(self) -> int:
        return int((await self._database.read("SELECT COUNT(*) FROM tables WHERE open = 1"))[0][0])

    async def naming(self, user: int) -> list[int]:
        """Every table, open or not, that holds a user's id."""
        rows = await self._database.read("SELECT table_id FROM members WHERE user_id = ?", user)
        return [table for (table,) in rows]

    async def in_guild(self, guild: int) -> list[Table]:
        return await self._list(
            "SELECT document FROM tables WHERE guild_id = ? AND open = 1"
            " ORDER BY created_at DESC LIMIT ?",
            *(guild, LISTED_TABLES),
        )

    async def entries(
        self,
        table: Table,
        from_turn: int = 0,
        to_turn: int | None = None,
        *,
        positions: bool = True,
    ) -> list[Entry]:
        """The history of some turns as of this version of the table, without what was undone.

        Positions are most of its weight, so whoever wants only the story has them left empty.
        """
        rows = await self._rows(table, from_turn, positions=positions)
        wanted = rows if to_turn is None else of_turns(rows, from_turn, to_turn)
        return await in_slices(_entry(table.id, row) for row in wanted)

    async def turn_ends(self, table: Table) -> dict[int, Entry]:
        """`history.turn_ends` of the whole game. No other entry is parsed."""
        ends = turn_ends(await self._rows(table))
        return dict(await in_slices((turn, _entry(table.id, row)) for turn, row in ends.items()))

    async def previous(self, table: Table) -> Entry | None:
        """The entry that undoing the latest would bring back. A game that has ended has none."""
        rows = await self._database.read(
            f"SELECT {_ENTRY} FROM entries e WHERE table_id = ? AND (undone = 0 OR undone > ?)"
            " AND version < ? ORDER BY version DESC LIMIT 1",
            *(table.id, table.version, table.step),
        )
        return _entry(table.id, EntryRow(*rows[0])) if rows and table.open else None

    async def _rows(
        self, table: Table, from_turn: int = 0, *, positions: bool = True
    ) -> list[EntryRow]:
        """Those that stood at this version of the table, even if undone at a later one."""
        try:
            rows = await entry_rows(self._database, table.id, from_turn, positions=positions)
        except ValueError:
            raise Corrupt(table.id) from None
        return [r for r in rows if r.version <= table.step and not 0 < r.undone <= table.version]

    async def _list(self, sql: str, *values: object) -> list[Table]:
        tables = []
        for (document,) in await self._database.read(sql, *values):
            try:
                tables.append(Table.model_validate_json(document))
            except ValidationError:
                continue  # One corrupt row must not hide the others.
        return tables


async def _write_table(connection: Connection, table: Table) -> None:
    place = table.place
    where = (place.channel, int(table.holds_channel and not table.alone), table.played_at)
    row = (*where, int(table.open), table.version, table.step, table.model_dump_json())
    if table.version == 1:
        await connection.run(
            "INSERT INTO tables (channel_id, holds, played_at, open, version, step, document, id,"
            " guild_id, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(*row, table.id, place.guild, table.created_at),
        )
        if place.guild:  # A server that the bot is not in would be purged, with its tables.
            sql = "INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO NOTHING"
            await connection.run(sql, place.guild)
    elif not await connection.run(
        # A table of 0.1.0 has its `played_at` in the column alone.
        "UPDATE tables SET channel_id = ?, holds = ?,"
        " played_at = COALESCE(NULLIF(CAST(? AS DOUBLE PRECISION), 0), played_at),"
        " open = ?, version = ?, step = ?, document = ? WHERE id = ? AND version = ? RETURNING 1",
        *(*row, table.id, table.version - 1),
    ):
        raise Conflict


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _entry(table: int, row: EntryRow) -> Entry:
    try:
        moves, events, position = map(from_json, (row.moves, row.events, row.position))
    except (ValueError, TypeError):
        raise Corrupt(table) from None
    return Entry(row.version, row.turn, moves, events, position, row.undoer, row.format)
