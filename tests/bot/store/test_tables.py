import asyncio
from dataclasses import replace

import pytest

from bot.store.database import Duplicate
from bot.store.jobs import JobKind
from bot.store.tables import Change, Conflict, Corrupt
from bot.tables.player import Wait
from bot.tables.table import Status
from engines import DecisionKind
from tests.bot.store.rows import (
    ALICE,
    BOB,
    CHANNEL,
    GUILD,
    NOW,
    a_score,
    add,
    everything,
    later,
    move,
    play,
)


def ids(tables):
    return [table.id for table in tables]


async def moves(store, table, *turns):
    return [entry.moves[0] for entry in await store.tables.entries(table, *turns)]


async def test_a_table_comes_back_as_it_was_saved_with_its_latest_entry(store, rival):
    table = await add(store)
    assert await rival.tables.load(1) == (table, None)
    change = move(await play(store, table, "first"), "二つ目")
    await store.tables.save(change)
    assert await rival.tables.load(1) == (change.table, change.entry)
    assert await rival.tables.load(2) is None


async def test_of_many_moves_made_on_one_version_exactly_one_is_stored(store, rival):
    table = await add(store)
    attempts = [play((store, rival)[n % 2], table, f"move {n}") for n in range(12)]
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    [winner] = [n for n, outcome in enumerate(outcomes) if not isinstance(outcome, Conflict)]
    assert await moves(store, outcomes[winner]) == [f"move {winner}"]


async def test_a_save_that_fails_part_of_the_way_leaves_nothing(store):
    table = await add(store)
    before = await everything(store)
    with pytest.raises(Duplicate):
        await play(store, table, "win", scores=[a_score(table)] * 2, jobs={JobKind.DELIVER: NOW})
    assert await everything(store) == before


async def test_a_channel_holds_one_open_table(store):
    first = await add(store, 1, channel=CHANNEL)
    with pytest.raises(Duplicate):
        await add(store, 2, channel=CHANNEL)
    await store.tables.save(Change(later(first, status=Status.FINISHED)))
    await add(store, 2, channel=CHANNEL)
    assert await store.tables.count_open() == 1


async def test_a_channel_means_its_open_table_or_else_its_latest(store):
    for id in (2, 3):
        await add(store, id, channel=CHANNEL, status=Status.FINISHED)
    assert await store.tables.in_channel(CHANNEL) == 3
    assert await store.tables.in_channel(CHANNEL, only_open=True) is None
    await add(store, 1, channel=CHANNEL)
    assert await store.tables.in_channel(CHANNEL) == 1


async def test_a_users_open_tables_are_listed_with_those_that_await_them_first(store):
    await add(store, 1)
    awaiting = later(await add(store, 2), status=Status.PLAYING)
    awaiting.players[0].wait = Wait(kind=DecisionKind.TURN, topic="turn", turn=1, since=NOW)
    await store.tables.save(Change(awaiting))
    await add(store, 3, status=Status.FINISHED)
    await add(store, 4, users=[BOB], watchers={ALICE: "en"})
    assert ids(await store.tables.played_by(ALICE)) == [2, 1]
    assert ids(await store.tables.played_by(BOB)) == [1, 2, 4]
    assert await store.tables.count_played_by(ALICE) == 2
    assert sorted(await store.tables.naming(ALICE)) == [1, 2, 3, 4]


async def test_a_servers_open_tables_are_listed_newest_first(store, monkeypatch):
    for id in (1, 2, 3):
        await add(store, id)
    await add(store, 4, status=Status.ABANDONED)
    await add(store, 5, guild=GUILD + 1)
    assert ids(await store.tables.in_guild(GUILD)) == [3, 2, 1]
    monkeypatch.setattr("bot.store.tables.LISTED_TABLES", 2)
    assert ids(await store.tables.in_guild(GUILD)) == [3, 2]


async def test_a_users_ended_games_are_paged_with_the_latest_first(store):
    for id, at in ((1, 1), (2, 3), (3, 2), (4, 2)):
        await add(store, id, status=Status.FINISHED, step=1, played_at=NOW + at)
    assert await store.tables.over_for(ALICE, 0, 3) == [2, 3, 4]
    assert await store.tables.over_for(ALICE, 2, 3) == [4, 1]


async def test_history_is_read_by_turn(store):
    table = await add(store)
    for turn, words in enumerate("abcd", 1):
        table = await play(store, table, words, turn)
    assert await moves(store, table, 2) == ["b", "c", "d"]
    assert await moves(store, table, 2, 2) == ["b", "c"]  # The second turn ends in "c".
    assert (await store.tables.previous(table)).moves == ["c"]


async def test_history_can_be_read_without_its_positions(store):
    change = move(await add(store), "first")
    await store.tables.save(change)
    story = await store.tables.entries(change.table, positions=False)
    assert story == [replace(change.entry, position={})]


async def test_an_undone_move_leaves_the_history_but_not_that_of_an_earlier_version(store):
    first = await play(store, await add(store), "kept")
    second = await play(store, first, "undone")
    undone = later(second, step=first.step)
    await store.tables.save(Change(undone, undone=second.step))
    latest = await play(store, undone, "instead")
    assert await moves(store, latest) == ["kept", "instead"]
    assert (await store.tables.previous(latest)).moves == ["kept"]
    assert await moves(store, second) == ["kept", "undone"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET document = '{\"seed\": 12345' WHERE id = 1",
        "UPDATE entries SET position = '[12345' WHERE table_id = 1",
    ],
)
async def test_a_damaged_row_stops_its_own_table_only_and_is_not_quoted(store, damage):
    for id in (1, 2):
        await play(store, await add(store, id), "move")
    await store.database.write(damage)
    with pytest.raises(Corrupt) as raised:
        await store.tables.load(1)
    assert str(raised.value) == "table 1 cannot be read"
    assert raised.value.__cause__ is None
    assert await store.tables.load(2)
    assert 2 in ids(await store.tables.played_by(ALICE))


async def test_a_table_set_aside_frees_its_channel_and_its_players(store):
    await add(store, 1, channel=CHANNEL)
    await store.tables.set_aside(1)
    assert await store.tables.count_played_by(ALICE) == 0
    await add(store, 2, channel=CHANNEL)
    assert await store.tables.load(1)


async def test_deleting_a_table_deletes_all_that_hangs_from_it(store):
    table = await add(store)
    await play(store, table, "win", scores=[a_score(table)], jobs={JobKind.DELIVER: NOW})
    await store.tables.delete(1)
    assert [name for name, rows in (await everything(store)).items() if rows] == ["guilds"]
