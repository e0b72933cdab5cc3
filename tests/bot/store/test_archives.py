import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks import disk
from bot.store import archives, migrate
from bot.store.archives import entry_rows
from bot.store.store import open_store
from bot.store.tables import Change, Corrupt
from bot.tables.table import Status
from engines import GAME_IDS
from tests.bot.store.rows import add, everything, finish, later, play

ROOT = Path(__file__).parents[3]
OLD_DATABASE = ROOT / "tests" / "fixtures" / "0.1.0-tables.db"
DIES_AFTER = """
import asyncio, os, sys
from bot.store import sqlite, store

def dying(run):
    async def run_and_die(self, sql, *values):
        rows = await run(self, sql, *values)
        return os._exit(9) if sys.argv[2] in sql else rows

    return run_and_die

async def start():
    async with store.open_store(sys.argv[1]) as opened:
        await opened.archives.pack_some()

for connection in (sqlite._OnTheSpot, sqlite._InThread):
    connection.run = dying(connection.run)
asyncio.run(start())
"""
"""A program that opens a database and packs it, and dies on the spot after a given statement."""


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(archives, "PACKING_TIME", float("inf"))


async def played(store, id=1):
    """Over three turns, with a move taken back."""
    kept = await play(store, await play(store, await add(store, id), "一 🌸"), 'b"\n', 2)
    undone = await play(store, kept, "undone", 2)
    await store.tables.save(Change(table := later(undone, step=kept.step), undone=undone.step))
    return await play(store, await play(store, table, "c", 2), "d", 3)


async def all_that_is_read(store, table):
    tables = store.tables
    return [
        await tables.load(table.id),
        await tables.entries(table),
        await tables.entries(table, 2, positions=False),
        await tables.entries(table, 1, 1),
        await tables.turn_ends(table),
        await tables.previous(table),
        await entry_rows(store.database, table.id),
    ]


async def loose(store, id=1):
    return len(await store.database.read("SELECT 1 FROM entries WHERE table_id = ?", id))


async def test_a_game_that_has_ended_is_packed_and_reads_as_before(store, rival):
    table = await finish(store, await played(store))
    before = await all_that_is_read(store, table)
    await store.archives.pack_some()
    assert await loose(store) == 1
    assert await all_that_is_read(rival, table) == before


async def test_a_game_of_one_entry_is_packed_too(store):
    table = await finish(store, await play(store, await add(store), "deal"))
    before = await all_that_is_read(store, table)
    await store.archives.pack_some()
    assert await all_that_is_read(store, table) == before


async def test_running_games_and_lobbies_are_left_alone(store):
    await played(store)
    await finish(store, await add(store, 2))
    assert not (await everything(store))["archives"]


async def test_a_reader_who_loaded_the_game_before_its_end_still_gets_all_of_it(store):
    running = await played(store)
    before = await store.tables.entries(running)
    await finish(store, await play(store, running, "last", 3))
    await store.archives.pack_some()
    assert await store.tables.entries(running) == before


async def test_saving_a_packed_table_again_keeps_its_archive(store):
    table = await finish(store, await played(store))
    await store.archives.pack_some()
    before = await store.tables.entries(table)
    table = await finish(store, table)
    await store.archives.pack_some()
    assert await store.tables.entries(table) == before


async def test_two_processes_pack_while_others_read(store, rival):
    tables = [await finish(store, await played(store, id)) for id in range(1, 6)]
    before = await store.tables.entries(tables[0])
    packing = asyncio.gather(store.archives.pack_some(), rival.archives.pack_some())
    while not packing.done():
        for table in tables:
            assert await rival.tables.entries(table) == before
    await packing
    assert [await store.tables.entries(table) for table in tables] == [before] * 5
    assert [await loose(store, table.id) for table in tables] == [1] * 5


async def test_a_process_that_comes_second_does_not_pack_what_the_first_left(store, rival):
    table = await finish(store, await played(store))
    before, last_step = await store.tables.entries(table), store.archives._last_step

    async def overtaken(id):
        await rival.archives.pack_some()
        return await last_step(id)

    store.archives._last_step = overtaken
    await store.archives.pack_some()
    assert await store.tables.entries(table) == before


