"""Where Discord is stricter than a simple model of it, and what a server's manager can set."""

import sqlite3
from contextlib import closing

import pytest
from discord import Permissions

from bot.controls import AllowChannel, Organise, parse
from bot.tables import seating, watching
from tests.process.party import Party, button
from tests.support.loopback import Discord, Process, until
from tests.support.loopback.model import (
    ANNOUNCEMENT_THREAD,
    ANNOUNCEMENTS,
    APPLICATION,
    FORUM,
    PRIVATE_THREAD,
    REQUIRE_TAG,
    USUAL,
    VOICE,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")

ALWAYS = 10**6
MAY_PING_ALL = USUAL | Permissions.mention_everyone.flag
NO_FILES = USUAL & ~Permissions.attach_files.flag


async def said(user, channel, command, **options):
    return (await user.slash(channel, command, **options).answer()).message


async def lobby_beside(party, parent):
    """The thread or post that has just been opened there, once it shows a lobby."""
    thread = await until(lambda: [c for c in parent.guild.channels if c.parent is parent][-1:])
    await until(lambda: thread[0].showing("join"))
    return thread[0]


def own_server(party, **details):
    """Alice manages it."""
    party.channel = party.discord.channel(party.discord.guild(**details))
    party.alice.permissions |= Permissions.manage_guild.flag
    return party.channel.guild


async def keep_games_to(party, channel):
    settings = await said(party.alice, party.channel, "server")
    choice = str(AllowChannel(channel.id, on=True))
    assert choice in settings.controls()
    return (await party.alice.click(settings, choice).answer()).message


async def organiser(party, channel=None):
    """Alice's screen for her lobby, reached through `/games` wherever she is."""
    lobby = await said(party.alice, channel or party.channel, "games")
    await party.alice.tap(lobby, "lobby").answer()
    return (await party.alice.click(lobby, str(Organise(party.table))).answer()).message


async def name_a_role(party, **details):
    role = party.discord.role(party.channel.guild, "players", **details)
    party.alice.permissions |= Permissions.mention_everyone.flag
    await party.alice.pick(await said(party.alice, party.channel, "server"), role).answer()
    return role


def private_thread(party, *users):
    members = {APPLICATION, *(user.id for user in users)}
    return party.discord.channel(parent=party.channel, kind=PRIVATE_THREAD, members=members)


async def test_a_panel_whose_picture_stays_the_same_keeps_it(party):
    await party.begin()
    panel = await party.panel(party.alice)
    pictures = panel.pictures
    # Without its acknowledgement, the answer is an update and not an edit.
    party.discord.fail("callback", 400, when=lambda request: request.body["type"] == 6)
    await party.alice.click(panel, f"refresh:{party.table}").answer()
    assert panel.pictures == pictures != []


@pytest.mark.parametrize(
    ("server", "client", "language"),
    [(None, "ja", "ja"), (None, "de", "en"), ("ja", "en-US", "ja"), ("en-US", "ja", "en")],
)
async def test_a_table_speaks_as_its_server_has_chosen_to_or_else_as_its_opener(
    party, server, client, language
):
    own_server(party, locale=server)
    party.alice.locale = client
    await party.gather()
    assert (await party.match()).table.language == language


async def test_a_private_thread_is_refused_until_the_bot_is_in_it(party):
    thread = party.discord.channel(parent=party.channel, kind=PRIVATE_THREAD)
    assert f"<@{APPLICATION}>" in (await said(party.alice, thread, "new immune")).content
    assert not party.bot.sql("SELECT 1 FROM tables WHERE channel_id = ?", thread.id)
    thread.members.add(APPLICATION)
    await said(party.alice, thread, "new immune")
    await until(lambda: thread.showing("join"))


async def test_a_server_with_the_commands_but_no_bot_is_given_the_invite_link(party):
    own_server(party, has_bot=False)
    for command in ("new immune", "server", "help"):
        answer = await said(party.alice, party.channel, command)
        assert f"client_id={APPLICATION}" in answer.content
    assert not party.bot.sql("SELECT 1 FROM tables WHERE channel_id = ?", party.channel.id)


async def test_players_hear_once_that_the_bot_was_put_out_of_their_private_thread(party):
    details = {"kind": PRIVATE_THREAD, "members": {APPLICATION}}
    thread = party.channel = party.discord.channel(parent=party.channel, **details)
    await party.begin()
    thread.members.remove(APPLICATION)
    for move in ("drive chicago", "drive atlanta", "drive miami"):
        await party.type(party.alice, move)
    assert sum("can't post" in each.content for each in party.bob.dm.messages.values()) == 1


async def test_resuming_after_a_permission_is_mended_says_that_it_resumed(party):
    await party.begin()
    party.channel.permissions = NO_FILES
    await party.type(party.alice, "end")
    assert "Attach Files" in (await said(party.bob, party.channel, "table resume")).content
    party.channel.permissions = USUAL
    assert "goes on" in (await said(party.bob, party.channel, "table resume")).content
    await party.settle()
    assert party.board.pinged == [party.bob.id]


async def test_a_locked_thread_that_answers_as_an_archived_one_stops_the_clocks(party):
    thread = party.channel = party.discord.channel(parent=party.channel)
    await party.begin()
    thread.locked = True
    await party.type(party.alice, "end")
    assert (await party.match()).table.trouble == "locked"
    assert "locked" in (await said(party.bob, thread, "table resume")).content


async def test_dms_that_were_opened_too_fast_are_tried_again(party):
    refused = party.discord.fail("open_dm", 400, 40003, times=2)
    await party.begin()
    assert len(refused) == 2
    assert "Lima" in party.hand(party.alice).content
    assert "Khartoum" in party.hand(party.bob).content


async def test_an_edit_keeps_the_turns_mention(party):
    await party.begin()
    await party.type(party.alice, "end")
    board = party.board
    await party.type(party.bob, "drive chicago")
    assert party.board is board and "Chicago" in board.content
    assert board.mentioned == [party.bob.id]


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (400, 200000), (403, 50013)])
async def test_a_panel_that_discord_refuses_gives_way_to_a_plain_answer(
    party, expected_errors, status, code
):
    expected_errors += ["Could not answer.*50035"] * (code == 50035)
    await party.begin()
    panel = await party.panel(party.alice)
    party.discord.fail("edit_answer", status, code, times=ALWAYS, when=lambda r: "move:" in str(r))
    await party.alice.click(panel, button(panel, "drive chicago")).answer()
    assert "still counts" in panel.content and not panel.controls()
    assert party.moves() == ["1 drive chicago"]


