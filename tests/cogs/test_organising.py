"""A lobby's owner: naming, setting up, inviting, advertising and handing on."""

import discord
import pytest

from bot import controls
from bot.store.migrate import schema_tables
from bot.tables import allowances, holders
from bot.tables.lobby import START_AFTER
from bot.tables.pace import DAY, HOUR
from bot.tables.table import Status


async def organise(rig, game="pandemic", person=None, channel=None, **options):
    """Returns the lobby's message, with its owner's screen open."""
    person = person or rig.alice
    await person.slash(f"new {game}", channel, **options)
    lobby = rig.messages(channel)[-1]
    await person.tap("Invite & set up", lobby)
    return lobby


def lobby_text(rig):
    return rig.messages()[0].content


async def name_a_role(rig, **fields):
    role = rig.guild.create_role("players", **{"mentionable": True} | fields)
    manager = rig.person("Manager", manage_guild=True)
    await manager.slash("server")
    return role, await manager.choose(role)


async def test_an_invited_game_from_naming_to_replay_with_a_restart(rig):
    await organise(rig)
    await rig.alice.fill_in("Name the table", "  Friday   night ")
    for change in ("5 epidemics", "Up to 2 players", "By invitation only", "Start when full"):
        await rig.alice.tap(change)
    await rig.alice.choose(rig.bob)
    assert rig.pings() == [["Bob"]]
    assert "## Pandemic · Friday night" in lobby_text(rig)
    assert "Invited: Bob" in lobby_text(rig)
    assert len((await rig.match()).table.players) == 1

    await rig.restart(away=2 * DAY)
    assert rig.pings() == [["Bob"]]
    invitation = rig.board
    assert "by invitation" in (await rig.carol.tap("Join", invitation)).content
    await rig.bob.tap("Join", invitation)
    assert "starts by itself <t:" in lobby_text(rig)
    await rig.restart()
    await rig.wait(START_AFTER)
    match = await rig.match()
    assert (match.table.status, match.table.options["epidemics"]) == (Status.PLAYING, 5)
    assert "Friday night" in rig.board.content

    await rig.play_out(match)
    listed = await rig.carol.slash("games", rig.guild.create_text_channel("chat"), scope="past")
    assert "Friday night" in listed.content
    assert "💀 lost" in listed.content
    await rig.carol.tap("1. Friday night")
    assert "The deal" in (await rig.carol.tap("Replay")).content


OWNERS = {
    controls.Organise: (),
    controls.AskName: (),
    controls.Name: (),
    controls.SetOption: (controls.encode(["epidemics=6"]),),
    controls.SetPace: ("live",),
    controls.SetSize: (3,),
    controls.KeepToInvited: (True,),
    controls.StartWhenFull: (True,),
    controls.Invite: ((5,),),
    controls.Uninvite: (5,),
    controls.HandOn: (5,),
    controls.Advertise: (),
}


async def test_each_control_is_for_the_owner_or_a_moderator_and_only_in_the_lobby(rig):
    lobby = await organise(rig)
    await rig.bob.tap("Join", lobby)
    before = (await rig.match()).table
    for kind, fields in OWNERS.items():
        for person in (rig.bob, rig.carol):
            reply = await person.press(kind(before.id, *fields))
            assert "Only the lobby's owner" in reply.content, kind
    assert (await rig.match()).table == before
    moderator = rig.person("Moderator", manage_channels=True)
    assert (
        "6 epidemics"
        in (
            await moderator.press(controls.SetOption(before.id, *OWNERS[controls.SetOption]))
        ).content
    )
    await rig.alice.tap("Start", lobby)
    for kind, fields in OWNERS.items():
        assert "already under way" in (await rig.alice.press(kind(before.id, *fields))).content


async def test_a_lobby_is_handed_on_to_a_person_in_it(rig):
    lobby = await organise(rig)
    await rig.bob.tap("Join", lobby)
    await rig.alice.tap("Add computer: easy", lobby)
    table = (await rig.match()).table
    computer = holders.mark_of(table, table.players[-1])
    assert "out of date" in (await rig.alice.press(controls.HandOn(table.id, computer))).content
    await rig.alice.tap("Invite & set up", lobby)
    assert "Bob now owns" in (await rig.alice.tap("Make Bob the owner")).content
    assert "**Bob** 👑" in lobby_text(rig)
    assert "Only the lobby's owner" in (await rig.alice.tap("Invite & set up", lobby)).content
    await rig.bob.tap("Invite & set up", lobby)
    await rig.bob.tap("Remove Alice")
    await rig.bob.tap("Remove them")
    assert "Alice" not in lobby_text(rig)


