import asyncio

import discord
import pytest

from bot import referee
from bot.tables.pace import DAY
from bot.tables.table import Place, Status
from tests.support.rig import labels


async def test_new_seats_its_caller_and_says_that_dms_will_follow(rig):
    reply = await rig.alice.slash("new pandemic")
    assert "by DM" in reply.content
    assert "1. **Alice**" in rig.board.content
    assert "4 epidemics" in rig.board.content
    assert rig.alice.dms == []


async def test_the_deal_sends_hands_posts_a_board_and_closes_the_lobby(rig):
    await rig.start("pandemic")
    lobby, board = rig.messages()
    assert labels(lobby) == []
    assert labels(board)[:3] == ["Play", "Hand", "Rules"]
    assert board.attachments[0].description.startswith("The board of Pandemic")
    for person in (rig.alice, rig.bob):
        [dm] = person.dms
        assert "City cards" in dm.content
        assert len(dm.attachments) == 1


async def test_only_a_seated_player_starts_and_only_with_enough_players(rig):
    await rig.alice.slash("new pandemic")
    assert "at least 2" in (await rig.alice.tap("Start", rig.board)).content
    assert "already have a seat" in (await rig.alice.tap("Join", rig.board)).content
    await rig.bob.tap("Join", rig.board)
    assert "no seat" in (await rig.carol.tap("Start", rig.board)).content
    assert (await rig.match()).table.status is Status.LOBBY


async def test_a_full_table_turns_people_away_until_a_computer_is_removed(rig):
    await rig.alice.slash("new pandemic")
    for _ in range(3):
        await rig.alice.tap("Add computer: easy", rig.board)
    assert "full" in (await rig.bob.tap("Join", rig.board)).content
    await rig.alice.tap("Remove computer", rig.board)
    await rig.bob.tap("Join", rig.board)
    assert "4. **Bob**" in rig.board.content


async def test_the_last_to_leave_closes_the_lobby(rig):
    await rig.alice.slash("new pandemic")
    await rig.alice.tap("Leave", rig.board)
    assert "has closed" in rig.board.content
    assert "lobby is open" in (await rig.bob.slash("new immune")).content


@pytest.mark.parametrize(("voters", "opened"), [(1, False), (2, True)])
async def test_secret_hands_open_only_if_all_agree(rig, voters, opened):
    await rig.alice.slash("new pandemic", epidemics=5)
    await rig.bob.tap("Join", rig.board)
    for person in (rig.alice, rig.bob)[:voters]:
        await person.tap("Open hands", rig.board)
    await rig.alice.tap("Start", rig.board)
    assert (await rig.match()).state.view(None).open_hands is opened


async def test_players_may_choose_roles_but_not_the_same_one(rig):
    await rig.alice.slash("new pandemic")
    await rig.bob.tap("Join", rig.board)
    await rig.bob.tap("Medic", rig.board)
    assert "Someone else has chosen Medic" in (await rig.alice.tap("Medic", rig.board)).content
    await rig.alice.tap("Start", rig.board)
    assert "**Bob** · Medic" in rig.board.content


async def test_a_channel_that_holds_a_table_offers_a_thread_with_the_same_options(rig):
    await rig.start("pandemic")
    await rig.carol.slash("new pandemic", epidemics=6, pace="live")
    await rig.carol.tap("Play in a new thread")
    [thread] = rig.channel.threads
    table = (await rig.match(thread)).table
    assert (table.options["epidemics"], table.pace.name) == (6, "live")
    assert "1. **Carol**" in rig.messages(thread)[-1].content
    assert (await rig.match()).table.status is Status.PLAYING


async def test_new_names_the_permissions_that_are_missing(rig):
    barred = discord.PermissionOverwrite(attach_files=False, embed_links=False)
    channel = rig.guild.create_text_channel("bare", overwrites={rig.bot.user: barred})
    reply = await rig.alice.slash("new pandemic", channel)
    assert "Embed Links, Attach Files" in reply.content
    assert rig.messages(channel) == []


