import asyncio

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.move_database import move_database
from bot.store.jobs import JobKind
from bot.store.posts import Post, Purpose
from bot.store.store import open_store, sqlite_path
from bot.tables.review import Review
from bot.tables.table import Challenge
from tests.bot.store.rows import ALICE, NOW, a_score, add, everything, finish, play

app = typer.Typer()
app.command()(move_database)


async def command(*arguments):
    return await asyncio.to_thread(CliRunner().invoke, app, arguments)


async def contents(url):
    async with open_store(url) as store:
        return await everything(store)


async def alter(url, sql):
    async with open_store(url) as store:
        await store.database.write(sql)


@pytest.fixture
async def source(sqlite_url):
    """With rows of every kind, and more entries than go in one batch."""
    async with open_store(sqlite_url) as store:
        await store.database.write("PRAGMA synchronous = OFF")
        table = await add(store, jobs={JobKind.WAKE: NOW})
        for turn in range(250):
            table = await play(store, table, f"手 {turn}", turn)
        await play(store, table, "win", scores=[a_score(table)])
        await finish(store, await play(store, await play(store, await add(store, 2), "a"), "b"))
        await store.archives.pack_some()
        await add(store, 3, challenge=Challenge(week=2974))
        await store.posts.save(1, Post(purpose=Purpose.HAND, recipient=ALICE))
        await store.users.change(ALICE, lambda preferences: None)
        for moment in (NOW, NOW + 100):
            await store.uptime.beat([0], 1, moment)
        await store.slots.take("requests", 2, 1.0, NOW)
        await store.reviews.save(table, Review(format=1))
        await store.remember("fact", "value")
    return sqlite_url


async def test_every_row_arrives_as_it_was_and_the_source_is_kept(source, postgres_url):
    before = await contents(source)
    assert all(before.values())
    result = await command(source, postgres_url)
    assert result.exit_code == 0, result.output
    assert f"tables: 3, rows: {sum(map(len, before.values()))}" in result.output
    assert await contents(postgres_url) == await contents(source) == before


async def test_play_goes_on_in_the_new_database(source, postgres_url):
    await command(source, postgres_url)
    async with open_store(postgres_url) as store:
        table, _ = await store.tables.load(1)
        assert len(await store.tables.entries(await play(store, table, "more"))) == 252
        packed, _ = await store.tables.load(2)
        assert len(await store.tables.entries(packed)) == 2


async def test_a_target_that_holds_data_is_left_alone(source, postgres_url):
    await alter(postgres_url, "INSERT INTO facts VALUES ('already', 'here')")
    before = await contents(postgres_url)
    result = await command(source, postgres_url)
    assert (result.exit_code, "already holds data" in result.output) == (2, True)
    assert await contents(postgres_url) == before


async def test_a_source_that_a_bot_has_open_is_refused(source, postgres_url):
    async with open_store(source):
        result = await command(source, postgres_url)
    assert (result.exit_code, "Stop the bot" in result.output) == (2, True)
    assert not any((await contents(postgres_url)).values())


@pytest.mark.parametrize("damage", ["won = 'a hand'", "name = 'a hand' || char(0)", "place = 1.5"])
async def test_one_row_that_cannot_be_copied_exactly_stops_it_all(source, postgres_url, damage):
    await alter(source, f"UPDATE scores SET {damage}")
    result = await command(source, postgres_url)
    assert (result.exit_code, '"scores"' in result.output) == (2, True)
    assert "a hand" not in result.output
    assert not any((await contents(postgres_url)).values())


async def test_a_missing_source_is_named_and_not_created(sqlite_url):
    result = await command(sqlite_url, "postgresql://", "--lang", "ja")
    assert result.exit_code == 2
    assert str(sqlite_path(sqlite_url)) in result.output
    assert not sqlite_path(sqlite_url).exists()


async def test_urls_in_the_wrong_order_are_explained(sqlite_url):
    result = await command("postgresql://", sqlite_url)
    assert (result.exit_code, "Give the source as sqlite" in result.output) == (2, True)
