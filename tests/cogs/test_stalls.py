"""Tables that would otherwise stand still, and the channel that they stand in."""

import discord

from bot.tables.pace import DAY, HOUR
from tests.support.rig import labels


async def bobs_turn(rig, *people, **options):
    await rig.start("pandemic", *people, **options)
    await rig.arrange(seats={"1": {"hand": ["atlanta"]}})
    await rig.alice.slash("play", move="end")


async def lose(rig, channel=None):
    await rig.arrange(channel, player_deck=[])
    await rig.alice.slash("play", channel, move="end")


async def test_each_is_called_in_their_own_language(rig):
    rig.bob.locale = rig.carol.locale = "ja"
    await bobs_turn(rig, rig.alice, rig.bob, rig.carol)
    assert f"<@{rig.bob.id}>：あなたの手番です" in rig.board.content
    await rig.wait(DAY + 60)
    assert rig.pings()[-1] == ["Alice", "Bob", "Carol"]
    assert f"<@{rig.alice.id}>: someone is out of time" in rig.board.content
    assert f"<@{rig.carol.id}>：時間切れの人がいます" in rig.board.content
    assert "🔔 **someone is out of time**" in (await rig.alice.slash("games")).content


async def test_a_table_left_alone_frees_its_channel_and_can_go_on_elsewhere(rig):
    await bobs_turn(rig)
    await rig.wait(8 * DAY)
    paused, elsewhere = rig.board, rig.guild.create_text_channel("elsewhere")
    assert "this channel is free" in paused.content
    assert "Your lobby is open" in (await rig.carol.slash("new immune")).content
    assert "already has a table" in (await rig.alice.tap("Resume", paused)).content
    await rig.alice.slash("table resume", elsewhere)
    assert f"<@{rig.bob.id}>: your turn" in rig.messages(elsewhere)[-1].content
    [old] = [message for message in rig.messages() if message.id == paused.id]
    assert (old.content, labels(old)) == (f"**Pandemic** has moved to <#{elsewhere.id}>.", [])


async def test_a_channels_table_is_the_one_last_played_there(rig):
    await rig.start("pandemic")
    await rig.alice.slash("table pause")
    other = rig.guild.create_text_channel("other")
    await rig.carol.slash("new immune", other)
    await rig.carol.tap("Leave", rig.messages(other)[-1])
    await rig.alice.slash("table resume", other)
    await lose(rig, other)
    assert "Pandemic" in (await rig.alice.slash("table export", other)).content
    assert "The deal" in (await rig.alice.slash("table replay", other)).content


async def test_a_finished_game_stays_within_reach(rig):
    await rig.start("pandemic", rig.alice, rig.bob, rig.carol)
    await rig.carol.slash("table leave")
    await rig.carol.tap("Leave the game")
    await lose(rig)
    await rig.alice.tap("Rematch", rig.board)
    assert (await rig.alice.slash("table export")).attachments
    assert "The deal" in (await rig.alice.slash("table replay")).content
    await rig.carol.slash("games", rig.guild.create_text_channel("other"), scope="finished")
    assert "You all lose" in (await rig.carol.tap("1. Pandemic")).content
    assert (await rig.carol.tap("Export")).attachments


async def test_a_deleted_channel_is_noticed_at_once(rig):
    await bobs_turn(rig)
    elsewhere = rig.guild.create_text_channel("elsewhere")
    rig.env.backend.delete_channel(rig.channel.id)
    await rig.tick()
    assert "I can't find" in rig.bob.dms[-1].content
    await rig.person("Mod", manage_channels=True).slash("table resume", elsewhere)
    assert "your turn" in rig.messages(elsewhere)[-1].content


async def test_so_is_one_that_went_unheard_of_once_someone_tries_to_resume(rig, monkeypatch):
    await bobs_turn(rig)
    elsewhere = rig.guild.create_text_channel("elsewhere")
    monkeypatch.delattr(type(rig.bot), "on_guild_channel_delete")
    rig.env.backend.delete_channel(rig.channel.id)
    await rig.tick()
    await rig.alice.slash("table resume", elsewhere)
    assert "your turn" in rig.messages(elsewhere)[-1].content


async def test_away_stops_my_clock_and_tells_my_tables_until_i_am_back(rig):
    await bobs_turn(rig)
    assert "You are away until" in (await rig.bob.slash("settings", away_until="1/10")).content
    assert "Bob is away until" in rig.board.content
    await rig.wait(5 * DAY)
    assert "out of time" not in rig.board.content
    assert "Give one date" in (await rig.bob.slash("settings", away_until="2028-01-01")).content
    await rig.bob.slash("settings")
    await rig.bob.tap("Away")
    await rig.bob.tap("I am back")
    assert "is away" not in rig.board.content
    await rig.wait(DAY)
    assert "Bob is out of time" in rig.board.content


async def test_a_watcher_can_have_one_digest_a_day(rig):
    await rig.start("pandemic")
    await rig.arrange()
    await rig.carol.slash("watch")
    await rig.carol.tap("Once a day")
    for person in (rig.alice, rig.bob, rig.alice):
        await person.slash("play", move="end")
        await rig.wait(HOUR)
    assert len(rig.carol.dms) == 1
    await rig.wait(DAY)
    assert len(rig.carol.dms) == 2
    assert rig.carol.dms[-1].content.count(" drew ") == 3


async def test_a_host_clock_that_jumps_and_is_put_right_gives_no_table_a_day(rig):
    for jump in (DAY, -DAY):
        rig.now += jump
        await rig.tick()
    await rig.start("pandemic", pace="live")
    await rig.wait(121)
    assert "out of time" in rig.board.content
    rig.now += 10
    await rig.tick()
    assert await rig.store.uptime.attended(rig.guild.id, rig.now + 14)


async def test_time_zones_are_suggested_with_their_time_and_a_doubtful_one_is_asked_about(rig):
    [suggested, *_] = await rig.bob.complete("settings", "time_zone", "GMT+9")
    assert suggested["name"] == "UTC+9 · 21:00"
    told = await rig.bob.slash("settings", time_zone=suggested["value"])
    assert "**UTC+9**, where it is 21:00" in told.content
    asked = await rig.carol.slash("settings", time_zone="IST", quiet_from=22)
    assert "Which is yours?" in asked.content
    assert (await rig.store.users.get(rig.carol.id)).zone is None
    await rig.carol.tap("Kolkata")
    quiet = (await rig.store.users.get(rig.carol.id)).quiet
    assert (quiet.zone, quiet.start, quiet.end) == ("Asia/Kolkata", 22, 8)


async def test_a_table_that_has_freed_its_channel_posts_there_no_more(rig):
    await bobs_turn(rig, rig.alice, rig.bob, rig.carol)
    await rig.wait(8 * DAY)
    paused = rig.board
    await rig.person("Dan").slash("new immune")
    await rig.carol.slash("forget-me")
    await rig.carol.tap("Forget me")
    for person in (rig.alice, rig.bob):
        await person.tap("Vote to end", paused)
    assert "Join" in labels(rig.board)
    assert "ended early" in rig.messages()[-2].content


async def test_a_game_does_not_go_on_where_a_player_cannot_see_it(rig):
    await rig.start("pompeii")
    await rig.alice.slash("table pause")
    hidden = {rig.bob.actor: discord.PermissionOverwrite(view_channel=False)}
    channel = rig.guild.create_text_channel("hidden", overwrites=hidden)
    assert "Bob can't see this channel" in (await rig.alice.slash("table resume", channel)).content