async def test_nobody_is_pinged_twice_for_one_table(rig):
    await organise(rig)
    await rig.alice.choose(rig.bob, rig.carol, rig.alice)
    invitation = rig.board
    await rig.alice.tap("Uninvite Bob")
    assert "no invitation" in (await rig.bob.tap("Not this time", invitation)).content
    assert (
        "turned the invitation down" in (await rig.carol.tap("Not this time", invitation)).content
    )
    await rig.alice.choose(rig.bob, rig.carol)
    assert rig.pings() == [["Bob", "Carol"]]
    assert "Invited: Bob and Carol" in lobby_text(rig).replace(",", " and")


async def test_declining_never_gives_up_a_seat(rig):
    await organise(rig)
    await rig.alice.choose(rig.bob)
    await rig.bob.tap("Join", rig.board)
    await rig.bob.tap("Not this time", rig.board)
    assert (await rig.match()).table.seat_of(rig.bob.id)


async def test_neither_a_bot_nor_someone_who_cannot_see_the_channel_is_invited(rig):
    hidden = {rig.bob.actor: discord.PermissionOverwrite(view_channel=False)}
    channel = rig.guild.create_text_channel("secret", overwrites=hidden)
    robot = rig.guild.add_member(rig.env.create_user("Robot", bot=True))
    await organise(rig, channel=channel)
    reply = await rig.alice.choose(rig.bob, robot, rig.carol)
    assert reply.content.count("so I have not invited them") == 2
    assert [each.person.name for each in (await rig.match(channel)).table.invited] == ["Carol"]


async def test_options_cannot_leave_someone_without_a_seat(rig):
    lobby = await organise(rig, "pompeii", volcano_god=True)
    for _ in range(4):
        await rig.alice.tap("Add computer: easy", lobby)
    await rig.alice.tap("Invite & set up", lobby)
    assert "Standard rules · Volcano god (3–5 seats) · " in lobby.content
    off = "Turn off: Volcano god (3–5 seats)"
    assert "only 4 players" in (await rig.alice.tap(off)).content
    assert (await rig.match()).table.options["volcano_god"]


async def test_a_table_starts_by_itself_only_while_it_is_full_and_slow(rig):
    lobby = await organise(rig)
    for change in ("Up to 2 players", "Start when full"):
        await rig.alice.tap(change)
    await rig.bob.tap("Join", lobby)
    assert "full" in (await rig.carol.tap("Join", lobby)).content
    await rig.bob.tap("Leave", lobby)
    await rig.wait(HOUR)
    await rig.bob.tap("Join", lobby)
    await rig.alice.tap("Live")
    await rig.wait(2 * START_AFTER)
    assert (await rig.match()).table.status is Status.LOBBY


async def test_an_open_seat_at_an_invited_table_needs_the_players_agreement(rig):
    lobby = await organise(rig)
    await rig.bob.tap("Join", lobby)
    await rig.alice.tap("By invitation only")
    await rig.alice.tap("Start", lobby)
    await rig.bob.slash("table leave")
    await rig.bob.tap("Leave the game")
    assert "I have asked" in (await rig.carol.tap("Take the open seat", rig.board)).content
    assert not (await rig.match()).table.seat_of(rig.carol.id)
    await rig.alice.tap("Let them in", rig.board)
    assert (await rig.match()).table.seat_of(rig.carol.id)


async def test_the_role_is_pinged_once_a_table_and_rests_between_tables(rig):
    role, _ = await name_a_role(rig)
    await organise(rig)
    await rig.alice.tap("Ping @players")
    assert rig.board.content.startswith(f"📣 <@&{role.id}>")
    await rig.bob.tap("Join", rig.board)
    again = controls.Advertise((await rig.match()).table.id)
    assert "already been pinged" in (await rig.alice.press(again)).content

    await rig.restart()
    await organise(rig, "immune", rig.carol, rig.guild.create_text_channel("more"))
    assert "a short while ago" in (await rig.carol.tap("Ping @players")).content
    await rig.wait(allowances.ROLE_REST)
    await rig.carol.tap("Ping @players")
    assert [[*map(int, roles)] for roles in rig.role_pings()] == [[role.id]] * 2


