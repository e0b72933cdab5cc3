"""No single tap, and no doubled one, does harm."""

from bot.tables.pace import DAY
from bot.tables.play import SENT_TWICE
from tests.support.rig import labels


async def test_a_typed_move_that_is_sent_twice_is_played_once(rig):
    await rig.start("pandemic")
    await rig.arrange(cubes={"atlanta": {"blue": 3}})
    await rig.alice.slash("play", move="treat blue")
    assert "this copy was ignored" in (await rig.alice.slash("play", move="treat blue")).content
    await rig.wait(SENT_TWICE)
    await rig.alice.slash("play", move="treat blue")
    assert (await rig.match()).state.position()["cubes"] == {"atlanta": {"blue": 1}}


async def test_the_boards_offer_of_a_computer_is_for_open_seats_only(rig):
    await rig.start("pompeii", rig.alice, rig.bob, rig.carol)
    await rig.carol.slash("table leave")
    await rig.carol.tap("Leave the game")
    offered = labels(await rig.alice.tap("Give it to a computer", rig.board))
    assert offered == ["Seat 3 → computer: easy", "Seat 3 → computer: strong"]


async def test_forgetting_someone_posts_no_old_final_board_again(rig):
    await rig.start("pandemic")
    await rig.arrange(player_deck=[])
    await rig.alice.slash("play", move="end")
    await rig.wait(30 * DAY)
    rig.env.backend.delete_message(rig.channel.id, rig.board.id)
    before = len(rig.messages())
    await rig.alice.slash("forget-me")
    await rig.alice.tap("Forget me")
    assert len(rig.messages()) == before


async def test_a_doubled_undo_or_plan_is_not_called_a_failure(rig):
    await rig.start("pandemic")
    await rig.arrange()
    await rig.bob.slash("play")
    for label in ("Plan", "Drive: Miami", "Post the plan"):
        await rig.bob.tap(label)
    board = await rig.stale_copy(rig.board, "Play this plan")
    await rig.alice.tap("Play this plan", board)
    first = rig.alice.panel
    assert "second tap" in (await rig.alice.tap("Play this plan", board)).content
    await rig.alice.tap("Undo")
    assert "second tap" in (await rig.alice.tap("Undo", first)).content


async def test_a_doubled_watch_keeps_watching(rig):
    await rig.start("pandemic")
    for _ in range(2):
        await rig.carol.tap("Watch", rig.board)
    assert rig.carol.id in (await rig.match()).table.watchers


async def test_two_drives_take_one_tap_and_one_undo(rig):
    await rig.start("pandemic")
    await rig.arrange(cubes={"bogota": {"yellow": 3}})
    await rig.alice.slash("play")
    await rig.alice.tap("Drive: Miami → Bogotá")
    state = (await rig.match()).state
    assert (state.pawns[1], state.actions_left) == ("bogota", 2)
    await rig.alice.tap("Undo")
    assert (await rig.match()).state.actions_left == 4
    await rig.alice.slash("play", move="移動：マイアミ＞ボゴタ")
    panel = await rig.alice.slash("play", move="treat yellow")
    assert (await rig.match()).state.actions_left == 1
    assert not [label for label in labels(panel) if "→" in label]
