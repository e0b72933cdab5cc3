import asyncio
import socket
import traceback

import pytest
from yarl import URL

from bot.store import migrate
from bot.store.database import StoreError
from bot.store.store import connect, open_store, sqlite_path
from tests.bot.store.rows import add

RELEASED = migrate.migrations()
NEXT = max(RELEASED) + 1


async def reopen(url):
    async with open_store(url) as store:
        return await store.database.read("SELECT number FROM migrations ORDER BY number")


async def refusal(url):
    with pytest.raises(StoreError) as raised:
        await reopen(url)
    return raised.value


def upgrade(monkeypatch, *statements):
    monkeypatch.setattr(migrate, "migrations", lambda: RELEASED | {NEXT: statements})


def test_migrations_are_numbered_from_one_without_gaps():
    assert list(RELEASED) == list(range(1, NEXT))


async def test_processes_that_start_together_create_the_schema_once(postgres_url):
    applied = await asyncio.gather(*(reopen(postgres_url) for _ in range(4)))
    assert applied == [[(number,) for number in RELEASED]] * 4


async def test_an_upgrade_runs_once_and_keeps_the_data(url, monkeypatch):
    async with open_store(url) as store:
        table = await add(store)
        await store.remember("fact", "old")
    upgrade(monkeypatch, "UPDATE facts SET value = value || ' and new'")
    await reopen(url)
    async with open_store(url) as store:
        assert await store.tables.load(1) == (table, None)
        assert await store.recall("fact") == "old and new"


async def test_a_migration_runs_whole_whatever_its_strings_and_comments_hold(url, monkeypatch):
    script = """-- Why? A comment; with a 'quote, and CREATE TABLE ghost in it.
        INSERT INTO facts VALUES ('a', 'one; two -- it''s three?'); /* four; */
        INSERT INTO facts VALUES ('b', 'CREATE TABLE spirit;') -- No semicolon ends this."""
    tables = migrate.schema_tables()
    upgrade(monkeypatch, *migrate.statements(script), *migrate.statements("SELECT 1;\n-- End.\n"))
    async with open_store(url) as store:
        assert await store.recall("a") == "one; two -- it's three?"
        assert await store.recall("b") == "CREATE TABLE spirit;"
    assert migrate.schema_tables() == tables


async def test_an_upgrade_that_fails_changes_nothing(url, monkeypatch):
    before = await reopen(url)
    upgrade(monkeypatch, "DROP TABLE facts", "DROP TABLE nothing_of_the_kind")
    await refusal(url)
    monkeypatch.undo()
    assert await reopen(url) == before
    async with open_store(url) as store:
        assert await store.recall("fact") is None


async def test_a_database_from_a_newer_release_is_refused(url, monkeypatch):
    upgrade(monkeypatch)
    await reopen(url)
    monkeypatch.undo()
    assert (await refusal(url)).cause == "newer"


async def test_another_programs_database_is_refused(url):
    database = await connect(url)
    await database.write("CREATE TABLE users (name TEXT)")
    await database.close()
    assert (await refusal(url)).cause == "foreign"


async def test_a_file_that_is_no_database_is_refused_untouched(sqlite_url):
    sqlite_path(sqlite_url).write_text("a shopping list\n" * 100)
    assert (await refusal(sqlite_url)).cause == "foreign"
    assert sqlite_path(sqlite_url).read_text() == "a shopping list\n" * 100


async def test_an_unknown_kind_of_url_is_told_what_is_known():
    assert "sqlite:///" in (await refusal("gamemaster.db")).detail


@pytest.mark.parametrize("address", ["127.0.0.1:{port}", "127.0.0.1:{port}x"])
async def test_a_server_that_cannot_be_reached_is_named_without_the_password(address):
    password = "hunter" + "2"
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = address.format(port=deaf.getsockname()[1])
        error = await refusal(f"postgresql://me:{password}@{address}/games")
    assert error.cause == ("malformed" if address.endswith("x") else "unavailable")
    assert password not in "".join(traceback.format_exception(error))


async def test_an_address_written_for_libpq_works(postgres_url):
    extras = {"channel_binding": "prefer", "connect_timeout": 10, "keepalives_idle": 30}
    assert await reopen(str(URL(postgres_url).update_query(extras | {"search_path": "public"})))


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [("channel_binding", "require", "safeguard"), ("pgbouncer", "true", "parameter")],
)
async def test_a_parameter_that_cannot_be_obeyed_is_named(postgres_url, name, value, cause):
    with pytest.raises(StoreError) as raised:
        await connect(str(URL(postgres_url).update_query({name: value})))
    assert raised.value.cause == cause and name in raised.value.detail


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("?sslmode=verify-full&sslrootcert=nowhere.crt", "certificate"),
        ("?connect_timeout=soon", "malformed"),
    ],
)
async def test_an_address_that_can_never_work_is_no_passing_fault(rest, cause):
    with pytest.raises(StoreError) as refusal:
        await connect(f"postgresql://127.0.0.1:1/games{rest}")
    assert refusal.value.cause == cause