async def test_no_name_pings_a_role_or_everyone(rig):
    role, _ = await name_a_role(rig)
    loud = rig.person("@everyone")
    lobby = await organise(rig, person=loud)
    await loud.fill_in("Name the table", f"@here<@&{role.id}>")
    await loud.choose(rig.bob)
    await rig.bob.tap("Join", rig.board)
    await loud.tap("Start", lobby)
    await loud.slash("games", scope="server")
    assert rig.role_pings() == []
    texts = [message.content for message in rig.messages()] + loud.told
    assert not [text for text in texts if any(p in text for p in ("@here", "@everyone", "<@&"))]


async def test_only_a_manager_names_a_role_or_a_channel_and_never_everyone(rig):
    role, reply = await name_a_role(rig, mentionable=False)
    assert "can't be pinged" in reply.content
    manager = rig.person("Other", manage_guild=True)
    assert "never ping everyone" in (await manager.press(controls.SetRole((rig.guild.id,)))).content
    for control in (controls.SetRole((role.id,)), controls.SetStandingsChannel(rig.channel.id)):
        assert "Manage Server" in (await rig.alice.press(control)).content
    assert "out of date" in (await manager.press(controls.SetStandingsChannel(5))).content
    server = await rig.store.servers.get(rig.guild.id)
    assert (server.role, server.standings_channel) == (None, None)


@pytest.mark.parametrize("deed", ["lobby", "invitation", "advert"])
async def test_one_person_opens_invites_and_pings_only_so_much(rig, monkeypatch, deed):
    monkeypatch.setitem(allowances.LIMITS, deed, (1, DAY))
    monkeypatch.setattr(allowances, "ROLE_REST", 0)
    await name_a_role(rig)

    async def do():
        channel = rig.guild.create_text_channel("more")
        reply = await rig.alice.slash("new immune", channel)
        if deed == "lobby":
            return reply
        await rig.alice.tap("Invite & set up", rig.messages(channel)[-1])
        return await (rig.alice.tap("Ping") if deed == "advert" else rig.alice.choose(rig.bob))

    assert "⚠️" not in (await do()).content
    await rig.restart()
    assert "Try again <t:" in (await do()).content
    await rig.wait(DAY)
    assert "⚠️" not in (await do()).content


async def test_more_invitations_at_once_than_a_day_allows_are_refused(rig, monkeypatch):
    monkeypatch.setitem(allowances.LIMITS, "invitation", (1, DAY))
    await organise(rig)
    assert "You can invite 1" in (await rig.alice.choose(rig.bob, rig.carol)).content
    assert rig.pings() == []


async def test_nothing_names_someone_who_was_invited_and_then_forgotten(rig):
    await organise(rig)
    await rig.alice.choose(rig.bob)
    await rig.bob.tap("Not this time", rig.board)
    await rig.bob.slash("forget-me")
    await rig.bob.tap("Forget me")
    await rig.tick()
    for table in schema_tables():
        assert str(rig.bob.id) not in str(await rig.store.database.read(f"SELECT * FROM {table}"))


async def test_a_guest_can_neither_take_a_kept_seat_nor_change_the_pace_unseen(rig):
    lobby = await organise(rig)
    for change in ("Up to 3", "Start when full"):
        await rig.alice.tap(change)
    await rig.alice.choose(rig.bob, rig.carol)
    await rig.bob.tap("Join", lobby)
    await rig.bob.tap("Seats", lobby)
    assert "kept for those invited" in (await rig.bob.tap("Another seat")).content
    await rig.carol.tap("Join", lobby)
    await rig.wait(START_AFTER - 60)
    await rig.bob.slash("table settings", turn_minutes=60)
    await rig.wait(120)
    assert (await rig.match()).table.status is Status.LOBBY


async def test_a_rematch_invites_by_the_same_rules(rig, monkeypatch):
    monkeypatch.setitem(allowances.LIMITS, "invitation", (1, DAY))
    await rig.start("pandemic")
    rematch = controls.Rematch((await rig.play_out(await rig.match())).table.id)
    hidden = {rig.bob.actor: discord.PermissionOverwrite(view_channel=False)}
    secret = rig.guild.create_text_channel("secret", overwrites=hidden)
    await rig.alice.press(rematch, secret)
    assert (await rig.match(secret)).table.invited == []
    await rig.alice.press(rematch)
    await rig.alice.press(controls.Quit((await rig.match()).table.id))
    assert "people a day" in (await rig.alice.press(rematch)).content