async def test_a_watcher_is_kept_while_the_server_has_not_loaded(party):
    guild, carol = own_server(party), party.discord.user("Carol")
    await party.begin()
    guild.loaded = False
    await party.bot.stop()
    await party.bot.start()
    async with party.referee() as referee:
        await referee.change(party.table, lambda m: watching.watch(m, carol.id, "en"))
    await party.settle()
    assert carol.id in (await party.match()).table.watchers
    assert carol.dm.last.pictures


async def test_a_thread_is_of_its_channels_type_and_has_its_players_as_members(party):
    news = party.channel = party.discord.channel(kind=ANNOUNCEMENTS)
    await party.gather()
    await party.alice.tap(await said(party.alice, news, "new immune"), "thread").answer()
    thread = await lobby_beside(party, news)
    await party.bob.tap(thread.showing("join"), "join").answer()
    await until(lambda: thread.members >= {party.alice.id, party.bob.id})
    assert thread.kind == ANNOUNCEMENT_THREAD


async def test_a_channel_without_threads_holds_the_table_itself(party):
    voice = party.discord.channel(own_server(party), kind=VOICE)
    await said(party.alice, voice, "server", threads=True)
    await said(party.alice, voice, "new immune")
    await until(lambda: voice.showing("join"))
    assert not (await said(party.bob, voice, "new immune")).controls("thread")


