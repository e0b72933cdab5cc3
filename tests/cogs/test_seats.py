"""Who sits where, as Discord changes around a table."""

from bot.tables.pace import DAY
from tests.support.rig import labels, options_of


async def test_the_lobby_shows_the_order_and_sets_it_and_the_god(rig):
    await rig.alice.slash("new pompeii", volcano_god=True)
    for person in (rig.bob, rig.carol):
        await person.tap("Join", rig.board)
    assert "3. **Carol** · Volcano god" in rig.board.content
    await rig.bob.tap("Seats", rig.board)
    await rig.bob.tap("Bob")
    assert "1. **Bob**\n2. **Alice**" in rig.board.content
    god = next(o for o in options_of(rig.bob.panel) if o[0] == "Alice" and o[2])
    await rig.bob.use(god, rig.bob.panel)
    assert "1. **Bob**\n2. **Carol**\n3. **Alice** 👑 · Volcano god" in rig.board.content


async def test_the_welcome_offers_a_zone_and_consent_and_taking_one_leaves_the_other(rig):
    await rig.alice.slash("new iberia")
    await rig.alice.tap("Tokyo")
    assert "move your pawn" in (await rig.bob.tap("Join", rig.board)).content
    await rig.bob.tap("Agree in advance")
    await rig.bob.tap("London")
    assert "follow the sun" in rig.board.content
    assert "Agree in advance" in labels(rig.alice.panel)
    assert "You consent in advance" in rig.bob.panel.content


async def test_the_welcome_offers_quiet_hours_only_once_there_is_a_zone(rig):
    await rig.alice.slash("new immune")
    assert "No quiet hours" not in labels(rig.alice.panel)
    await rig.alice.tap("Tokyo")
    assert "No quiet hours" in labels(rig.alice.panel)


async def test_a_lobbys_owner_removes_someone_after_being_asked_again(rig):
    await rig.alice.slash("new immune")
    await rig.bob.tap("Join", rig.board)
    assert "Only a lobby's owner" in (await rig.bob.slash("table remove")).content
    await rig.alice.tap("Seats", rig.board)
    await rig.alice.tap("Remove someone")
    await rig.alice.tap("Bob")
    assert "Bob" in rig.board.content
    await rig.alice.tap("Remove them")
    assert "Bob" not in rig.board.content
    assert "You were removed" in (await rig.bob.tap("Join", rig.board)).content


async def test_a_moderator_opens_an_overdue_seat_and_its_holder_must_ask_to_return(rig):
    await rig.start("pompeii")
    await rig.wait(DAY + 60)
    await rig.person("Mod", manage_channels=True).tap("Open the seat", rig.board)
    assert "asked the players" in (await rig.alice.tap("Take the open seat", rig.board)).content
    assert "Alice asks to come back" in rig.board.content
    assert "Only a player" in (await rig.alice.tap("Let them back", rig.board)).content
    await rig.bob.tap("Let them back", rig.board)
    assert await rig.awaited() == [rig.alice]


async def test_someone_who_has_been_banned_cannot_move_by_dm(rig):
    await rig.start("pompeii")
    panel = await rig.alice.tap("Play", rig.alice.dms[0])
    rig.guild.remove_member(rig.alice.actor)
    await rig.wait(20)
    assert "no longer in this game's server" in (await rig.alice.tap(labels(panel)[0])).content
    assert "Seat 1 is open" in rig.board.content
    assert (await rig.match()).table.turn == 1


async def test_with_no_clock_the_seat_of_someone_who_has_left_the_server_opens(rig):
    await rig.start("pompeii", pace="none")
    rig.guild.remove_member(rig.alice.actor)
    await rig.wait(DAY + 60)
    assert "Take the open seat" in labels(rig.board)
    assert rig.pings()[-1] == ["Bob"]


async def test_their_vote_is_not_waited_for(rig):
    await rig.start("pandemic", pace="none")
    rig.guild.remove_member(rig.alice.actor)
    await rig.bob.slash("table end")
    await rig.bob.tap("Vote to end")
    assert "ended early" in rig.board.content


async def test_a_new_nickname_is_used_and_an_unknown_name_is_called_that(rig):
    await rig.start("immune")
    await rig.arrange(phase="infection", face_up="influenza")
    rig.env.backend.edit_member(rig.guild.id, rig.bob.id, {"nick": "Robert"})
    await rig.bob.slash("hand")
    assert "**Robert**" in rig.board.content
    refusal = (await rig.alice.slash("play", move="aim bob")).content
    assert "Nobody here is called “bob”. The players are Alice, Robert." in refusal
    await rig.alice.slash("play", move="aim robert")
    assert (await rig.match()).state.target == 2


async def test_the_log_keeps_who_sat_there_at_the_time(rig):
    await rig.start("pandemic")
    await rig.arrange(turn=2)
    await rig.bob.slash("play", move="drive miami")
    await rig.bob.slash("table leave")
    await rig.bob.tap("Leave the game")
    await rig.carol.tap("Take the open seat", rig.board)
    await rig.carol.slash("play", move="drive bogota")
    for story in (rig.board.content, (await rig.alice.slash("log")).content):
        assert "Bob drove to Miami" in story
        assert "Carol drove to Bogot" in story
    await rig.bob.slash("forget-me")
    await rig.bob.tap("Forget me")
    assert "Seat 2 drove to Miami" in (await rig.alice.slash("log")).content
