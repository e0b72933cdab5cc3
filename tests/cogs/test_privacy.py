"""Statistics, and forgetting."""

from bot.tables.pace import DAY
from tests.support.rig import labels

EVERYTHING = (
    *("tables", "entries", "archives", "members", "posts"),
    *("jobs", "scores", "users", "guilds"),
)


async def dump(rig, names=EVERYTHING):
    return str([await rig.store.database.read(f"SELECT * FROM {name}") for name in names])


async def alice_wins_immune(rig):
    await rig.start("immune")
    await rig.arrange(turn=2, seats={"1": {"qol": 20, "ready": True}})
    assert "Victory for Alice" in rig.board.content


async def test_stats_count_games_by_level_and_role_and_rank_rivals(rig):
    await rig.start("pandemic", epidemics=5)
    await rig.arrange(seats={"1": {"role": "medic"}}, player_deck=[])
    await rig.alice.slash("play", move="end")
    await alice_wins_immune(rig)
    text = (await rig.alice.slash("stats")).content
    assert "**Pandemic** 0/1\n-# 5 epidemics (standard) 0/1\n-# Medic 0/1" in text
    assert "**Immune** 1/1" in text
    await rig.carol.slash("stats")
    assert len(labels(rig.carol.panel)) == 2
    leaders = (await rig.carol.tap("Leaderboard: Immune")).content
    assert "1. **Alice**" in leaders
    assert "2. **Bob**" in leaders


async def test_forget_me_leaves_no_trace_and_others_games_whole(rig):
    await alice_wins_immune(rig)
    await rig.start("pandemic")
    running = (await rig.match()).state.position()
    await rig.carol.slash("new pompeii", other := rig.guild.create_text_channel("other"))
    await rig.alice.slash("watch", other)
    await rig.alice.slash("forget-me")
    assert str(rig.alice.id) in await dump(rig)
    await rig.alice.tap("Forget me")
    assert str(rig.alice.id) not in await dump(rig)
    assert "Alice" not in await dump(rig)
    assert "You no longer have a seat in this game of Pandemic." in [
        d.content for d in rig.alice.dms
    ]
    assert not [dm.content for dm in rig.alice.dms if "🃏" in dm.content]
    assert "Seat 1 is open" in rig.board.content
    assert (await rig.match()).state.position() == running
    assert "**Immune** 0/1" in (await rig.bob.slash("stats")).content


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(rig):
    await alice_wins_immune(rig)
    rig.env.backend.remove_guild(rig.guild.id)
    await rig.tick()
    await rig.wait(29 * DAY)
    assert str(rig.guild.id) in await dump(rig)
    await rig.wait(DAY + 1)
    assert await dump(rig, [name for name in EVERYTHING if name != "users"]) == str([[]] * 8)


async def test_a_server_that_has_the_bot_again_keeps_its_data(rig):
    await alice_wins_immune(rig)
    await rig.store.servers.mark([rig.guild.id], rig.now)
    await rig.restart(away=DAY)
    await rig.wait(40 * DAY)
    assert "**Immune** 1/1" in (await rig.alice.slash("stats")).content
