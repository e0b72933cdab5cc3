"""`/challenge`."""

import asyncio

from bot import controls
from bot.store.jobs import JobKey, JobKind
from bot.tables import challenges, holders
from bot.tables.challenges import WEEK
from bot.tables.pace import HOUR
from tests.support.rig import labels
from tests.support.tabletop import ALICE, BOB, person


async def begin(rig, user, title="Pandemic"):
    await user.slash("challenge")
    await user.tap(title)
    return await rig.own_match(user)


async def par_of(rig, match):
    table = match.table
    par = await rig.store.tries.par(table.place.guild, table.challenge.week, table.game)
    await rig.bot.worker.done(JobKey(par, JobKind.THINK), 60)
    return await rig.bot.referee.read(par)


async def test_two_weeks_of_challenges_with_a_restart_between(rig):
    results = rig.guild.create_text_channel("results")
    manager = rig.person("Manager", manage_guild=True)
    await manager.press(
        controls.SetStandingsChannel(results.id), rig.guild.create_text_channel("x")
    )
    alice, bob, carol = [await begin(rig, each) for each in (rig.alice, rig.bob, rig.carol)]
    assert alice.state.position() == bob.state.position()
    assert alice.table.seats_of(rig.alice.id) == [1, 2]
    assert "Hint" not in labels(rig.alice.panel)
    await rig.play_out(alice)
    await rig.play_out(bob, "easy")
    assert not (await par_of(rig, alice)).table.open

    await rig.alice.press(controls.OpenPanel(alice.table.id), rig.guild.create_text_channel("y"))
    assert labels(rig.alice.panel) == ["Share in this channel", "Standings"]
    standings = (await rig.alice.tap("Standings")).content
    assert standings.index("Bob") < standings.index("Alice") < standings.index("Par, by the")
    assert "Still playing: 1" in standings
    assert labels(rig.alice.panel) == ["Back"]
    assert rig.messages() == rig.messages(results) == []

    await rig.restart(away=WEEK)
    await rig.wait(HOUR)
    await rig.restart()
    [posted] = rig.messages(results)
    assert "final standings" in posted.content
    await manager.tap("Bob", posted)
    assert "The deal" in (await manager.tap("Replay")).content
    assert "record" in (await manager.press(controls.Export(bob.table.id))).content
    assert "no seat" in (await manager.press(controls.ShowBoard(carol.table.id))).content

    await rig.play_out(carol, "easy")
    await rig.carol.slash("challenge")
    assert "late, unranked" in (await rig.carol.tap("Earlier week")).content
    assert "2\\. **Alice**" in (await rig.carol.tap("Pandemic")).content
    old = controls.TryChallenge(alice.table.challenge.week, "iberia")
    assert "has closed" in (await rig.carol.press(old)).content

    again = await begin(rig, rig.alice)
    assert again.state.position() != alice.state.position()
    await rig.play_out(again)
    await rig.wait(WEEK)
    assert ["Bob" in each.content for each in rig.messages(results)] == [True, False]


async def test_an_open_deal_is_given_away_by_nothing(rig):
    match = await begin(rig, rig.alice)
    table, par = match.table.id, (await par_of(rig, match)).table.id
    refusals = {
        controls.Watch(table): "one person alone",
        controls.Hint(table, 1, 0): "Hints are for",
        controls.Replay(table): "give this week's deal away",
        controls.ShowToChannel(table): "may not post",
        controls.ConfirmHandOver(table, 2, "strong"): "play yourself",
        controls.ShareResult(table): "game that is over",
    }
    for control, refusal in refusals.items():
        assert refusal in (await rig.alice.press(control)).content
    assert "no hints" in (await rig.alice.slash_in_dm("table settings", hints=True)).content

    await rig.play_out(match)
    looks = [
        controls.Replay,
        controls.Export,
        controls.Animate,
        lambda t: controls.NextMoment(t, 0),
    ]
    for look in looks:
        assert "give this week's deal away" in (await rig.alice.press(look(table))).content
    assert "one try" in (await rig.alice.press(controls.Rematch(table))).content
    admin = rig.person("Admin", administrator=True)
    for look in (
        *looks,
        controls.ShowEnding,
        controls.ShowBoard,
        controls.ShowLog,
        controls.ShareResult,
    ):
        for user, other in ((admin, table), (rig.alice, par)):
            assert "no seat at that table" in (await user.press(look(other))).content
    for scope in ("server", "past"):
        assert "Pandemic" not in (await admin.slash("games", scope=scope)).content


