import shutil
from pathlib import Path

from bot.store import migrate
from bot.store.store import open_store
from bot.tables.table import Status
from tests.bot.store.rows import NOW, a_table, add


async def listed(store, ids, *, finished):
    channels = [a_table(id).place.channel for id in ids]
    guild = a_table(1).place.guild
    return await store.listings.page(guild, channels, finished=finished, skip=0, most=9)


async def test_the_migration_lists_what_was_stored_before_it_but_for_what_is_damaged(url):
    async with open_store(url) as old:
        await add(old, 1, status=Status.PLAYING, step=1)
        for id in (2, 3, 4):
            await add(old, id)
        for id in (5, 6):
            await add(old, id, status=Status.FINISHED, step=1, played_at=NOW - id)
        await add(old, 7, status=Status.ABANDONED)
        await old.database.write("UPDATE tables SET document = '{' WHERE id = 3")
        await old.tables.set_aside(4)
        async with old.database.transaction(alone=True) as connection:
            await connection.run("DELETE FROM listings")
            await migrate._FILLS[5](connection)
        assert await listed(old, range(1, 8), finished=False) == [2, 1]
        assert await listed(old, range(1, 8), finished=True) == [5, 6]
        assert await listed(old, [6], finished=True) == [6]
        assert await listed(old, [], finished=True) == []


async def test_the_first_releases_tables_are_listed_once_it_is_opened(tmp_path):
    path = shutil.copy(Path(__file__).parents[2] / "fixtures" / "0.1.0-tables.db", tmp_path)
    async with open_store(f"sqlite:///{path}") as store:
        played = await store.database.read("SELECT id FROM tables WHERE open = 1 OR step > 0")
        assert (
            sorted(await store.database.read("SELECT table_id FROM listings"))
            == sorted(played)
            != []
        )