async def test_packing_that_is_cut_off_changes_nothing_and_holds_up_no_other(store, monkeypatch):
    first, second = [await finish(store, await played(store, id)) for id in (1, 2)]
    before = await everything(store)
    async with store.database.transaction() as connection:
        kind, run = type(connection), type(connection).run

    async def dying(self, sql, *values):
        rows = await run(self, sql, *values)
        if sql.startswith("DELETE FROM entries") and values[0] == first.id:
            raise InterruptedError
        return rows

    with monkeypatch.context() as patch:
        patch.setattr(kind, "run", dying)
        with pytest.raises(InterruptedError):
            await store.archives.pack_some()
        assert await everything(store) == before
        await store.archives.pack_some()
        assert [await loose(store, first.id), await loose(store, second.id)] == [5, 1]
    await store.archives.pack_some()
    assert await loose(store, first.id) == 1


async def test_packing_stops_when_its_time_is_up(store, monkeypatch):
    monkeypatch.setattr(archives, "PACKING_TIME", 0)
    for id in (1, 2):
        await finish(store, await played(store, id))
    await store.archives.pack_some()
    assert [await loose(store, id) for id in (1, 2)] == [1, 5]


async def test_a_damaged_entry_is_packed_as_it_is(store):
    table = await finish(store, await played(store))
    await store.database.write("UPDATE entries SET position = '[1' WHERE version = 2")
    before = await entry_rows(store.database, table.id)
    await store.archives.pack_some()
    assert await entry_rows(store.database, table.id) == before


@pytest.mark.parametrize("damage", ["x'00ff'", "'a' || char(0)"])
async def test_entries_that_would_not_come_back_exactly_stay_as_rows(sqlite_url, damage):
    async with open_store(sqlite_url) as store:
        await finish(store, await played(store))
        await store.database.write(f"UPDATE entries SET position = {damage} WHERE version = 2")
        await store.archives.pack_some()
        assert (await loose(store), (await everything(store))["archives"]) == (5, set())


async def test_a_damaged_archive_stops_only_its_own_history(store):
    table = await finish(store, await played(store))
    await store.archives.pack_some()
    await store.database.write("UPDATE archives SET positions = ?", b"torn")
    with pytest.raises(Corrupt):
        await store.tables.entries(table)
    assert await store.tables.load(table.id)
    assert await store.tables.entries(table, positions=False)


async def test_an_archive_goes_with_its_table(store):
    await finish(store, await played(store))
    await store.archives.pack_some()
    await store.tables.delete(1)
    assert not (await everything(store))["archives"]


async def test_the_migration_finds_ended_games_and_spares_those_set_aside(url, monkeypatch):
    released = {number: sql for number, sql in migrate.migrations().items() if number != 3}
    with monkeypatch.context() as patch:
        patch.setattr(migrate, "migrations", lambda: released)
        async with open_store(url) as old:
            ended, *_ = [await played(old, id) for id in (1, 2, 3)]
            ended.status = Status.FINISHED
            sql = "UPDATE tables SET open = 0, holds = 0, document = ? WHERE id = 1"
            await old.database.write(sql, ended.model_dump_json())
            await old.tables.set_aside(2)
    async with open_store(url) as store:
        before = await all_that_is_read(store, ended)
        await store.archives.pack_some()
        assert [await loose(store, id) for id in (1, 2, 3)] == [1, 5, 5]
        assert await all_that_is_read(store, ended) == before


async def test_the_first_releases_entries_survive_kills_to_the_letter(tmp_path):
    path = shutil.copy(OLD_DATABASE, tmp_path)
    columns = "version, turn, moves, events, undoer, format, undone, position"
    with closing(sqlite3.connect(path)) as old:
        sql = f"SELECT {columns} FROM entries WHERE table_id = ? ORDER BY version"
        tables = dict(old.execute("SELECT id, open FROM tables WHERE step > 0"))
        before = {id: old.execute(sql, [id]).fetchall() for id in tables}
    url = f"sqlite:///{path}"
    for statement in (
        "INTO archives",
        "INDEX scores",
        "UPDATE archives",
        "DELETE FROM entries",
    ):
        killed = await asyncio.create_subprocess_exec(
            sys.executable, "-c", DIES_AFTER, url, statement, cwd=ROOT
        )
        assert await killed.wait() == 9
    async with open_store(url) as store:
        await store.archives.pack_some()
        assert {id: await entry_rows(store.database, id) for id in tables} == before
        assert {await loose(store, id) for id, running in tables.items() if not running} == {1}


@pytest.mark.parametrize("game", GAME_IDS)
async def test_a_finished_game_takes_under_50_kb(game, tmp_path):
    async with disk.empty_store(None, tmp_path) as store:
        *_, packed = await disk.growth(store, [disk.play(game, 4, seed=1)] * 3)
    assert packed < 50_000
