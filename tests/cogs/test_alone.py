"""Games in a DM, and one person at several seats."""

from bot import controls, referee
from bot.tables.pace import DAY
from bot.tables.table import Status
from tests.support.rig import labels


async def start_alone(rig, game, person=None):
    person = person or rig.alice
    await person.slash_in_dm(f"new {game}")
    await person.tap("Start")
    return await rig.own_match(person)


async def test_a_solo_game_in_a_dm_waits_for_months_and_is_marked_and_unrated(rig):
    lobby = await rig.alice.slash_in_dm("new pompeii")
    assert "Join" not in labels(lobby)
    await rig.alice.tap("Options")
    await rig.alice.fill_in("Name the table", "Lunch")
    assert "Lunch" in (await rig.alice.tap("Back")).content
    await rig.alice.tap("Start")
    match = await rig.own_match(rig.alice)

    await rig.restart()
    await rig.wait(90 * DAY)
    await rig.restart()
    assert "Lunch" in (await rig.alice.slash_in_dm("games")).content
    await rig.alice.tap("1. Play")
    assert (await rig.own_match(rig.alice)).table.status is Status.PLAYING
    await rig.play_out(match)
    [board] = rig.messages(rig.alice.user.dm_channel)
    assert "Victory for" in board.content
    assert "Victory for" in (await rig.alice.slash_in_dm("play")).content
    assert "record" in (await rig.alice.slash_in_dm("table export")).content
    assert "never rated): " in (await rig.alice.slash_in_dm("stats")).content
    assert await rig.store.database.read("SELECT place, solo FROM scores") == [(None, 1)]
    assert "Lunch" in (await rig.alice.tap("Rematch", board)).content
    assert rig.messages() == []


async def test_several_are_open_at_once_and_commands_follow_the_last_opened(rig, monkeypatch):
    monkeypatch.setattr(referee, "MAX_IN_DMS", 2)
    first = await start_alone(rig, "pandemic")
    second = await start_alone(rig, "iberia")
    assert "2 games open" in (await rig.alice.slash_in_dm("new immune")).content
    assert "Iberia" in (await rig.alice.slash_in_dm("board")).content
    await rig.alice.tap("Play", rig.messages(rig.alice.user.dm_channel)[0])
    await rig.alice.slash_in_dm("play", move="end")
    read = rig.bot.referee.read
    assert (await read(first.table.id)).table.step > first.table.step
    assert (await read(second.table.id)).table.step == second.table.step
    await rig.alice.tap("More")
    await rig.alice.tap("End this game")
    assert "ended early" in (await rig.alice.tap("End this game")).content
    assert "⚠️" not in (await rig.alice.slash_in_dm("new immune")).content


async def test_nobody_else_reaches_a_game_in_a_dm_and_it_is_forgotten_with_its_player(rig):
    table = (await start_alone(rig, "pandemic")).table.id
    moderator = rig.person("Moderator", administrator=True)
    for kind in (
        controls.ShowBoard,
        controls.Watch,
        controls.Join,
        controls.AskToEnd,
        controls.ForceEnd,
    ):
        assert "no seat at that table" in (await moderator.press(kind(table))).content
    assert "one person alone" in (await rig.alice.press(controls.Watch(table))).content
    assert "no clock" in (await rig.alice.slash_in_dm("table pause")).content
    assert "no clock" in (await rig.alice.slash_in_dm("table settings", pace="live")).content
    await rig.alice.slash("forget-me")
    await rig.alice.tap("Forget me")
    assert await rig.store.tables.load(table) is None


async def test_a_game_goes_on_in_a_dm_that_refuses_the_bots_messages(rig):
    dm = f"/channels/{rig.alice.user.dm_channel.id}/messages"
    rig.env.inject_error("POST", dm, status=403, code=50007, times=None)
    await start_alone(rig, "pandemic")
    assert "⚠️" not in (await rig.alice.slash_in_dm("play", move="end")).content
    assert [path for path, _ in rig.sent()].count(dm) <= 1


async def test_the_panel_follows_the_seat_that_is_asked_and_can_turn_to_another(rig):
    await rig.alice.slash("new pandemic")
    lobby = rig.board
    await rig.bob.tap("Join", lobby)
    await rig.alice.tap("Seats", lobby)
    await rig.alice.tap("Another seat for me")
    await rig.alice.tap("Start", lobby)
    hands = {"1": ["one-quiet-night", "paris"], "2": [], "3": ["lima"]}
    await rig.arrange(turn=3, seats={seat: {"hand": hand} for seat, hand in hands.items()})
    panel = await rig.alice.slash("play")
    assert "**player 3**" in panel.content
    assert "Paris" in panel.content
    assert "**player 1**" in (await rig.alice.tap("To seat 1")).content
    await rig.alice.make(("one-quiet-night",))
    assert "**player 3**" in rig.alice.panel.content
    await rig.alice.tap("Undo")
    await rig.alice.make(("end",))
    assert "**player 1**" in rig.alice.panel.content
    [hand] = rig.alice.dms
    assert "Paris" in hand.content
    assert "Lima" in hand.content
    table = (await rig.match()).table.id
    assert "another player" in (await rig.bob.press(controls.TurnTo(table, 1))).content


async def test_further_seats_are_for_players_of_a_cooperative_game(rig):
    await rig.alice.slash("new pompeii")
    table = (await rig.match()).table.id
    assert "Only in a cooperative" in (await rig.alice.press(controls.AddSeat(table))).content
    for control in (controls.AddSeat(table), controls.DropSeat(table)):
        assert "no seat" in (await rig.bob.press(control)).content
    await rig.bob.tap("Join", rig.messages()[0])
    await rig.alice.tap("Start", rig.messages()[0])
    await rig.bob.slash("table leave")
    await rig.bob.tap("Leave the game")
    assert "Only in a cooperative" in (await rig.alice.press(controls.SitToo(table, 2))).content
    assert "no seat" in (await rig.carol.press(controls.SitToo(table, 2))).content