@pytest.mark.parametrize(("game", "tag"), [("immune", "immune"), ("pompeii", "Other")])
async def test_in_a_forum_each_game_has_a_post_with_a_fitting_tag(party, game, tag):
    forum = party.discord.channel(kind=FORUM, flags=REQUIRE_TAG, tags={1: "Other", 2: "immune"})
    party.channel = party.discord.channel(parent=forum)
    await party.gather()
    await party.bob.tap(await said(party.bob, party.channel, f"new {game}"), "thread").answer()
    post = await lobby_beside(party, forum)
    assert post is not party.channel and "Bob" in post.name
    assert [*post.tags.values()] == [tag]


async def test_server_checks_the_bots_permissions_here(party):
    own_server(party)
    assert "✅" in (await said(party.alice, party.channel, "server")).content
    party.channel.permissions = NO_FILES
    assert "Attach Files" in (await said(party.alice, party.channel, "server")).content
    party.channel.permissions = USUAL & ~Permissions.create_public_threads.flag
    content = (await said(party.alice, party.channel, "server")).content
    assert "✅" in content and "Create Public Threads" in content


async def test_games_can_be_kept_to_chosen_channels_and_their_threads(party):
    games = party.discord.channel(own_server(party))
    await party.begin()
    settings = await keep_games_to(party, games)
    assert "Chicago" in (await party.type(party.alice, "drive chicago")).content
    await said(party.alice, party.channel, "table pause")
    elsewhere = party.discord.channel(games.guild)
    for command in ("new immune", "table resume"):
        assert f"<#{games.id}>" in (await said(party.bob, elsewhere, command)).content
    assert not elsewhere.messages
    thread = party.discord.channel(parent=games)
    await said(party.bob, thread, "new immune")
    await until(lambda: thread.showing("join"))

    for control in (settings.controls("allow")[0], "allow-all"):
        refused = await party.bob.click(settings, control).answer()
        assert "Manage Server" in refused.message.content
    await party.alice.click(settings, "allow-all").answer()
    await said(party.bob, elsewhere, "new immune")
    await until(lambda: elsewhere.showing("join"))


async def test_a_channel_of_another_server_cannot_be_chosen(party):
    foreign = party.channel
    own_server(party)
    settings = await said(party.alice, party.channel, "server")
    await party.alice.click(settings, str(AllowChannel(foreign.id, on=True))).answer()
    assert "⚠️" in settings.content


async def test_where_games_are_kept_to_a_forum_one_tap_opens_a_post_there(party):
    forum = party.discord.channel(own_server(party), kind=FORUM)
    await keep_games_to(party, forum)
    await party.bob.tap(await said(party.bob, party.channel, "new immune"), "thread").answer()
    assert await lobby_beside(party, forum)
    assert not party.channel.messages


async def test_in_a_server_just_joined_the_first_help_opens_a_lobby(party):
    newcomers = Party(party.bot)
    own_server(newcomers)
    guide = await said(newcomers.alice, newcomers.channel, "help")
    games = [parse(control).game for control in guide.controls("new")]
    assert games == ["pandemic", "iberia", "pompeii", "immune"]
    await newcomers.alice.tap(guide, "new").answer()
    await until(lambda: newcomers.channel.showing("join"))


async def test_a_channel_that_discord_hides_from_the_bot_is_not_offered(party):
    guild, dispatch = own_server(party), party.discord.gateway.dispatch
    role = {"id": "77", "name": "admin", "permissions": "8"}
    dispatch(guild, "GUILD_ROLE_CREATE", {"guild_id": str(guild.id), "role": role})
    denied = [{"id": str(guild.id), "type": 0, "allow": "0", "deny": "1024"}]
    hidden = {
        "id": "78",
        "guild_id": str(guild.id),
        "type": 0,
        "position": 0,
        "name": "___hidden___",
    }
    dispatch(guild, "CHANNEL_CREATE", hidden | {"permission_overwrites": denied})
    admin = party.discord.user("Admin")
    admin.member = lambda: party.alice.member() | {"roles": ["77"]}
    assert "hidden" not in str((await said(admin, party.channel, "server")).components)


