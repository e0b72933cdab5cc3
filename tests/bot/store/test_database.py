import asyncio
from contextlib import suppress

import pytest

from bot.store.database import StoreError
from bot.store.store import open_store
from tests.bot.store.rows import add, play

NOTE = "INSERT INTO facts VALUES ('fact', 'noted')"


async def test_what_is_not_committed_is_not_read(store):
    async with store.database.transaction() as connection:
        await connection.run(NOTE)
        assert await store.recall("fact") is None
    assert await store.recall("fact") == "noted"


async def test_a_cancelled_transaction_is_undone_and_holds_nothing_up(store):
    begun = asyncio.Event()

    async def dawdle():
        async with store.database.transaction() as connection:
            await connection.run(NOTE)
            begun.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(dawdle())
    await begun.wait()
    task.cancel()
    await asyncio.wait([task])
    assert await store.recall("fact") is None
    await store.remember("fact", "later")
    assert await store.recall("fact") == "later"


async def test_a_locked_table_refuses_a_move_until_it_is_free(store, rival):
    table = await add(store)
    with suppress(StoreError):  # PostgreSQL may have cut the idle holder off.
        async with rival.database.transaction() as connection:
            await connection.run("UPDATE tables SET open = open")
            [error] = await asyncio.gather(play(store, table, "move"), return_exceptions=True)
    assert error.cause == "locked"
    assert (await play(store, table, "move")).version == 2


async def test_a_full_disk_refuses_a_move_until_there_is_room(sqlite_url):
    async with open_store(sqlite_url) as store:
        table = await add(store)
        await store.database.write("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError) as raised:
            await play(store, table, "long" * 10_000)
        assert raised.value.cause == "full"
        await store.database.write("PRAGMA max_page_count = 10000")
        assert (await play(store, table, "long" * 10_000)).version == 2


async def test_a_move_waits_for_the_disk_and_bookkeeping_does_not(sqlite_url):
    normal, full = 1, 2
    async with open_store(sqlite_url) as store:
        assert await store.database.unsynced().write("PRAGMA synchronous") == [(normal,)]
        assert await store.database.write("PRAGMA synchronous") == [(full,)]


async def test_lost_connections_are_made_again(postgres_url):
    async with open_store(postgres_url) as store, open_store(postgres_url) as admin:
        with pytest.raises(StoreError) as raised:
            async with store.database.transaction() as connection:
                await connection.run(NOTE)
                [(pid,)] = await connection.run("SELECT pg_backend_pid()")
                await admin.database.read("SELECT pg_terminate_backend(?, 60000)", pid)
        assert raised.value.cause == "unavailable"
        assert await store.recall("fact") is None


async def test_an_error_never_quotes_a_value(store):
    secret = "a hand"
    with pytest.raises(StoreError) as raised:
        await store.database.write("INSERT INTO guilds VALUES (1, NULL, ?)", secret)
    assert secret not in str(raised.value)
