import asyncio

from bot.store.people import KEPT_AFTER_REMOVAL
from bot.store.posts import Post, Purpose
from bot.tables.preferences import Preferences, ServerPreferences
from tests.bot.store.rows import ALICE, BOB, GUILD, NOW, a_score, add, play


def in_japanese(preferences):
    preferences.language = "ja"


async def test_a_table_brings_the_preferences_of_its_own_people(store):
    await add(store, users=[ALICE])
    assert await store.users.get(ALICE) == Preferences()
    for user in (ALICE, BOB):
        await store.users.change(user, in_japanese)
    assert await store.users.at_table(1) == {ALICE: Preferences(language="ja")}


async def test_changes_made_at_once_to_one_user_all_count(store, rival):
    def count(preferences):
        preferences.dm_channel = (preferences.dm_channel or 0) + 1

    await asyncio.gather(*(each.users.change(ALICE, count) for each in [store, rival] * 6))
    assert (await store.users.get(ALICE)).dm_channel == 12


async def test_unreadable_preferences_are_the_defaults(store):
    await store.users.change(ALICE, in_japanese)
    await store.servers.change(GUILD, lambda server: server.update(pace="live"))
    assert (await store.servers.get(GUILD)).pace == "live"
    for name in ("users", "guilds"):
        await store.database.write(f"UPDATE {name} SET document = 'torn'")
    assert await store.users.get(ALICE) == Preferences()
    assert await store.servers.get(GUILD) == ServerPreferences()


async def test_a_forgotten_user_is_gone_and_background_work_does_not_bring_them_back(store):
    table = await add(store)
    await play(store, table, "win", scores=[a_score(table), a_score(table, BOB)])
    await store.users.change(ALICE, in_japanese)
    await store.posts.save(1, Post(purpose=Purpose.HAND, recipient=ALICE))
    await store.posts.save(1, Post(purpose=Purpose.CALL, recipient=ALICE))
    await store.users.forget(ALICE)
    await store.users.change(ALICE, in_japanese, create=False)
    assert await store.users.get(ALICE) == Preferences()
    assert await store.scores.tallies(ALICE) == await store.tables.naming(ALICE) == []
    assert [*await store.posts.of(1)] == [(Purpose.HAND, ALICE)]  # Until it has been blanked.
    assert [tally.played for tally in await store.scores.tallies(BOB)] == [1]


async def test_a_servers_data_goes_thirty_days_after_it_removed_the_bot(store):
    left, returned, stayed = GUILD, GUILD + 1, GUILD + 2
    for id, guild in enumerate((left, returned, stayed), 1):
        await add(store, id, guild=guild)
    await store.servers.mark([left, returned], NOW)
    await store.servers.mark([returned], None)
    await store.servers.purge(NOW + KEPT_AFTER_REMOVAL - 1)
    assert await store.servers.known() == {left: False, returned: True, stayed: True}
    await store.servers.purge(NOW + KEPT_AFTER_REMOVAL + 1)
    assert await store.servers.known() == {returned: True, stayed: True}
    assert sorted(await store.tables.naming(ALICE)) == [2, 3]