async def test_a_forum_lacking_only_create_posts_is_said_to_lack_just_that(party):
    permissions = USUAL & ~Permissions.send_messages.flag
    forum = party.discord.channel(own_server(party), kind=FORUM, permissions=permissions)
    await keep_games_to(party, forum)
    offer = await said(party.bob, party.channel, "new immune")
    assert "**Create Posts**" in (await party.bob.tap(offer, "thread").answer()).message.content


async def test_no_post_is_opened_for_someone_who_may_not_create_one(party):
    guild = own_server(party)
    forum = party.discord.channel(guild, kind=FORUM)
    denied = {
        "id": str(party.bob.id),
        "type": 1,
        "allow": "0",
        "deny": str(Permissions.send_messages.flag),
    }
    changed = forum.payload() | {"permission_overwrites": [denied]}
    party.discord.gateway.dispatch(guild, "CHANNEL_UPDATE", changed)
    await keep_games_to(party, forum)
    assert not (await said(party.bob, party.channel, "new immune")).components


async def test_a_forum_with_no_tag_for_the_bot_says_so(party):
    await keep_games_to(
        party, party.discord.channel(own_server(party), kind=FORUM, flags=REQUIRE_TAG)
    )
    offer = await said(party.bob, party.channel, "new immune")
    assert "demands a tag" in (await party.bob.tap(offer, "thread").answer()).message.content


async def test_a_private_thread_under_a_hidden_channel_asks_for_view_channel(party):
    parent = party.discord.channel(own_server(party), permissions=0)
    thread = party.discord.channel(parent=parent, kind=PRIVATE_THREAD, permissions=0)
    assert "View Channel" in (await said(party.alice, thread, "new immune")).content


async def test_a_voice_channels_chat_needs_connect(party):
    permissions = USUAL & ~Permissions.connect.flag
    voice = party.discord.channel(own_server(party), kind=VOICE, permissions=permissions)
    assert "**Connect**" in (await said(party.alice, voice, "new immune")).content


async def test_a_chosen_channel_that_was_deleted_while_the_bot_was_off_leaves_the_list(party):
    guild = own_server(party)
    await keep_games_to(party, games := party.discord.channel(guild))
    await party.bot.stop()
    guild.channels.remove(party.discord.channels.pop(games.id))
    await party.bot.start()
    await until(
        lambda: not party.bot.sql("SELECT 1 FROM guilds WHERE document LIKE ?", f"%{games.id}%")
    )
    assert "Channels: **any**" in (await said(party.alice, party.channel, "server")).content


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_form_names_a_table_opens_again_with_that_name_and_clears_it(party, in_dm):
    party.alice.locale = "ja"
    await party.gather()
    screen = await organiser(party, party.alice.dm if in_dm else None)
    for before, name in ((None, "金" * 32), ("金" * 32, "")):
        click = await party.alice.tap(screen, "ask-name").answer()
        assert click.form["components"][0]["component"].get("value") == before
        assert (await party.alice.submit(click, name).answer()).message is screen
        assert (await party.match()).table.name == name