async def test_the_line_to_share_names_no_card_and_has_no_picture(rig):
    match = await rig.play_out(await begin(rig, rig.alice))
    await par_of(rig, match)
    await rig.alice.press(controls.ShareResult(match.table.id))
    assert rig.board.content.startswith(
        "**Alice**\n🗓️ Pandemic challenge, week of Jan 4, 2027: 💀 lost, margin"
    )
    assert (rig.board.attachments, len(rig.board.content.splitlines())) == ([], 2)


async def test_nothing_buys_a_second_try_and_the_mark_goes_when_the_week_closes(rig):
    first = await begin(rig, rig.alice)
    control = controls.TryChallenge(first.table.challenge.week, "pandemic")
    await rig.alice.tap("More")
    await rig.alice.tap("End this game")
    assert "gave up" in (await rig.alice.tap("Give up")).content
    assert "gave up" in (await rig.alice.press(control)).content

    await rig.alice.slash("forget-me")
    await rig.alice.tap("Forget me")
    everything = str(
        [await rig.store.database.read(f"SELECT * FROM {t}") for t in ("tries", "tables")]
    )
    assert str(rig.alice.id) not in everything
    assert "Alice" not in everything
    await rig.restart()
    assert "your one try" in (await rig.alice.press(control)).content
    mark = holders.mark(first.table, rig.alice.id)
    assert await rig.store.database.read("SELECT 1 FROM tries WHERE mark = ?", mark)
    await rig.wait(WEEK)
    assert not await rig.store.database.read("SELECT 1 FROM tries WHERE mark = ?", mark)


async def test_two_who_ask_at_once_get_one_deal_and_another_server_gets_its_own(rig):
    referee, game = rig.bot.referee, rig.bot.referee.games["pandemic"]
    asks = [(rig.guild.id, ALICE), (rig.guild.id, BOB), (rig.guild.id + 1, ALICE)]
    tries = (referee.try_challenge(game, guild, "en", {}, person(user)) for guild, user in asks)
    one, two, elsewhere = [match.table.seed for match in await asyncio.gather(*tries)]
    assert one == two != elsewhere
    assert len(await rig.store.tries.of_week(rig.guild.id, challenges.week_of(rig.now))) == 3


async def test_a_try_takes_typed_moves_in_a_channel_where_i_have_no_seat(rig):
    match = await begin(rig, rig.alice)
    await rig.alice.slash("play", move="drive miami")
    assert (await rig.own_match(rig.alice)).table.step > match.table.step
    await rig.alice.slash("undo")
    assert (await rig.own_match(rig.alice)).state.position() == match.state.position()


async def test_standings_whose_channel_refuses_them_are_done_without(rig):
    await rig.store.servers.change(rig.guild.id, lambda own: own.update(standings_channel=5))
    await rig.play_out(await begin(rig, rig.alice))
    await rig.wait(WEEK)
    assert await rig.store.database.read("SELECT * FROM jobs") == []


async def test_a_purged_server_takes_its_tries_with_it(rig):
    await par_of(rig, await begin(rig, rig.alice))
    await rig.store.servers.mark([rig.guild.id], 0)
    await rig.store.servers.purge(rig.now)
    assert await rig.store.database.read("SELECT * FROM tries") == []
    assert "no table" in (await rig.alice.slash_in_dm("play")).content


async def test_a_try_is_not_spent_by_a_slip(rig):
    step = (await begin(rig, rig.alice)).table.step
    assert "someone else" not in (await rig.alice.slash_in_dm("table leave")).content
    await rig.start("pandemic")
    await rig.arrange(turn=1)
    assert "Another table" in (await rig.alice.slash_in_dm("play", move="end")).content
    assert (await rig.own_match(rig.alice)).table.step == step
    await rig.alice.tap("End turn")
    assert (await rig.own_match(rig.alice)).table.step > step