async def test_an_idle_lobby_expires_a_day_after_its_last_click(rig):
    await rig.alice.slash("new pandemic")
    await rig.wait(DAY - 60)
    await rig.bob.tap("Join", rig.board)
    await rig.wait(DAY - 60)
    assert "Start" in labels(rig.board)
    await rig.wait(120)
    assert "stood idle" in rig.board.content


async def test_the_channel_speaks_the_servers_language_and_replies_the_users(rig):
    rig.guild_locale, rig.bob.locale = "ja", "ja"
    assert "lobby is open" in (await rig.alice.slash("new pandemic")).content
    assert "参加しました" in (await rig.bob.tap("参加", rig.board)).content
    await rig.alice.tap("開始", rig.board)
    assert "あなたの手番です" in rig.board.content
    assert "都市カード" in rig.bob.dms[0].content
    assert "City cards" in rig.alice.dms[0].content
    assert "To win:" in (await rig.alice.tap("盤面", rig.board)).content


async def test_server_defaults_take_manage_server_and_apply_to_new_tables(rig):
    owner = rig.person("Owner", manage_guild=True)
    assert "server" not in rig.alice.actor.available_commands(rig.channel)
    [command] = [c for c in await rig.bot.tree.fetch_commands() if c.name == "server"]
    rig.guild.set_command_permissions(command, {rig.alice.actor: True})
    assert "Manage Server" in (await rig.alice.slash("server", threads=True)).content
    await owner.slash("server", language="ja", pace="none", threads=True)
    assert rig.messages() == []
    await rig.alice.slash("new pompeii")
    table = (await rig.match(rig.channel.threads[0])).table
    assert (table.language, table.pace.turn) == ("ja", None)


async def test_a_user_has_a_limit_of_open_tables(rig, monkeypatch):
    monkeypatch.setattr(referee, "MAX_OPEN_TABLES", 1)
    other = rig.guild.create_text_channel("other")
    await rig.alice.slash("new pandemic")
    assert "at most 1" in (await rig.alice.slash("new pandemic", other)).content
    await rig.bob.slash("new pandemic", other)
    assert "at most 1" in (await rig.alice.tap("Join", rig.messages(other)[-1])).content


async def test_tables_opened_at_one_instant_keep_to_the_limit(rig, monkeypatch):
    monkeypatch.setattr(referee, "MAX_OPEN_TABLES", 2)
    await rig.alice.slash("new pandemic")
    first = (await rig.match()).table
    more = (
        first.model_copy(update={"id": n, "version": 0, "place": Place(guild=1, channel=n)})
        for n in (1, 2, 3)
    )
    monkeypatch.setattr(rig.bot.referee, "on_due", lambda table, kind: None)
    await asyncio.gather(*map(rig.bot.referee.open, more), return_exceptions=True)
    assert await rig.store.tables.count_played_by(rig.alice.id) == 2


async def test_a_table_keeps_the_deck_that_it_began_with(rig):
    deck = rig.presenters["immune"].game.read_options({})["deck"]
    outings = [outing | {"name_en": f"Big {outing['id']}"} for outing in deck["outings"]]
    rig.host_options = {"immune": {"deck": deck | {"outings": outings}}}
    await rig.restart()
    await rig.start("immune")
    rig.host_options = {}
    await rig.restart()
    await rig.alice.tap("Play", rig.board)
    await rig.alice.tap("More")
    await rig.alice.tap(labels(rig.alice.panel)[1])
    assert "Big party" in labels(rig.alice.panel)


async def test_a_vote_to_close_a_lobby_shows_there_and_lapses_at_the_start(rig):
    await rig.alice.slash("new pandemic")
    await rig.bob.tap("Join", rig.board)
    await rig.alice.slash("table end")
    await rig.alice.tap("Vote to end")
    assert "Alice voted to end" in rig.board.content
    await rig.bob.tap("Start", rig.board)
    assert "voted to end" not in rig.board.content