async def test_a_slow_answer_to_a_form_that_names_no_message_is_private(tmp_path):
    """With a bot of its own, since the shared one is rigged never to acknowledge for slowness."""
    async with Discord() as discord, Process(discord, tmp_path) as bot:
        party = Party(bot)
        await bot.start()
        await party.gather()
        click = await party.alice.tap(await organiser(party), "ask-name").answer()
        click.clicked = None
        with closing(sqlite3.connect(bot.database, timeout=60)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            submit = await party.alice.submit(click, "Friday").acknowledgement()
        assert (await submit.answer()).privately and not discord.violations


async def test_only_people_in_a_private_thread_are_invited_to_it_by_their_nicknames(party):
    carol, dave, robot = map(party.discord.user, ("Carol", "Dave", "Robot"))
    carol.nick, robot.bot = "Caz", True
    thread = party.channel = private_thread(party, party.alice, party.bob, carol, robot)
    await party.gather()
    screen = await organiser(party)
    await party.alice.pick(screen, carol, dave, robot).answer()
    assert (await until(lambda: thread.last.pinged)) == [carol.id]
    assert "Caz" in str(screen.components) and screen.content.count("⚠️") == 2
    assert dave.id not in thread.members


async def test_a_rematch_does_not_bring_back_someone_who_was_put_out_of_a_private_thread(party):
    thread = party.channel = private_thread(party, party.alice, party.bob)
    await party.begin()
    async with party.referee() as referee:
        await referee.change(party.table, seating.abandon)
    await party.settle()
    thread.members.remove(party.bob.id)
    await said(party.alice, thread, "table rematch")
    await until(lambda: thread.showing("join"))
    assert party.bob.id not in thread.members


async def test_away_from_its_server_a_lobby_links_to_where_people_can_be_picked(party):
    await party.gather()
    for elsewhere in (party.alice.dm, party.discord.channel(party.discord.guild())):
        rows = str((await organiser(party, elsewhere)).components)
        assert "ids:" not in rows and f"/{party.channel.id}" in rows


@pytest.mark.parametrize(
    ("there", "here"), [(MAY_PING_ALL, USUAL), (USUAL, MAY_PING_ALL)], ids=["there", "here"]
)
async def test_whether_a_role_can_be_pinged_is_judged_in_the_tables_channel(party, there, here):
    party.channel = party.discord.channel(own_server(party), permissions=there)
    role = await name_a_role(party, mentionable=False)
    await party.gather()
    screen = await organiser(party, party.discord.channel(party.channel.guild, permissions=here))
    await party.alice.tap(screen, "advertise").answer()
    await party.settle()
    assert ("can't be pinged" in screen.content) == (there == USUAL)
    assert party.channel.last.mentioned_roles == [role] * (there != USUAL)


async def test_a_roles_ping_whose_answer_was_lost_is_sent_once_and_keeps_its_mention(party):
    own_server(party)
    role = await name_a_role(party)
    await party.gather()
    await party.settle()
    party.discord.fail("send", 503, late=True)
    await party.alice.tap(await organiser(party), "advertise").answer()
    await party.settle()
    [advert] = [each for each in party.channel.messages.values() if "📣" in each.content]
    assert advert.mentioned_roles == [role]


async def test_a_roles_ping_that_discord_cannot_send_is_given_up(party):
    own_server(party)
    await name_a_role(party)
    await party.gather()
    await party.settle()
    party.discord.fail("send", 501, times=100)
    await party.alice.tap(await organiser(party), "advertise").answer()
    await party.settle()
    assert "could not ping its role" in party.bot.log


async def test_a_channel_that_only_seems_mended_is_not_announced_and_lost_again(party):
    await party.begin()
    party.channel.error = 50013
    await party.type(party.alice, "end")
    for _ in range(2):
        assert "can't post" in (await said(party.bob, party.channel, "table resume")).content
        await party.settle()
    assert sum("can't post" in each.content for each in party.alice.dm.messages.values()) == 1
    party.channel.error = None
    assert "goes on" in (await said(party.bob, party.channel, "table resume")).content
    await party.settle()
    party.channel.error = 50013
    await party.type(party.bob, "end")
    assert sum("can't post" in m.content for m in party.alice.dm.messages.values()) == 2


async def test_a_game_in_a_dm_has_its_board_there(party):
    lobby = await said(party.alice, party.alice.dm, "new immune")
    await party.alice.tap(lobby, "start").answer()
    await until(lambda: any(each.pictures for each in party.alice.dm.messages.values()))


async def test_a_try_at_the_weeks_deal_stays_private(party):
    own_server(party)
    panel = await said(party.alice, party.channel, "challenge")
    await party.alice.tap(panel, "challenge-try").answer()
    assert panel.pictures and panel.controls("move") and not party.channel.messages
